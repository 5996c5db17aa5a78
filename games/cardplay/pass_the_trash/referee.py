"""Who loses a showdown, why, and the house rule that says so."""

from dataclasses import dataclass

from games.cardplay.speech import a_rank, they, verb
from games.cards import rank_name
from games.display import Clause
from games.pass_the_trash import Cards, PassTheTrash
from games.state import Group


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
    story = [f"{they(words, losers, 'has', 'have')} the low card, {a_rank(rank)}."]
    if len(losers) > 1:
        story = [f"{they(words, losers, 'ties', 'tie')} for low card, with {rank_name(rank)}s."]
    payers = [player for player in losers if game.scores[player]]
    out = [player for player in losers if player not in after.still_in]
    if payers:
        each = " each" if len(payers) > 1 else ""
        story.append(f"{they(words, payers, 'pays', 'pay')} one {words.coin}{each}.")
    if broke := [player for player in payers if not after.scores[player]]:
        story.append(f"{they(words, broke, 'is', 'are')} now on {words.welfare}.")
    if out:
        were, are = they(words, out, "was", "were"), verb(out, "is", "are")
        story.append(f"{were} on {words.welfare} and {are} now out.")
    elif not payers:
        story.append(f"{everyone} are on {words.welfare}, so nobody is out. Play again.")
    return " ".join(story)
