import pytest

from tests.tournaments.calc.drives.nights import PureNight, meetings
from tournaments.calc.drives.places import by_table


@pytest.mark.parametrize(
    ("players", "games"), [(8, 7), (9, 8), (12, 11), (13, 12), (16, 8), (23, 6), (100, 12)]
)
def test_a_chart_repeats_no_partner_and_spreads_opponents(players, games):
    partners, opponents = meetings(PureNight("chart", players, games=games).seatings)
    assert sum(partners.values()) == games * (players // 4) * 2
    assert max(partners.values()) == 1
    assert max(opponents.values()) <= (2 if players >= 16 and games <= 8 else 3)


def test_from_4_to_100_players_a_chart_fills_its_tables_and_shares_out_its_byes():
    for players in (*range(4, 100, 7), 100):
        seatings = PureNight("chart", players, seed=players, games=3).seatings
        full = dict.fromkeys(range(1, players // 4 + 1), 4)
        assert all({t: len(at) for t, at in by_table(each).items()} == full for each in seatings)
        byes = [person for each in seatings for person, place in each.items() if place.bye]
        assert len(byes) == len(set(byes)) == 3 * (players % 4)
        assert max(meetings(seatings)[0].values()) == 1


@pytest.mark.parametrize(
    ("players", "size", "games"), [(8, 2, 7), (7, 2, 6), (9, 3, 4), (40, 2, 9)]
)
def test_without_partners_nobody_meets_twice_where_that_can_be_done(players, size, games):
    night = PureNight("chart", players, size=size, partners=False, games=games)
    assert max(meetings(night.seatings, partners=False)[1].values()) == 1


def test_a_latecomer_redraws_only_the_games_to_come():
    night = PureNight("chart", 19, games=6).play(2)
    before = [dict(each) for each in night.seatings]
    night.change(3, come=[20])
    assert night.seatings[:2] == before[:2]
    assert [len(by_table(each)) for each in night.seatings] == [4, 4, 5, 5, 5, 5]
    assert max(meetings(night.seatings)[0].values()) == 1


def test_a_leaver_is_dropped_around_a_table_that_has_begun():
    night = PureNight("chart", 12, games=3).play(1)
    night.finish(2, 3)
    begun, leaver = by_table(night.seatings[1])[3], by_table(night.seatings[1])[1][1]
    night.change(2, go=[leaver])
    assert by_table(night.seatings[1])[3] == begun
    assert [list(by_table(each)) for each in night.play().seatings] == [[1, 2, 3], [1, 3], [1, 2]]
