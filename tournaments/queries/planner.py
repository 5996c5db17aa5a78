"""What a size of table means for the evening."""

from dataclasses import dataclass
from datetime import date, datetime, time
from statistics import median

from django.db.models import Count

from games.catalogue import GAMES
from games.length import most_rounds, rounds_a_game, seconds_a_round
from games.outcome import Ending
from games.state import AnyState
from games.words import count
from tournaments.models import Game, Group

BETWEEN_GAMES = 120  # seconds, to pay up and lay out again
RECENT_GAMES = 60
ENOUGH_GAMES = 3
# A round this many times quicker or slower than the guess was typed in afterwards, or left open.
BEYOND_BELIEF = 6


@dataclass(frozen=True)
class Forecast:
    kind: type[AnyState]
    players: int
    rounds: float
    games: float
    ends_at: time
    guessed: bool
    chairs: int

    def __str__(self) -> str:
        tables = f"Tables of {self.players}"
        if self.players < self.chairs:
            tables = f"Tables of {self.players}, the most for {self.kind.title}"
        end = f"{self.ends_at.hour % 12 or 12}:{self.ends_at.minute:02}"
        games = count(round(self.games), "game")
        line = f"{tables}: {self._length} a game, about {games} by {end}."
        if self.games < 1:
            line = f"{tables}: {self._length} a game, probably not a whole game by {end}."
        guess = "The pace is a guess until some games are recorded."
        return f"{line} {guess}" if self.guessed else line

    @property
    def _length(self) -> str:
        if self.kind.one_deal:
            return "one deal"
        about = "at least" if self.rounds >= most_rounds(self.kind) else "about"
        return f"{about} {count(round(self.rounds), self.kind.round_word)}"


def forecast(group: Group, slug: str, chairs: int) -> Forecast:
    """Chairs beyond what the game can seat stay empty, so it plans for the nearest size."""
    kind = GAMES[slug]
    rules = kind.rules_type.read(group.rules(slug))
    sizes = kind.sizes(rules)
    players = min(max(chairs, sizes[0]), sizes[-1])
    rounds, pace = rounds_a_game(kind, rules, players), _recorded_pace(kind, players)
    a_game = rounds * seconds_a_round(kind, players) * (pace or 1) + BETWEEN_GAMES
    games = (_seconds_of_play(group) + BETWEEN_GAMES) / a_game
    return Forecast(
        kind, players, rounds, games, group.ends_at, guessed=pace is None, chairs=chairs
    )


def _seconds_of_play(group: Group) -> int:
    """Also where play runs past midnight."""
    start, end = (datetime.combine(date.min, each) for each in (group.starts_at, group.ends_at))
    return (end - start).seconds


def _recorded_pace(kind: type[AnyState], players: int) -> float | None:
    """How many times the guess a round takes at this club: at this size of table, if it's known."""
    played = Game.objects.filter(slug=kind.slug, ending=Ending.PLAYED_OUT, rounds__gt=0)
    recent = Game.objects.filter(pk__in=played.order_by("-id")[:RECENT_GAMES])
    times = recent.values_list("id", "started_at", "ended_at", "rounds").annotate(Count("sittings"))
    everywhere, at_this_size = [], []
    for _, started, ended, rounds, size in times:
        guess = seconds_a_round(kind, size) * (1 if kind.one_deal else rounds)
        pace = (ended - started).total_seconds() / guess if ended else 0
        if 1 / BEYOND_BELIEF <= pace <= BEYOND_BELIEF:
            everywhere.append(pace)
            if size == players:
                at_this_size.append(pace)
    return next((median(p) for p in (at_this_size, everywhere) if len(p) >= ENOUGH_GAMES), None)
