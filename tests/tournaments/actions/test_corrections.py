from random import Random

import pytest

from games.autoplay import next_entry
from games.catalogue import GAMES
from games.refusal import Refusal
from tests import cast
from tournaments.actions.corrections import Change, correct, preview_change
from tournaments.actions.games import start_game
from tournaments.actions.log import DESK, Post
from tournaments.actions.rounds import add_entries, find_replay
from tournaments.actions.seats import swap_seats
from tournaments.models import Verb
from tournaments.models.games import random_key
from tournaments.queries.audit import audit_night
from tournaments.queries.history import amendments, differences


def post_for(replay):
    return Post(replay.game.key, random_key(), replay.last_key, DESK)


def played_on(replay, random, entries):
    for _ in range(entries):
        if not replay.game.over:
            replay = add_entries(replay.game, next_entry(replay.state, random))
    return replay


def any_change(replay, random):
    verb = random.choice([Verb.VOID, Verb.REPLACE, Verb.INSERT, Verb.RESEAT])
    if verb == Verb.RESEAT or not replay.steps:
        return Change(Verb.RESEAT, order=random.sample(list(replay.by_slot), len(replay.by_slot)))
    step = random.choice(replay.steps)
    entries = [] if verb == Verb.VOID else [next_entry(step.before, random)]
    if verb == Verb.INSERT and (state := step.before.take(entries[0])).mid_round:
        entries.append(next_entry(state, random))
    return Change(verb, step.line, entries)


@pytest.mark.parametrize("later_game", [False, True])
@pytest.mark.parametrize("slug", GAMES)
def test_any_correction_does_what_its_preview_showed_and_the_books_balance(club, slug, later_game):
    random, night = Random(slug), cast.playing_night(4, game=slug)
    replay = played_on(cast.game(night), random, 20)
    if later_game:
        cast.win(night, replay.state.words.name(replay.state.still_in[0]))
        cast.win(night, "Ada")
    for _ in range(12):
        replay = played_on(find_replay(cast.table(night), replay.game.key), random, 2)
        change = any_change(replay, random)
        winners = preview_change(replay, change).after.state.still_in[:1]
        shown = preview_change(replay, change, winners).after
        correct(cast.table(night), post_for(replay), change, winners)
        stored = find_replay(cast.table(night), replay.game.key)
        assert not any(row.changes for row in differences(shown, stored))
        assert len(amendments(stored)) > len(amendments(replay))
        assert not list(audit_night(night).faults())


def test_nobody_is_brought_back_into_a_game_while_playing_at_another_table(night):
    replay = cast.lose(night, *["Ada"] * 4)
    cast.win(night, "Eli", at=2)
    swap_seats(cast.visit(night, "Ada"), cast.visit(night, "Eli"))
    start_game(cast.table(night, 2))
    cast.lose(night, "Fay", at=2)
    with pytest.raises(Refusal, match="now playing at table 2"):
        correct(cast.table(night), post_for(replay), Change(Verb.VOID, 1))
    assert len(cast.game(night).lines) == 4


def test_an_old_games_seat_order_leaves_people_who_have_moved_where_they_are(night):
    replay = cast.win(night, "Ada")
    swap_seats(cast.visit(night, "Ada"), cast.visit(night, "Eli"))
    correct(cast.table(night), post_for(replay), Change(Verb.RESEAT, order="1324"))
    assert list(cast.game(night).by_slot) == list("1324")
    assert cast.visit(night, "Ben").seat == 2
