"""The running score sheet of a game that is played for points."""

from dataclasses import dataclass

from games.state import AnyState


@dataclass(frozen=True)
class Score:
    total: str
    gained: str
    note: str


def hands_of(state: AnyState) -> list[tuple[str, list[Score | None]]]:
    """Each hand's title and scores in seat order, the latest first. A leaver has none."""
    return [
        (
            hand.title,
            [
                Score(
                    _written(f"{hand.totals[player]}"),
                    _written(f"{hand.points[player]:+}"),
                    hand.notes.get(player, ""),
                )
                if player in hand.totals
                else None
                for player in state.players
            ],
        )
        for hand in reversed(state.scored)
    ]


def _written(number: str) -> str:
    """With a true minus sign: a hyphen is easy to miss."""
    return number.replace("-", "−")
