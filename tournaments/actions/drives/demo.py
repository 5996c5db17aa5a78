"""The demo's drives, played through the desk's own actions."""

from collections.abc import Collection
from dataclasses import replace
from random import Random
from typing import Any

from games.points import Scores
from games.refusal import Refusal
from tournaments.actions.drives.scores import Typed, enter_scores
from tournaments.calc.drives.definition import PRESETS, Drive, Movement, Scoring
from tournaments.calc.drives.invented import invented_game
from tournaments.models import Game, Night

PRIZES: dict[str, Any] = {"door_fee": 200, "prize_shares": [50, 30, 20], "lowest_prize": 100}


def demo_drive(preset: str, movement: str | None, players: int) -> Drive:
    drive = replace(PRESETS[preset], scoring=Scoring.TABLETS)
    if players < drive.size:
        raise Refusal(f"{drive.name} needs at least {drive.size} players, not {players}.")
    return replace(drive, movement=Movement(movement or drive.movement))


def play_game(
    night: Night, preset: str, number: int, random: Random, but: Collection[int] = ()
) -> None:
    """At every table `but` these."""
    games = Game.objects.filter(table__night=night, number=number).exclude(table__number__in=but)
    size, rows = PRESETS[preset].size, []
    slots = [str(seat) for seat in range(1, size + 1)]
    for key in games.order_by("table__number").values_list("key", flat=True):
        scores, counts = invented_game(preset, size, random)
        counted = {slot: count for slot, count in zip(slots, counts, strict=True) if count}
        tied = len(set(scores)) == 1 and random.random() < 0.5
        entry = Scores(dict(zip(slots, scores, strict=True)), counted, 2 if tied else None)
        rows.append(Typed(key, "", entry))
    enter_scores(night, rows)
