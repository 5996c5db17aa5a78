import pytest

from tests import clubs


@pytest.fixture
def folder(transactional_db, club, tmp_path):
    clubs.play_two_nights()
    return clubs.onto_a_laptop(tmp_path / "club")
