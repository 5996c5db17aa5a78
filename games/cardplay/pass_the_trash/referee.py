"""Who loses a showdown, why, and the house rule that says so."""

from dataclasses import dataclass
from functools import partial

from games.cardplay.speech import a_rank, about
from games.cards import rank_name
from games.display import Clause
from games.pass_the_trash import Cards, PassTheTrash
from games.state import Group
from games.words import agree


@dataclass(frozen=True)
class Verdict:
    losers: Group
    sentence: str
    rule: Clause
    after: PassTheTrash


def judge(game: PassTheTrash, cards: Cards) -> Verdict:
    """Raises a Refusal for cards that one deck can't have dealt to these players."""
    after, losers = game.take(cards), cards.losers
    on_welfare = any(not game.scores[player] for player in losers)
    heading = f"On {game.words.welfare}" if on_welfare else "The low card"
    clauses = {clause.heading: clause for clause in game.rule_card(game.rules, game.words)}
    return Verdict(losers, _sentence(game, cards, after), clauses[heading], after)


def _sentence(game: PassTheTrash, cards: Cards, after: PassTheTrash) -> str:
    words, losers = game.words, cards.losers
    everyone = "Both" if len(game.still_in) == 2 else "All"
    if not losers:
        return f"{everyone} hold Kings, so nobody pays."
    rank = cards.cards[losers[0]]
    say = partial(about, words, coin=words.coin, welfare=words.welfare)
    lowest = "{who} {has/have} the low card, {card}.", "{who} tie for low card, with {rank}s."
    story = [say(losers, agree(losers, *lowest), card=a_rank(rank), rank=rank_name(rank))]
    if payers := [player for player in losers if game.scores[player]]:
        pays = agree(payers, "{who} {pays/pay} one {coin}.", "{who} pay one {coin} each.")
        story.append(say(payers, pays))
    if broke := [player for player in payers if not after.scores[player]]:
        story.append(say(broke, "{who} {is/are} now on {welfare}."))
    if out := [player for player in losers if player not in after.still_in]:
        story.append(say(out, "{who} {was/were} on {welfare} and {is/are} now out."))
    elif not payers:
        story.append(f"{everyone} are on {words.welfare}, so nobody is out. Play again.")
    return " ".join(story)
