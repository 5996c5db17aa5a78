import gc

import pytest
from hypothesis import HealthCheck, settings

from tests import cast, clubs
from tournaments.actions.club import found_club

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# At its usual pace, the collector takes a fifth of the time, going over what pytest holds.
gc.set_threshold(50_000)


NOT_ON_POSTGRESQL = (
    # Long walks, whose queries shorter tests make too.
    "tests/cardnight/test_demo.py",
    "tests/tournaments/actions/test_whole_nights.py",
    "tests/tournaments/room/",
    "tests/tournaments/views/seating/test_tables_follow.py",
    "tests/tournaments/views/test_chips_only.py",
    "tests/tournaments/views/test_every_url.py",
    "tests/tournaments/views/test_queries.py",
    "tests/tournaments/views/test_without_tablets.py",
    # The real command on a data folder, which is SQLite whatever the tests are using.
    "tests/cardnight/test_admin_commands.py",
    "tests/cardnight/test_launch.py",
    # The layout of PDFs.
    "tests/tournaments/printing/",
)


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    """Whatever touches the database, short of a browser or those above, runs on PostgreSQL too."""
    for item in items:
        uses = set(item.fixturenames)
        touches = uses & {"db", "transactional_db"} or item.get_closest_marker("django_db")
        if touches and "browser" not in uses and not item.nodeid.startswith(NOT_ON_POSTGRESQL):
            item.add_marker("postgresql")
        if "browser" in uses:  # a page may refresh itself just as the test taps it
            item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture
def club(db):
    return found_club(name="Example Senior Center")


@pytest.fixture
def night(club):
    """Tonight, in play: Ada, Ben, Cy and Dot at table 1; Eli, Fay, Gus and Hal at table 2."""
    return cast.playing_night(4, 4)


@pytest.fixture
def data_folder(settings, tmp_path, monkeypatch):
    """A folder of the test's own for backups, on a computer with no USB stick in."""
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    monkeypatch.setattr("psutil.disk_partitions", list)
    return settings.DATA_FOLDER


@pytest.fixture
def folder(transactional_db, club, tmp_path):
    """A data folder for the real command, holding a club with two nights."""
    clubs.play_two_nights()
    return clubs.onto_a_laptop(tmp_path / "club")


@pytest.fixture
def desk(club):
    return cast.paired()


@pytest.fixture
def tablet(night):
    return cast.paired("table", 1)
