"""A whole game, narrated from the learner's seat.

A deal runs to hundreds of turns. So after the first few, the other players' turns are told
together, and the learner can skip ahead to the next part of the game.
"""

from dataclasses import dataclass, replace
from random import Random

from games.cardplay.damn.computer import LONGEST, advise
from games.cardplay.damn.deal import Act, Deal, Move
from games.cardplay.damn.telling import tell, tell_briefly
from games.cardplay.scene import Choice, Lesson, Scene, Seat, Spot, ending
from games.cardplay.speech import YOU, a_rank, about
from games.cards import Card, height, shuffled
from games.damn import Damn, Finished
from games.entries import Stop
from games.words import Player, count

TOLD_SINGLY = 8  # turns
SKIP_AHEAD = Choice("ahead", "Skip ahead")
OUT_OF_CARDS = "{who} {has/have} no cards left."
LABELS = {
    Act.PLAY: "Play the {card}",
    Act.CHOOSE: "Choose the {card}",
    Act.SUPPORT: "Turn up a support card",
    Act.RANDOM: "Turn up a random card",
    Act.TAKE: "Take the pile",
}
# How the learner's game changes as their cards run out, in order.
PARTS = (
    "You still draw from the deck.",
    "The deck is gone, so you now draw from your support pile.",
    "Your support pile is gone, so there is nothing left to draw.",
    "Only your random pile is left. You play it unseen, a card at a time.",
)


@dataclass
class Table:
    game: Damn
    deal: Deal
    random: Random
    turns: int = 0

    @property
    def part(self) -> int:
        held = self.deal.holdings[YOU]
        return [bool(self.deal.deck), bool(held.support), bool(held.hand), True].index(True)

    @property
    def learner_plays_on(self) -> bool:
        return YOU in self.game.still_in and not self.game.outcome

    def play(self, move: Move | None = None, *, briefly: bool = False) -> str:
        """Make this move, or else the advised one, and say what happened."""
        player, before, words = self.deal.order[0], self.deal, self.game.words
        self.deal = before.play(player, move or advise(before.view()).move, self.random)
        assert self.deal.last
        told = tell_briefly(words, self.deal.last) if briefly else tell(words, before, self.deal)
        while move is None and self.deal.holdings[player].spread:
            self.deal = self.deal.play(player, advise(self.deal.view()).move, self.random)
        self.turns += self.deal.order[0] != player
        if player not in self.deal.order:
            self.game = self.game.take(Finished(player))
            told += " " + about(words, [player], OUT_OF_CARDS)
        if self.turns >= LONGEST and not self.game.outcome:
            self.game = self.game.take(Stop())
        return told


def lesson(game: Damn, random: Random) -> Lesson:
    table = Table(game, Deal.start(game.around(game.dealer), shuffled(random)), random)
    sentence = (
        "Get rid of your 12 cards: a hand, a support pile and a random pile. A card fits if it is "
        f"one above or below the play pile's top card, now {a_rank(table.deal.pile[0].rank)}."
    )
    while not table.game.outcome:
        chosen = yield _scene(table, sentence)
        sentence = _skip_ahead(table) if chosen == SKIP_AHEAD.move else _step(table, chosen)
    if table.deal.turn is None:
        sentence += " " + about(game.words, table.deal.order, "{who} {is/are} left holding cards.")
    else:
        sentence += " This deal has gone on too long, so it stops here."
    last = _scene(table, f"{sentence} {ending(table.game)}")
    yield replace(last, caption=f"Turn {table.turns}", turn=None, choices=())


def _step(table: Table, chosen: str) -> str:
    offered = {str(move): move for move in table.deal.moves()}
    told = [table.play(offered[chosen] if table.deal.turn == YOU else None)]
    while table.turns > TOLD_SINGLY and table.learner_plays_on and table.deal.turn != YOU:
        told.append(table.play(briefly=True))
    return " ".join(told)


def _skip_ahead(table: Table) -> str:
    part, turns, rivals = table.part, table.turns, table.game.still_in
    while table.learner_plays_on and (table.deal.turn != YOU or table.part <= part):
        table.play()
    told = [f"You skip {count(table.turns - turns, 'turn')}, played as advised."]
    if out := [player for player in rivals if player not in table.game.still_in]:
        told.append(about(table.game.words, out, OUT_OF_CARDS))
    if table.learner_plays_on:
        told.append(PARTS[table.part])
    return " ".join(told)


def _scene(table: Table, sentence: str) -> Scene:
    game, deal = table.game, table.deal
    seats = tuple(_seat(game, deal, player) for player in game.players)
    middle = (
        Spot("Deck", down=len(deal.deck)),
        Spot("Play pile", deal.pile[:1], len(deal.pile[1:])),
    )
    scene = Scene(game, f"Turn {table.turns + 1}", sentence, seats, middle, deal.turn)
    if deal.turn != YOU or game.outcome:
        return scene
    move, reason = advise(deal.view())
    return replace(
        scene,
        sentence=sentence if move.act == Act.CHOOSE else f"{sentence} It's your turn.",
        choices=tuple(Choice(str(each), _label(each), each.card) for each in deal.moves()),
        shortcuts=() if move.act in (Act.CHOOSE, Act.RANDOM) else (SKIP_AHEAD,),
        advice=f"{_label(move)}. {reason}",
    )


def _label(move: Move) -> str:
    return LABELS[move.act].format(card=move.card.name if move.card else "")


def _seat(game: Damn, deal: Deal, player: Player) -> Seat:
    held = deal.holdings[player]
    hand = Spot("Hand", _sorted(held.hand)) if player == YOU else Spot("Hand", down=len(held.hand))
    spots = (hand, Spot("Support", down=len(held.support)), Spot("Random", down=len(held.random)))
    if player == YOU and held.spread:
        return Seat(player, game.line(player), (hand, Spot("Choose from", _sorted(held.spread))))
    return Seat(player, game.line(player), spots if any(held) else ())


def _sorted(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (height(card.rank), card.suit)))
