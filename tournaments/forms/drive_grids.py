"""A drive's two grids: one game's scores, table by table, and everyone's totals."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from games.refusal import Refusal
from games.words import figure
from tournaments.actions.drives.scores import Typed
from tournaments.calc.drives.outliers import far_from_the_rest
from tournaments.calc.drives.standings import Score, shown, signed
from tournaments.forms.entries.points import Figure, ScoresForm, count_field
from tournaments.models import Visit
from tournaments.queries.drive_room import DriveRoom
from tournaments.queries.drive_scores import scores_of
from tournaments.queries.games import Replay


@dataclass
class ScoresRow:
    """One table's boxes, filled in with what the game has unless `sent` is given."""

    replay: Replay
    sent: QueryDict | None = None
    problem: str = ""

    def __post_init__(self) -> None:
        entry = next((step.entry for step in self.replay.steps if step.in_play), None)
        self.form = ScoresForm(self.replay.start, self.sent, entry)
        self.form.prefix = self.prefix

    @property
    def prefix(self) -> str:
        return f"table-{self.replay.game.table.number}"

    def typed(self) -> Typed | None:
        """None if the grid had no such row, or what is in it can't be read."""
        if self.sent is None or f"{self.prefix}-game" not in self.sent:
            return None
        game, after = (str(self.sent.get(f"{self.prefix}-{n}", "")) for n in ("game", "after"))
        if not game.isalnum() or (self.form.blank and not after):
            return None
        try:
            return Typed(game, after, None if self.form.blank else self.form.entry())
        except Refusal as refusal:
            self.problem = str(refusal)
            return None


class TotalsRow(NamedTuple):
    visit: Visit
    total: forms.BoundField
    counted: forms.BoundField | None
    added_up: str
    difference: str
    far: bool


class TotalsForm(forms.Form):
    """Only the boxes that were changed are saved, so that two desks can share the cards."""

    def __init__(self, room: DriveRoom, sent: Any = None) -> None:
        super().__init__(sent)
        self.room = room
        self.visits = room.by_name
        for visit in self.visits:
            self.fields[f"card_total-{visit.pk}"] = Figure(
                f"The total for {visit.player}", initial=visit.card_total, show_hidden_initial=True
            )
            if room.drive.count_name:
                self.fields[f"card_count-{visit.pk}"] = count_field(
                    f"{room.drive.count_name} for {visit.player}",
                    initial=visit.card_count,
                    show_hidden_initial=True,
                )

    def changes(self) -> dict[int, dict[str, int | None]]:
        changes: dict[int, dict[str, int | None]] = {}
        for name in self.changed_data:
            column, _, visit = name.partition("-")
            if name in self.cleaned_data:
                changes.setdefault(int(visit), {})[column] = self.cleaned_data[name]
        return changes

    @property
    def rows(self) -> list[TotalsRow]:
        scores = scores_of([self.room.night])
        far = far_from_the_rest([round(each.points) for each in scores.values() if not each.missed])
        return [self._row(visit, scores.get(visit.pk), far) for visit in self.visits]

    def _row(self, visit: Visit, score: Score | None, far: set[int]) -> TotalsRow:
        return TotalsRow(
            visit,
            self[f"card_total-{visit.pk}"],
            self[f"card_count-{visit.pk}"] if self.room.drive.count_name else None,
            shown(score.added_up) if score else "",
            signed(score.difference) if score and visit.card_total is not None else "",
            visit.card_total in far,
        )

    @property
    def sum_check(self) -> tuple[bool, str] | None:
        """Whether the cards add up, once all are in. Any byes on them would spoil the sum."""
        drive, totals = self.room.drive, [visit.card_total for visit in self.visits]
        places = [place for seating in self.room.seatings.values() for place in seating.values()]
        if drive.adds_up_to is None or None in totals or any(place.bye for place in places):
            return None
        wanted = drive.adds_up_to * len(places) // (2 if drive.partners else drive.size)
        total = sum(each or 0 for each in totals)
        if total == wanted:
            return True, f"The cards add up to {figure(total)}, as they should."
        return False, (
            f"The cards add up to {figure(total)}, but all {drive.games} games should come to "
            f"{figure(wanted)}. A total may be wrong."
        )
