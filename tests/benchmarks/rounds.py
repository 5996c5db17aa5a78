"""What the tablets and the desk do all night."""

from functools import partial

from tests.benchmarks.clubs import WITH_BARE_VIEWS
from tests.benchmarks.devices import Device
from tests.benchmarks.figures import Figure, medians


def measure(clubs):
    with clubs.serving(players=22, command=WITH_BARE_VIEWS) as hall:
        tablet, bare = hall.tablet(1), Device(hall.server)
        commit = partial(bare.time, "/bare/commit/", {"text": "a row"})
        standings = partial(hall.desk.time, hall.tonight + "pay-out/")
        work = {"Record a round": tablet.record, "Tonight's standings for 22 players": standings}
        for name, measure in work.items():
            measured, baseline = medians(measure, commit, times=150)
            yield Figure(f"{name} / a bare view that commits a row", measured, 6, baseline)
        for name, device in [("tablet", tablet), ("desk", hall.desk), ("board", hall.board())]:
            poll, empty = medians(device.poll, partial(bare.time, "/bare/empty/"), times=100)
            yield Figure(f"The {name}'s poll with no change / an empty view", poll, None, empty)
