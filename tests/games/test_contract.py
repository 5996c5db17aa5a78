"""What every game in the catalogue must do, played at random at every size of table."""

import json
from copy import deepcopy
from random import Random

import pytest

from games.autoplay import next_entry
from games.catalogue import EVERY_GAME
from games.entries import Cancel, Dealer, Left, Stop, Winner
from games.outcome import Ending
from games.record import replay, result
from games.words import Words
from tests.games.cast import CAST, play

TABLES = [(game, size) for game in EVERY_GAME.values() for size in game.table_sizes]
MOST_ENTRIES = 500


def house_rules(game, size, random):
    rules = {
        key: random.choice(list(rule.choices or [rule.default, *rule.within[:5]]))
        for key, rule in game.rules_type.described().items()
    }
    rules["centre_share"] *= rules["coin"]
    return rules if size in game.sizes(game.rules_type.read(rules)) else {}


def upset(state, random):
    player = random.choice(state.still_in)
    upsets = [Left(player), Dealer(player)] * 3 + [Winner((player,)), Stop(), Cancel()]
    return random.choice([each for each in upsets if type(each) in state.expects()])


def play_at_random(state, random, upsets):
    states, entries = [state], []
    while not state.outcome:
        assert len(entries) < MOST_ENTRIES
        entry = (upset if random.random() < upsets else next_entry)(state, random)
        assert type(entry) in state.expects()
        before = deepcopy(state.scores), state.still_in
        state = state.take(entry)
        assert (states[-1].scores, states[-1].still_in) == before
        states.append(state)
        entries.append(entry)
    return states, entries


@pytest.fixture(scope="module", params=TABLES, ids=lambda table: f"{table[0].slug}-{table[1]}")
def played(request):
    """A plain game, then some with house rules, leavers and early endings."""
    game, size = request.param
    random = Random(size)
    games = []
    for upsets in (0, 0, 0.05, 0.1, 0.3, 0.3):
        rules = house_rules(game, size, random) if games else {}
        start = game.start(CAST[:size], rules, random.choice(CAST[:size]))
        games.append(play_at_random(start, random, upsets))
    return games


def test_a_game_ends_and_then_expects_nothing(played):
    assert played[0][0][-1].outcome.ending is Ending.PLAYED_OUT
    assert all(states[-1].expects() == () for states, _ in played)


def test_everyone_is_placed_after_all_who_did_better(played):
    for (*_, end), _ in played:
        places = end.outcome.places
        assert set(places) == (
            set() if end.outcome.ending is Ending.CANCELLED else set(end.players)
        )
        for place in places.values():
            assert place == 1 + sum(other < place for other in places.values())
        assert all(places[winner] == 1 for winner in end.outcome.winners)


def test_money_balances_in_whole_coins(played):
    for (*_, end), _ in played:
        paid = [*end.outcome.payouts.values(), end.outcome.centre]
        assert sum(paid) == end.rules.coin * end.rules.coins * len(end.players)
        assert all(cents >= 0 and cents % (end.rules.coin or 1) == 0 for cents in paid)


def test_a_game_survives_the_trip_through_json(played):
    for (start, *_, end), entries in played:
        record = {
            "game": start.slug,
            "players": start.players,
            "first_dealer": start.dealer,
            "rules": vars(start.rules),
            "entries": [entry.to_json() for entry in entries],
        }
        record = json.loads(json.dumps(record))
        assert [start.read(each) for each in record["entries"]] == entries
        assert replay(record) == result(end)


def test_undoing_entries_restores_the_state(played):
    for states, entries in played:
        for kept in (len(entries) - 1, len(entries) // 2):
            assert play(states[0], *entries[:kept]) == states[kept]


def test_a_game_can_always_describe_itself(played):
    for states, entries in played:
        for state, entry in zip(states[1:], entries, strict=True):
            assert state.news.sentence.endswith(".")
            assert entry.tell(state.words).endswith(".")
            assert state.caption
            assert all(state.line(player).text for player in state.players)
        for state in states[:-1]:
            players = [duty.player for duty in state.duties()]
            assert players[:1] == ([] if state.slug == "points" else [state.dealer])
            assert set(players[1:]) <= set(state.still_in)


def test_a_game_has_a_rule_card_and_a_score_sheet(played):
    for (start, *_), _ in played:
        assert all(clause.text.endswith(".") for clause in start.rule_card(start.rules, Words()))
        assert start.sheet(start.rules, Words(), len(start.players)).steps
