from typing import Any, Self

from django import forms

from games.refusal import Refusal
from tournaments.actions.corrections import Change
from tournaments.models import Verb, Visit
from tournaments.queries.games import Replay
from tournaments.queries.paper import Candidates, not_listed

NOBODY = "nobody"


class WinnersForm(forms.Form):
    """Who played a game on a paper sheet, and who won it."""

    def __init__(
        self, offered: Candidates, replay: Replay | None, data: Any = None, correcting: bool = False
    ) -> None:
        # No winner starts ticked: a tap on the right one would add them to the wrong one.
        super().__init__(data, initial={"played": list(offered.played)})
        self.offered, self._opened_with = offered, (offered, replay, None, correcting)
        self.prize = "the place" if replay and replay.state.ahead else "the win"
        self.won_before = [each.visit for each in replay.winners] if replay and correcting else []
        self.fixed = bool(replay and not replay.winner_only)  # rounds say who played
        self.can_win = (
            {each.visit_id for each in replay.still_in} if replay and self.fixed else None
        )
        for name in ("played", "winners"):
            self.fields[name] = forms.TypedMultipleChoiceField(
                choices=[(visit.pk, "") for visit in offered.likely + offered.others],
                coerce=int,
                required=False,
                disabled=self.fixed and name == "played",
            )

    def again(self) -> Self:
        """For choosing afresh: who played stays as it was sent, and no winner is ticked."""
        form = type(self)(*self._opened_with)
        form.initial["played"] = self["played"].value()
        return form

    def chosen(self, name: str) -> list[int]:
        if not self.is_valid():
            raise Refusal("One of those players is no longer checked in. Check the ticks.")
        unchanged = self.won_before if name == "winners" else []
        return list(self.cleaned_data[name]) or [visit.pk for visit in unchanged]

    @property
    def winners_before(self) -> list[str]:
        return [visit.player.label for visit in self.won_before]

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


class UnlistedForm(forms.Form):
    def __init__(self, replay: Replay, data: Any = None) -> None:
        super().__init__(data)
        self.visits = {str(visit.pk): visit for visit in not_listed(replay)}
        self.fields["visit"] = forms.ChoiceField(
            label="Who was dealt in, but isn't listed?",
            choices=[
                ("", "Choose a name"),
                *((pk, str(v.player)) for pk, v in self.visits.items()),
            ],
            error_messages=dict.fromkeys(
                ("required", "invalid_choice"), "Choose one of the names."
            ),
        )

    @property
    def visit(self) -> Visit:
        return self.visits[self.cleaned_data["visit"]]


class SeatOrderForm(forms.Form):
    """Who really sat in each of a game's seats, and who really dealt first."""

    def __init__(self, replay: Replay, data: Any = None) -> None:
        super().__init__(data)
        self.was = list(replay.by_slot)
        players = [(slot, each.visit.player.label) for slot, each in replay.by_slot.items()]
        for slot, each in replay.by_slot.items():
            self.fields[f"seat-{each.seat}"] = forms.ChoiceField(
                label=f"Seat {each.seat}", choices=[*players, (NOBODY, "Nobody")], initial=slot
            )
        self.fields["dealer"] = forms.ChoiceField(
            label="Who dealt first?", choices=players, initial=str(replay.game.first_dealer)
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
