"""What holds for any number of players, with people coming and going."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.tournaments.calc.drives.nights import PureNight
from tournaments.calc.drives.places import Place, by_table, partners_in

BY_RESULTS = ["winners-up", "ladder", "losers-split"]
BY_RULE = [*BY_RESULTS, "pairs"]


def check_whole(night):
    for each in night.seatings:
        tables = by_table(each)
        assert all(list(seats) == [1, 2, 3, 4] for seats in tables.values())
        assert sum(place.bye for place in each.values()) == len(each) - 4 * len(tables) < 4


@pytest.mark.parametrize("movement", BY_RULE)
def test_from_4_to_100_players_tables_are_full_and_byes_go_round(movement):
    for players in range(4, 101, 2 if movement == "pairs" else 1):
        night = PureNight(movement, players, seed=players, games=6).play_by_games()
        check_whole(night)
        byes = Counter(dict.fromkeys(range(1, players + 1), 0))
        for each in night.seatings:
            assert list(by_table(each)) == list(range(1, players // 4 + 1))
            byes.update(person for person, place in each.items() if place.bye)
            assert max(byes.values()) - min(byes.values()) <= 1
        for last, each in pairwise(night.seatings):
            same = partners_in(last).items() & partners_in(each).items()
            if movement == "pairs":
                assert partners_in(each).items() <= night.known.partners.items()
            else:
                assert not same


@pytest.mark.parametrize("movement", BY_RESULTS)
@pytest.mark.parametrize("players", [9, 14, 23])
def test_nobody_is_told_one_place_and_then_another(movement, players):
    night = PureNight(movement, players, wishes={1: Place(2, 3)}, games=5)
    while ready := night.ready():
        before = night.seatings
        night.finish(*night.random.choice(ready))
        for was, now in zip(before, night.seatings, strict=True):
            for person, place in was.items():
                assert all(old in (0, new) for old, new in zip(place, now[person], strict=True))
    check_whole(night)


@pytest.mark.parametrize("movement", [*BY_RULE, "chart"])
def test_fixed_seats_keep_their_chairs_and_have_no_bye(movement):
    wishes = {1: Place(1, 2), 4: Place(2, 3), 5: Place(3, 4)}
    for players in (14, 26):
        night = PureNight(movement, players, wishes=wishes, games=5).play()
        check_whole(night)
        assert all(wishes.items() <= each.items() for each in night.seatings)


@pytest.mark.parametrize("movement", BY_RULE)
def test_people_come_and_go_at_any_moment(movement):
    for seed in range(40):
        random, step = Random(seed), 2 if movement == "pairs" else 1
        players = step * random.randint(8 // step, 24 // step)
        wishes = {1: Place(1, 1), players + 1: Place(1 + seed % 3, 2)}
        night = PureNight(movement, players, seed, wishes, games=5)
        while ready := night.ready():
            night.finish(*random.choice(ready))
            following = max(night.known.dealt) + 1
            if random.random() < 0.15:
                night.change(following, come=range(players + 1, (players := players + step) + 1))
            elif random.random() < 0.15:
                night.change(following - 1, go=[random.randint(2, players)])
        check_whole(night)
        assert all(each[1] == Place(1, 1) for each in night.seatings if 1 in each and each[1].seat)
        assert len(night.known.dealt) == 5 or len(night.seatings[-1]) < 4


def test_the_last_table_opens_only_once_every_table_has_finished():
    night = PureNight("winners-up", 11, games=3)
    night.change(2, come=[12])
    night.finish(1, 1)
    assert not by_table(night.seatings[1])
    night.finish(1, 2)
    sat_out = {person for person, place in night.seatings[0].items() if place.bye}
    assert set(by_table(night.seatings[1])[3].values()) == {*sat_out, 12}


def test_a_latecomer_is_the_last_to_have_a_bye():
    night = PureNight("winners-up", 8, games=10).play(1)
    night.change(2, come=[9])
    byes = [p for each in night.play().seatings for p, place in each.items() if place.bye]
    assert sorted(byes) == list(range(1, 10))
    assert byes[-1] == 9


def test_a_corrected_result_leaves_a_dealt_table_alone_and_seats_the_rest():
    night = PureNight("winners-up", 12, games=2).play(1)
    night.finish(2, 2)
    dealt = by_table(night.seatings[1])[2]
    night.known.winners[1][1] = 3 - night.known.winners[1][1]
    night.change(2)
    check_whole(night)
    assert by_table(night.seatings[1])[2] == dealt


def test_someone_who_comes_before_the_first_deal_unseats_nobody():
    night = PureNight("winners-up", 11, games=2)
    seated = {person: place for person, place in night.seatings[0].items() if place.seat}
    night.change(1, come=[12])
    assert seated.items() <= night.seatings[0].items()
    check_whole(night.play())
