"""Which sheets are printed together for a night."""

from games.catalogue import EVERY_GAME
from games.for_points import ForPoints
from tournaments.calc.drives.definition import Scoring
from tournaments.models import Group, Night

# In the order they are printed, by their names in the printouts' addresses.
_SHEETS = {
    "winners-sheets": "A winners sheet for each table",
    "score-sheets": "A score sheet for each table",
    "table-cards": "Table cards, with the tablets' codes",
    "seats-by-name": "Who sits where, by name",
    "sign-in-sheet": "Sign-in sheet",
    "rule-card": "Rule card",
}
_SHEETS_FOR_A_DRIVE = {
    "table-signs": "A sign for each table",
    "tally-cards": "A tally card for each person",
    "score-slips": "Score slips for each table",
    **{name: _SHEETS[name] for name in ("table-cards", "sign-in-sheet")},
}


def kit_choices(group: Group) -> dict[str, str]:
    sheets = _SHEETS_FOR_A_DRIVE if group.drive else _SHEETS
    return {name: sheets[name] for name in sheets if group.club.tablets or name != "table-cards"}


def kit_of(group: Group, night: Night | None = None) -> list[str]:
    """What the club chose or, until it does, what its way of playing needs."""
    chosen = _usual_kit(group, night) if group.kit is None else group.kit
    return [name for name in kit_choices(group) if name in chosen]


def _usual_kit(group: Group, night: Night | None) -> list[str]:
    if drive := (night or group).drive:
        for_scores = {Scoring.DESK: "score-slips", Scoring.TABLETS: "table-cards"}
        sheets = ["table-signs", for_scores.get(drive.scoring, "tally-cards")]
        return sheets + ["tally-cards"] * drive.by_chart
    slugs = night.tables.values_list("game", flat=True) if night else [group.game]
    for_points = any(issubclass(EVERY_GAME[slug], ForPoints) for slug in slugs)
    return ["winners-sheets", "table-cards"] + ["score-sheets"] * for_points
