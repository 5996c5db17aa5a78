"""A newcomer's game against computer players: a seed and a list of moves, replayed."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from games.cardplay.damn.lesson import lesson as damn_lesson
from games.cardplay.pass_the_trash.lesson import lesson as trash_lesson
from games.cardplay.scene import NEXT, Choice, Lesson, Scene, ending
from games.cardplay.speech import YOU
from games.catalogue import GAMES
from games.damn import Damn
from games.entries import Stop
from games.pass_the_trash import PassTheTrash
from games.refusal import Refusal
from games.words import Words

SKIP = Choice("skip", "Skip to the end")
END = Choice("end", "End this game")


# Compass points, as in a bridge column, so that no member is mistaken for a computer player. The
# last of them deals, so that the learner goes first.
PLAYERS = (YOU, "West", "North", "East")

LESSONS: dict[str, Callable[[Any, Random], Lesson]] = {
    PassTheTrash.slug: trash_lesson,
    Damn.slug: damn_lesson,
}


@dataclass(frozen=True)
class Practice:
    slug: str
    rules: Mapping[str, Any]
    seed: int
    moves: Sequence[str] = ()

    def scene(self, words: Words) -> Scene:
        """Where the moves have led. Raises a Refusal if any of them was not on offer."""
        if self.slug not in LESSONS:
            raise Refusal("That game has no practice table.")
        rules = {**self.rules, "coin": 0, "centre_share": 0, "seat_2_is_on": "left"}
        game = GAMES[self.slug].start(PLAYERS, rules, PLAYERS[-1], words)
        lesson = LESSONS[self.slug](game, Random(self.seed))
        scene = next(lesson)
        for move in self.moves:
            scene = _scene_after(lesson, scene, move)
        return scene

    def after(self, move: str) -> Self:
        moved = replace(self, moves=(*self.moves, move))
        moved.scene(Words())
        return moved


def ways_out(scene: Scene) -> tuple[Choice, ...]:
    """A learner who is out needn't watch the rest, and any game can be ended."""
    if scene.game.outcome:
        return ()
    return (END,) if YOU in scene.game.still_in else (SKIP,)


def _scene_after(lesson: Lesson, scene: Scene, move: str) -> Scene:
    if all(move != choice.move for choice in scene.choices + scene.shortcuts + ways_out(scene)):
        raise Refusal("You can't do that now.")
    if move == END.move:
        game = scene.game.take(Stop())
        sentence = f"You ended the game early. {ending(game)}"
        return Scene(
            game, scene.caption, sentence, scene.seats, scene.middle, None, scene.dealer, choices=()
        )
    if move == SKIP.move:
        while scene.choices:
            scene = lesson.send(NEXT.move)
        return scene
    return lesson.send(move)
