import pytest

from games.cardplay.pass_the_trash.referee import judge
from games.pass_the_trash import Cards, Match, PassTheTrash
from games.refusal import Refusal
from games.words import Words

PLAYERS = ("Ada", "Ben", "Cy", "Di", "Ed")


def verdict(coins, ranks, words=None):
    game = PassTheTrash.start(PLAYERS, words=words)
    game = game.take(Match(dict(zip(PLAYERS, coins, strict=False))))
    return judge(game, Cards(dict(zip(PLAYERS, ranks, strict=False))))


@pytest.mark.parametrize(
    ("coins", "ranks", "sentence", "rule"),
    [
        ([3, 3, 3], "9AK", "Ben has the low card, an Ace. Ben pays one dime.", "The low card"),
        ([1, 0], "KK", "Both hold Kings, so nobody pays.", "everyone holds a King"),
        ([1, 1, 1], "KKK", "All hold Kings, so nobody pays.", "everyone holds a King"),
        (
            [2, 1, 3],
            "44Q",
            "Ada and Ben tie for low card, with 4s. Ada and Ben pay one dime each. "
            "Ben is now on Welfare.",
            "all who tie for lowest pay",
        ),
        (
            [2, 0],
            "JJ",
            "Ada and Ben tie for low card, with Jacks. Ada pays one dime. "
            "Ben was on Welfare and is now out.",
            "next loss puts them out",
        ),
        (
            [0, 0],
            "88",
            "Ada and Ben tie for low card, with 8s. Both are on Welfare, so nobody is out. "
            "Play again.",
            "puts out no one",
        ),
    ],
)
def test_the_referee_says_who_loses_and_quotes_the_rule(coins, ranks, sentence, rule):
    found = verdict(coins, ranks)
    assert found.sentence == sentence
    assert rule in f"{found.rule.heading} {found.rule.text}"


def test_the_referee_uses_the_clubs_own_words():
    found = verdict([1, 3], "23", Words({"Ada": "Mrs. A"}, "chip", "chips", "the House"))
    assert found.sentence.endswith("Mrs. A pays one chip. Mrs. A is now on the House.")


def test_five_of_a_kind_are_refused():
    with pytest.raises(Refusal, match="only four 7s"):
        verdict([3] * 5, "77777")
