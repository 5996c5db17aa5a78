"""What a tablet does all night."""

from tests.benchmarks.clubs import WITH_BARE_VIEWS
from tests.benchmarks.devices import Device
from tests.benchmarks.figures import Figure, medians


def measure(clubs):
    with clubs.serving(40, command=WITH_BARE_VIEWS) as hall:
        tablet, bare = hall.tablet(1), Device(hall.server)
        record, commit = medians(
            tablet.record, lambda: bare.time("/bare/commit/", {"text": "a row"}), times=400
        )
        yield Figure("Record a round / a bare view that commits a row", record, 3, commit)
        for name, device in [("tablet", tablet), ("desk", hall.desk), ("board", hall.board())]:
            poll, empty = medians(device.poll, lambda: bare.time("/bare/empty/"), times=400)
            yield Figure(f"The {name}'s poll with no change / an empty view", poll, 4, empty)
