from typing import Any

from django import forms

from games.refusal import Refusal
from tournaments.actions.corrections import Change
from tournaments.models import Verb, Visit
from tournaments.queries.games import Replay
from tournaments.queries.paper import Candidates

NOBODY = "nobody"


class WinnersForm(forms.Form):
    """Who played a game on a paper sheet, and who won it."""

    def __init__(
        self, offered: Candidates, now: Replay | None, data: Any = None, correcting: bool = False
    ) -> None:
        # No winner starts ticked: a tap on the right one would add them to the wrong one.
        super().__init__(data, initial={"played": list(offered.played)})
        self.offered = offered
        self.won_before = [s.visit for s in now.sittings if s.won] if now and correcting else []
        self.fixed = bool(now and not now.on_paper)  # it has rounds, so its players are known
        self.can_win = {each.visit_id for each in now.still_in} if now and self.fixed else None
        for name in ("played", "winners"):
            self.fields[name] = forms.TypedMultipleChoiceField(
                choices=[(visit.pk, "") for visit in offered.likely + offered.others],
                coerce=int,
                required=False,
                disabled=self.fixed and name == "played",
            )

    def chosen(self, name: str) -> list[int]:
        if not self.is_valid():
            raise Refusal("One of those players is no longer checked in. Check the ticks.")
        unchanged = self.won_before if name == "winners" else []
        return list(self.cleaned_data[name]) or [visit.pk for visit in unchanged]

    @property
    def likely(self) -> list[dict[str, Any]]:
        return self._rows(self.offered.likely)

    @property
    def others(self) -> list[dict[str, Any]]:
        return self._rows(self.offered.others)

    @property
    def others_ticked(self) -> bool:
        return any(row["played"] or row["won"] for row in self.others)

    @property
    def players(self) -> int:
        return sum(row["played"] for row in self.likely + self.others)

    @property
    def named(self) -> list[str]:
        """Not `winners`, which a template would take for the field."""
        return [row["visit"].player.label for row in self.likely + self.others if row["won"]]

    def _rows(self, visits: list[Visit]) -> list[dict[str, Any]]:
        played, won = ({*map(str, self[name].value() or ())} for name in ("played", "winners"))
        return [
            {
                "visit": visit,
                "played": str(visit.pk) in played,
                "won": str(visit.pk) in won,
                "note": self.offered.notes.get(visit.pk, ""),
                "out": self.can_win is not None and visit.pk not in self.can_win,
            }
            for visit in visits
        ]


class SeatOrderForm(forms.Form):
    """Who really sat in each of a game's seats, and who really dealt first."""

    def __init__(self, now: Replay, data: Any = None) -> None:
        super().__init__(data)
        self.was = list(now.by_slot)
        players = [(slot, each.visit.player.label) for slot, each in now.by_slot.items()]
        for slot, each in now.by_slot.items():
            self.fields[f"seat-{each.seat}"] = forms.ChoiceField(
                label=f"Seat {each.seat}", choices=[*players, (NOBODY, "Nobody")], initial=slot
            )
        self.fields["dealer"] = forms.ChoiceField(
            label="Who dealt first?", choices=players, initial=str(now.game.first_dealer)
        )

    def change(self) -> Change:
        if not self.is_valid():
            raise Refusal("Choose a player for every seat, and who dealt first.")
        if self.changed_data in ([], ["dealer"]):
            raise Refusal("That is how they sit already. Change a seat first.")
        *order, dealer = self.cleaned_data.values()
        order = ["" if slot == NOBODY else slot for slot in _swapped(self.was, order)]
        return Change(Verb.RESEAT, order=order, first_dealer=dealer)


def _swapped(was: list[str], chosen: list[str]) -> list[str]:
    """Someone put in another's seat, with nothing else changed, changes places with them."""
    changes = [(old, new) for old, new in zip(was, chosen, strict=True) if old != new]
    if len(changes) != 1 or NOBODY in chosen:
        return chosen
    old, new = changes[0]
    return [{old: new, new: old}.get(slot, slot) for slot in was]
