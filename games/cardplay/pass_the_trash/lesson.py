"""A whole game, narrated a step at a time from the learner's seat."""

from collections.abc import Generator
from dataclasses import replace
from random import Random

from games.cardplay.pass_the_trash.computer import advise
from games.cardplay.pass_the_trash.referee import Verdict, judge
from games.cardplay.pass_the_trash.round import Move, Round
from games.cardplay.scene import NEXT, Choice, Lesson, Scene, Seat, Spot, ending
from games.cardplay.speech import YOU, a_rank, about, them
from games.cards import rank_name
from games.pass_the_trash import PassTheTrash
from games.words import Player, agree

DONE = {Move.KEEP: "Kept", Move.SWAP: "Swapped", Move.HIT: "Took a hit"}


def lesson(game: PassTheTrash, random: Random) -> Lesson:
    while not game.outcome:
        game = yield from _round(game, random)


def _round(game: PassTheTrash, random: Random) -> Generator[Scene, str, PassTheTrash]:
    yield _cut(game)
    round_ = Round.shuffle(game, random)
    sentence = _tell_deal(game, round_)
    while (player := round_.turn) is not None:
        chosen = yield _scene(game, round_, sentence)
        move = Move(chosen) if player == YOU else advise(round_.seen_by(player)).move
        before, round_ = round_, round_.play(player, move)
        sentence = f"{_tell_turn(game, before, round_)} {_tell_skips(round_, player)}".strip()
    yield _scene(game, round_, sentence)
    verdict = judge(game, round_.showdown())
    yield _showdown(game, round_, verdict)
    return verdict.after


def _cut(game: PassTheTrash) -> Scene:
    words, dealer = game.words, game.dealer
    shuffles = about(words, [dealer], "{who} {shuffles/shuffle}.")
    cuts = "{who} {is/are} on the dealer's right and {cuts/cut} the deck."
    sentence = f"{shuffles} {about(words, [game.right_of(dealer)], cuts)}"
    if not game.rounds:
        sentence = f"Try not to end a round with the lowest card. Ace is low. {sentence}"
    elif dealer != game.last_dealer:
        sentence = f"The deck passes left to {them(dealer)}. {sentence}"
    seats = tuple(Seat(player, game.line(player), ()) for player in game.players)
    choices = (replace(NEXT, label="Deal"),)
    return Scene(game, game.caption, sentence, seats, dealer=dealer, choices=choices)


def _scene(game: PassTheTrash, round_: Round, sentence: str) -> Scene:
    seats = tuple(_seat(game, round_, player) for player in game.players)
    scene = Scene(game, game.caption, sentence, seats, turn=round_.turn, dealer=game.dealer)
    if round_.turn is None:
        return replace(scene, choices=(replace(NEXT, label="Show the cards"),))
    if round_.turn != YOU:
        return scene
    labels = {
        Move.KEEP: f"Keep my {rank_name(round_.held[YOU].rank)}",
        Move.SWAP: f"Swap with {round_.left_of(YOU)}",
        Move.HIT: "Take a hit",
    }
    move, reason = advise(round_.seen_by(YOU))
    return replace(
        scene,
        sentence=f"{sentence} It's your turn.",
        choices=tuple(Choice(each.value, labels[each]) for each in round_.moves()),
        advice=f"{'Take a hit' if move == Move.HIT else move.capitalize()}. {reason}",
    )


def _seat(game: PassTheTrash, round_: Round, player: Player) -> Seat:
    if player not in round_.held:
        return Seat(player, game.line(player), ())
    seen = player == YOU or player in round_.kings
    spot = Spot("", (round_.held[player],)) if seen else Spot("", down=1)
    note = "Safe" if player in round_.kings else ""
    for turn in round_.turns:
        if turn.player == player:
            note = "Blocked" if turn.blocked else DONE[turn.move]
    return Seat(player, game.line(player), (spot,), note)


def _showdown(game: PassTheTrash, round_: Round, verdict: Verdict) -> Scene:
    after, seats = verdict.after, []
    for player in game.players:
        spots = (Spot("", (round_.held[player],)),) if player in round_.held else ()
        low = player in verdict.losers
        seats.append(Seat(player, after.line(player), spots, "Low card" if low else "", low))
    sentence = f"{verdict.sentence} {ending(after)}".strip()
    choices = () if after.outcome else (replace(NEXT, label="Next round"),)
    return Scene(after, game.caption, sentence, tuple(seats), dealer=game.dealer, choices=choices)


def _tell_deal(game: PassTheTrash, round_: Round) -> str:
    story = [about(game.words, [game.dealer], "{who} {deals/deal} one card each.")]
    if YOU in round_.held and YOU not in round_.kings:
        story.append(f"Yours is {a_rank(round_.held[YOU].rank)}.")
    if kings := list(round_.kings):
        one, many = "{who} {shows/show} a King and can't lose.", "{who} show Kings and can't lose."
        story.append(about(game.words, kings, agree(kings, one, many)))
    return " ".join(story)


def _tell_turn(game: PassTheTrash, before: Round, after: Round) -> str:
    turn = after.turns[-1]
    if turn.blocked:
        story = "{who} {tries/try} to swap with {neighbor}, but a King blocks it."
    elif turn.move == Move.KEEP:
        story = "You keep your card." if turn.player == YOU else "{who} keeps."
    elif turn.move == Move.HIT:
        story = "{who} {takes/take} a hit from the top of the deck."
    else:
        story = "{who} {swaps/swap} with {neighbor}."
    if before.held.get(YOU) != after.held.get(YOU):
        gave, got = before.held[YOU].rank, after.held[YOU].rank
        story += f" You give up your {rank_name(gave)} and get {a_rank(got)}."
    return about(game.words, [turn.player], story, neighbor=them(after.left_of(turn.player)))


def _tell_skips(round_: Round, player: Player) -> str:
    """Name the Kings between the turn just taken and the next."""
    stop = round_.order.index(round_.turn) if round_.turn else len(round_.order)
    skipped = round_.order[round_.order.index(player) + 1 : stop]
    if not skipped:
        return ""
    return agree(skipped, "The turn skips past the King.", "The turn skips past the Kings.")
