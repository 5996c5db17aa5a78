from dataclasses import replace
from functools import cache
from random import Random

import pytest

from games.cardplay.damn import lesson as damn_lesson
from games.cardplay.practice import LESSONS, PLAYERS, Practice, ways_out
from games.catalogue import GAMES
from games.outcome import Ending
from games.refusal import Refusal
from games.words import Words


@cache
def scenes(slug, seed, **rules):
    """Every scene of a game in which the learner taps at random, cards first."""
    lesson = LESSONS[slug](GAMES[slug].start(PLAYERS, rules, "East"), Random(seed))
    random, seen = Random(seed), [next(lesson)]
    while choices := seen[-1].choices:
        seen.append(lesson.send(random.choice([c for c in choices if c.card] or choices).move))
    return seen


def face_up(scene):
    return {seat.player: [c for spot in seat.spots for c in spot.up] for seat in scene.seats}


@pytest.mark.parametrize(
    "words",
    [
        "North is on the dealer's right and cuts the deck.",
        "You show a King and can't lose.",
        "You try to swap with West, but a King blocks it. The turn skips past the King.",
        "East swaps with you. You give up your",
        "takes a hit from the top of the deck.",
        "The deck passes left to you. You shuffle.",
        "You pay one dime. You are now on Welfare.",
        "You were on Welfare and are now out.",
        "You win the game.",
    ],
)
def test_pass_the_trash_is_narrated_step_by_step(words):
    told = (scene.sentence for seed in range(30) for scene in scenes("pass-the-trash", seed))
    assert any(words in sentence for sentence in told)


@pytest.mark.parametrize(
    "words",
    [
        "and draw from the deck.",
        "from the support pile, and it fits.",
        "You have nothing that fits.",
        "and choose four as a new hand.",
        "Choose 3 more.",
        "has no cards left.",
        "left holding cards.",
    ],
)
def test_damn_is_narrated_turn_by_turn(words):
    assert any(words in scene.sentence for scene in scenes("damn", 19))


def test_before_the_showdown_the_learner_sees_only_their_own_card_and_kings():
    before = [s for s in scenes("pass-the-trash", 1) if s.turn or "Show" in str(s.choices)]
    others = [c for s in before for p, cards in face_up(s).items() if p != "You" for c in cards]
    assert {card.rank for card in others} == {"K"}


def test_in_damn_the_learner_sees_only_their_own_hand_and_the_top_of_the_pile():
    for scene in scenes("damn", 19):
        assert not any(cards for player, cards in face_up(scene).items() if player != "You")
        assert not any(s.up for s in scene.seats[0].spots if s.label in ("Support", "Random"))
        assert sum(len(spot.up) for spot in scene.middle) <= 1


@pytest.mark.parametrize("slug", LESSONS)
def test_there_is_advice_on_the_learners_turns_and_no_others(slug):
    assert all(bool(scene.advice) == (scene.turn == "You") for scene in scenes(slug, 2))


def test_the_clubs_house_rules_hold():
    last = scenes("pass-the-trash", 1, winners=2, coins=1)[-1]
    assert len(last.game.outcome.winners) == 2


@pytest.mark.parametrize("slug", LESSONS)
def test_a_move_that_is_not_on_offer_is_refused(slug):
    for move in ("hit", "skip", "random", ""):
        with pytest.raises(Refusal, match="can't do that now"):
            Practice(slug, {}, 1).after(move)


@pytest.mark.parametrize("slug", LESSONS)
def test_a_game_can_be_ended_and_then_takes_no_more_moves(slug):
    ended = Practice(slug, {"coin": 25}, 1).after("end")
    scene = ended.scene(Words())
    assert scene.sentence == "You ended the game early. Nobody wins the game."
    assert (scene.choices, ways_out(scene), scene.game.pot) == ((), (), 0)
    with pytest.raises(Refusal):
        ended.after("end")


def test_a_learner_who_is_out_can_skip_to_the_end():
    practice = Practice("pass-the-trash", {"coins": 1}, 3)
    while "You" in (scene := practice.scene(Words())).game.still_in:
        practice = replace(practice, moves=(*practice.moves, scene.choices[0].move))
    assert scene.game.outcome is None
    assert practice.after("skip").scene(Words()).game.outcome.ending is Ending.PLAYED_OUT


def test_a_game_of_damn_stops_by_itself_when_it_has_gone_on_far_too_long(monkeypatch):
    monkeypatch.setattr(damn_lesson, "LONGEST", 8)
    last = scenes.__wrapped__("damn", 1)[-1]
    assert last.game.outcome.ending is Ending.STOPPED
    assert "gone on too long" in last.sentence


def follow_advice(slug, seed, *, skipping):
    lesson = LESSONS[slug](GAMES[slug].start(PLAYERS, {}, "East"), Random(seed))
    seen = [next(lesson)]
    while (scene := seen[-1]).choices and "You" in scene.game.still_in:
        advised = [c for c in scene.choices if scene.advice.startswith(f"{c.label}.")]
        choice, *_ = (skipping and scene.shortcuts) or advised or scene.choices
        seen.append(lesson.send(choice.move))
    return seen


def test_after_twice_around_the_table_each_turn_of_damn_is_one_tap():
    seen = follow_advice("damn", 16, skipping=False)
    assert [scene.turn for scene in seen[:8]] == [*PLAYERS, *PLAYERS]
    assert {scene.turn for scene in seen[8:-1]} == {"You"}
    assert all(f"{player} " in seen[9].sentence for player in PLAYERS)


@pytest.mark.parametrize("seed", range(5))
def test_skipping_ahead_ends_as_following_the_advice_would_in_far_fewer_taps(seed):
    slow, fast = (follow_advice("damn", seed, skipping=each) for each in (False, True))
    assert (fast[-1].game, fast[-1].seats) == (slow[-1].game, slow[-1].seats)
    assert len(fast) < len(slow) / 2


def test_skipping_ahead_stops_at_each_new_part_of_the_game():
    _, deck, support, random, *_ = follow_advice("damn", 16, skipping=True)
    assert "The deck is gone" in deck.sentence
    assert "Your support pile is gone" in support.sentence
    assert [choice.label for choice in random.choices] == ["Turn up a random card"]
    assert not random.shortcuts
