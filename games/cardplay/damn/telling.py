"""A turn, in words."""

from games.cardplay.damn.deal import PILE_SIZE, Act, Deal, Turn
from games.cardplay.speech import a_rank, they, verb
from games.words import Words, count


def tell_briefly(words: Words, turn: Turn) -> str:
    if turn.took or turn.shown is None:
        return f"{they(words, [turn.player], 'takes', 'take')} {count(turn.took, 'card')}."
    return f"{they(words, [turn.player], 'plays', 'play')} {a_rank(turn.shown.rank)}."


def tell(words: Words, before: Deal, after: Deal) -> str:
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
