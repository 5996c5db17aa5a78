"""A whole game, narrated a turn at a time from the learner's seat."""

from dataclasses import replace
from random import Random

from games.cardplay.damn.computer import LONGEST, advise
from games.cardplay.damn.deal import PILE_SIZE, Act, Deal, Move, Turn
from games.cardplay.scene import Choice, Lesson, Scene, Seat, Spot, ending
from games.cardplay.speech import YOU, a_rank, they, verb
from games.cards import Card, height, shuffled
from games.damn import Damn, Finished
from games.entries import Stop
from games.words import Player, Words, count

LABELS = {
    Act.PLAY: "Play the {}",
    Act.CHOOSE: "Choose the {}",
    Act.SUPPORT: "Turn up a support card",
    Act.RANDOM: "Turn up a random card",
    Act.TAKE: "Take the pile",
}


def lesson(game: Damn, random: Random) -> Lesson:
    deal = Deal.start(game.around(game.dealer), shuffled(random))
    sentence = (
        "Get rid of your 12 cards: a hand, a support pile and a random pile. A card fits if it is "
        f"one above or below the play pile's top card, now {a_rank(deal.pile[0].rank)}."
    )
    number = 1
    while not game.outcome:
        chosen = yield _scene(game, deal, number, sentence)
        player, before = deal.order[0], deal
        offered = {str(move): move for move in deal.moves()}
        move = offered[chosen] if player == YOU else advise(deal.view()).move
        deal = deal.play(player, move, random)
        sentence = _tell(game.words, before, deal)
        while player != YOU and deal.holdings[player].spread:
            deal = deal.play(player, advise(deal.view()).move, random)
        if player not in deal.order:
            game = game.take(Finished(player))
            sentence += f" {they(game.words, [player], 'has', 'have')} no cards left."
        number += deal.order[0] != player
        if number > LONGEST and not game.outcome:
            game = game.take(Stop())
            sentence += " This deal has gone on too long, so it stops here."
    if deal.turn is None:
        sentence += f" {they(game.words, deal.order, 'is', 'are')} left holding cards."
    last = _scene(game, deal, number - 1, f"{sentence} {ending(game)}")
    yield replace(last, turn=None, choices=())


def _scene(game: Damn, deal: Deal, number: int, sentence: str) -> Scene:
    seats = tuple(_seat(game, deal, player) for player in game.players)
    middle = (
        Spot("Deck", down=len(deal.deck)),
        Spot("Play pile", deal.pile[:1], len(deal.pile[1:])),
    )
    scene = Scene(game, f"Turn {number}", sentence, seats, middle, deal.turn)
    if deal.turn != YOU or game.outcome:
        return scene
    move, reason = advise(deal.view())
    choosing = move.act == Act.CHOOSE
    return replace(
        scene,
        sentence=sentence if choosing else f"{sentence} It's your turn.",
        choices=tuple(Choice(str(each), _label(each), each.card) for each in deal.moves()),
        advice=f"{_label(move)}. {reason}",
    )


def _label(move: Move) -> str:
    return LABELS[move.act].format(move.card.name if move.card else "")


def _seat(game: Damn, deal: Deal, player: Player) -> Seat:
    held = deal.holdings[player]
    hand = Spot("Hand", _sorted(held.hand)) if player == YOU else Spot("Hand", down=len(held.hand))
    spots = (hand, Spot("Support", down=len(held.support)), Spot("Random", down=len(held.random)))
    if player == YOU and held.spread:
        return Seat(player, game.line(player), (hand, Spot("Choose from", _sorted(held.spread))))
    return Seat(player, game.line(player), spots if any(held) else ())


def _sorted(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (height(card.rank), card.suit)))


def _tell(words: Words, before: Deal, after: Deal) -> str:
    turn = after.last
    assert turn is not None
    player, held = turn.player, after.holdings[turn.player]
    if turn.act == Act.CHOOSE:
        more = PILE_SIZE - len(held.hand)
        return f"Choose {more} more." if more else "The rest are shuffled into your support pile."
    if turn.shown is None:
        return f"{they(words, [player], 'has', 'have')} nothing that fits. {_taking(words, turn)}"
    shown = a_rank(turn.shown.rank)
    if turn.act == Act.PLAY:
        sentence = f"{they(words, [player], 'plays', 'play')} {shown}"
        if before.deck or before.holdings[player].support:
            source = "deck" if before.deck else "support pile"
            sentence += f" and {verb([player], 'draws', 'draw')} from the {source}"
        return f"{sentence}."
    sentence = f"{they(words, [player], 'turns', 'turn')} up {shown} from the {turn.act} pile"
    if not turn.took:
        return f"{sentence}, and it fits."
    return f"{sentence}. It doesn't fit. {_taking(words, turn)}"


def _taking(words: Words, turn: Turn) -> str:
    takes = f"{they(words, [turn.player], 'takes', 'take')} {count(turn.took, 'card')}"
    if turn.act != Act.RANDOM:
        return f"{takes} into the support pile."
    if turn.took <= PILE_SIZE:
        return f"{takes} as a new hand."
    return f"{takes} and {verb([turn.player], 'chooses', 'choose')} four as a new hand."
