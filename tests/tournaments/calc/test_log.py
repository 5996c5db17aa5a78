from types import SimpleNamespace

import pytest

from games.pass_the_trash import Low, PassTheTrash
from tournaments.calc.log import play

START = PassTheTrash.start(["Ada", "Ben", "Cy"])


def lines(*losers):
    return [
        SimpleNamespace(number=number, verb="add", target=None, entry=Low((name,)).to_json())
        for number, name in enumerate(losers, 1)
    ]


@pytest.mark.parametrize(
    ("start", "log", "spared"),
    [
        (START, lines("Ada", "Ben", "Cy", "Ada"), 3),
        (START, lines("Ada"), 1),
        (START, lines("Ada", "Cy", "Cy"), 1),
        (START, lines("Ada", "Ben", "Cy")[1:], 0),
        (PassTheTrash.start(["Ada", "Ben", "Cy"], {"coins": 2}), lines("Ada", "Ben"), 0),
        (PassTheTrash.start(["Ada", "Ben", "Cy"], first_dealer="Cy"), lines("Ada", "Ben"), 0),
    ],
)
def test_steps_already_known_spare_work_and_never_change_the_result(start, log, spared):
    known, _ = play(START, lines("Ada", "Ben", "Cy"))
    steps, misfits = play(start, log, known)
    assert (steps, misfits) == play(start, log)
    assert sum(new is old for new, old in zip(steps, known, strict=False)) == spared
