import pytest
from hypothesis import HealthCheck, settings

from tests import cast, clubs
from tournaments.models import Club

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def club(db):
    return Club.objects.create(id=1, name="Example Senior Center")


@pytest.fixture
def night(club):
    """Tonight, in play: Ada, Ben, Cy and Dot at table 1; Eli, Fay, Gus and Hal at table 2."""
    return cast.playing_night(4, 4)


@pytest.fixture
def data_folder(settings, tmp_path, monkeypatch):
    """A folder of the test's own for backups, on a computer with no USB stick in."""
    settings.DATA_FOLDER = tmp_path / "data"
    settings.DATA_FOLDER.mkdir()
    monkeypatch.setattr("tournaments.backups.drives.drives", list)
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
