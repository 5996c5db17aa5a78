"""Drawing a drive's chart, which the desk waits for at Start play."""

from functools import partial

from tests.benchmarks.figures import Figure, medians, timed
from tournaments.calc.drives.chart import draw_chart
from tournaments.calc.drives.company import Company
from tournaments.calc.drives.definition import Drive, Movement


def measure(_clubs):
    for games in (12, 24):
        drive = Drive(name="Bridge", games=games, movement=Movement.CHART)
        draw = partial(draw_chart, Company(drive, "benchmark", range(1, 101)))
        (took,) = medians(partial(timed, draw), times=3)
        yield Figure(f"Drawing a chart for 100 players and {games} games", took, 3000)
