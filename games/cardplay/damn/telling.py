"""A turn, in words."""

from games.cardplay.damn.deal import PILE_SIZE, Act, Deal, Turn
from games.cardplay.speech import a_rank, about
from games.words import Words, count


def tell_briefly(words: Words, turn: Turn) -> str:
    if turn.took or turn.shown is None:
        return _fill(words, turn, "{who} {takes/take} {taken}.")
    return _fill(words, turn, "{who} {plays/play} {card}.")


def tell(words: Words, before: Deal, after: Deal) -> str:
    turn = after.last
    assert turn is not None
    if turn.act == Act.CHOOSE:
        more = PILE_SIZE - len(after.holdings[turn.player].hand)
        return f"Choose {more} more." if more else "The rest are shuffled into your support pile."
    return _fill(words, turn, _story(before, turn))


def _story(before: Deal, turn: Turn) -> str:
    match turn.act:
        case Act.PLAY if before.deck:
            return "{who} {plays/play} {card} and {draws/draw} from the deck."
        case Act.PLAY if before.holdings[turn.player].support:
            return "{who} {plays/play} {card} and {draws/draw} from the support pile."
        case Act.PLAY:
            return "{who} {plays/play} {card}."
        case Act.SUPPORT if not turn.took:
            return "{who} {turns/turn} up {card} from the support pile, and it fits."
        case Act.SUPPORT:
            return (
                "{who} {turns/turn} up {card} from the support pile. It doesn't fit. "
                "{who} {takes/take} {taken} into the support pile."
            )
        case Act.RANDOM if not turn.took:
            return "{who} {turns/turn} up {card} from the random pile, and it fits."
        case Act.RANDOM if turn.took <= PILE_SIZE:
            return (
                "{who} {turns/turn} up {card} from the random pile. It doesn't fit. "
                "{who} {takes/take} {taken} as a new hand."
            )
        case Act.RANDOM:
            return (
                "{who} {turns/turn} up {card} from the random pile. It doesn't fit. "
                "{who} {takes/take} {taken} and {chooses/choose} four as a new hand."
            )
    return "{who} {has/have} nothing that fits. {who} {takes/take} {taken} into the support pile."


def _fill(words: Words, turn: Turn, story: str) -> str:
    card, taken = turn.shown and a_rank(turn.shown.rank), count(turn.took, "card")
    return about(words, [turn.player], story, card=card, taken=taken)
