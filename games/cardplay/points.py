"""Scores for a game whose cards Cardnight doesn't know."""

from random import Random

from games.points import Points, Scores

USUAL_SCORES = range(5, 30)


def next_entry(state: Points, random: Random) -> Scores:
    sides, total = state.sides, state.rules.adds_up_to
    if total is None:
        scores = random.choices(USUAL_SCORES, k=len(sides))
    else:
        taken = random.choices(range(len(sides)), k=abs(total))
        scores = [taken.count(side) * (-1 if total < 0 else 1) for side in range(len(sides))]
    by_player = {p: score for side, score in zip(sides, scores, strict=True) for p in side}
    return Scores({player: by_player[player] for player in state.players})
