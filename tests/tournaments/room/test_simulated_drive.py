"""A room that plays a drive at its own pace, while the laptop hears of it late and sometimes wrong.

The room keeps its own account of who played and what they scored. Everything reaches Cardnight
through its pages, often twice, and at the end the two must agree.
"""

from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest

from tests import cast, drives
from tests.tournaments.views.desk.forms import faults
from tests.tournaments.views.drives.desk import grid, save, scores
from tournaments.actions.players import set_seating
from tournaments.calc.drives.definition import Movement
from tournaments.forms.posts import blank_post
from tournaments.models import Presence, SentForm
from tournaments.queries.drive_scores import scores_of
from tournaments.queries.games import load_replay


class Room:
    def __init__(self, desk, movement, seed):
        self.desk, self.random = desk, Random(seed)
        set_seating(cast.player(0), cast.group(), fixed=(1, 2))
        self.came = self.random.choice([10, 12] if movement == "pairs" else [9, 11, 12])
        self.night = drives.playing(self.came, movement=movement, games=4)
        self.url = f"/tonight/{self.night.pk}/"
        self.dealt = {}  # who really sat at each game and table, by seat
        self.results = {}  # the two scores of each that has finished
        self.heard = {}  # and those that the laptop was given

    def send(self, url, **fields):
        """Sometimes twice, as by a double click."""
        last = SentForm.objects.last()
        for _ in range(self.random.choice([1, 1, 2])):
            assert (
                self.desk.post(url, {"seen": last.pk if last else 0, **fields}).status_code == 302
            )

    def one_of(self, games):
        return self.random.choice(sorted(games)) if games else None

    def deal(self):
        """People sit down as they are told. The laptop may not hear that they have."""
        told = drives.room(self.night).lineups
        if at := self.one_of(told.keys() - self.dealt.keys()):
            self.dealt[at] = told[at]

    def finish(self):
        if at := self.one_of(self.dealt.keys() - self.results.keys()):
            self.results[at] = self.random.randint(0, 6), self.random.randint(0, 6)

    def report(self):
        if at := self.one_of(self.results.keys() - self.heard.keys()):
            self.heard[at] = self.results[at][:: self.random.choice([1, 1, 1, -1])]
            if self.random.random() < 0.5:
                self.type_in(at)
            else:
                sent = blank_post(load_replay(self.night, drives.room(self.night).games[at]))
                sent |= {
                    "kind": "scores",
                    "score-1": self.heard[at][0],
                    "score-2": self.heard[at][1],
                }
                for _ in range(2):
                    self.desk.post(f"/table/{at[1]}/record/", sent)

    def type_in(self, at):
        save(self.desk, grid(self.desk, self.night, at[0]), scores(at[1], *self.heard[at]))

    def correct(self):
        if at := self.one_of(self.misheard()):
            self.heard[at] = self.results[at]
            self.type_in(at)
            dealt = {"dealt": 1} if any(number > at[0] for number, _ in self.dealt) else {}
            self.send(f"{self.url}drive/{at[0]}/move/{at[1]}/", **dealt)

    def misheard(self):
        return [at for at in self.heard if self.heard[at] != self.results[at]]

    def position(self):
        return {"asked-game-0": max(self.dealt, default=(1,))[0], "asked-dealt-0": bool(self.dealt)}

    def arrive(self):
        self.came += 1
        self.send(f"{self.url}check-in/", player=cast.player(self.came).pk, **self.position())

    def leave(self):
        here = list(self.night.visits.filter(presence=Presence.PLAYING).order_by("pk"))
        if len(here) > 6:
            self.send(
                f"{self.url}seats/{self.random.choice(here[2:]).pk}/", do="home", **self.position()
            )

    def check(self):
        room = drives.room(self.night)
        assert self.dealt.items() <= room.lineups.items()
        seated = [
            p for at, g in room.games.items() if not g.over for p in room.lineups[at].values()
        ]
        assert len(seated) == len(set(seated))

    def play(self):
        steps = [self.deal, self.finish, self.report, self.correct, self.arrive, self.leave]
        for _ in range(400):
            if drives.room(self.night).current is None and not self.misheard():
                return
            self.random.choices(steps, [9, 9, 9, 2, 1, 1])[0]()
            self.check()
        pytest.fail("The drive never ended.")


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("movement", Movement)
def test_the_laptop_ends_up_agreeing_with_the_room(desk, movement, seed):
    room = Room(desk, movement, f"{movement} {seed}")
    room.play()
    points = defaultdict(list)
    for at, seats in room.dealt.items():
        for seat, person in seats.items():
            points[person].append(room.results[at][1 - seat % 2])
    ada, totals = cast.visit(room.night, "Ada"), scores_of([room.night])
    for person, scored in points.items():
        games = len(scored) + totals[person].byes
        assert totals[person].points == Fraction(sum(scored), len(scored)) * games
        assert totals[person].missed == (games < 4)
    assert {place for place in ada.card if place} == {(1, 2, False)}
    assert faults() == []
