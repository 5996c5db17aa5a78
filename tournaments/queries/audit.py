"""Faults in a night: a stored outcome that its game's log doesn't give, or money astray."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.refusal import Refusal
from tournaments.calc.standings import halves_beaten
from tournaments.models import Game, Night
from tournaments.queries.games import Replay, replays
from tournaments.queries.money import Books, night_books


@dataclass(frozen=True)
class Evidence:
    games: list[Replay]
    books: Books

    def faults(self) -> Iterator[str]:
        night = self.books.night
        for each in self.games:
            for fault in _game_faults(each):
                yield f"{night}, table {each.game.table.number}, game {each.game.number}: {fault}"
        for fault in _money_faults(self.books):
            yield f"{night}: {fault}"


def gather(night: Night) -> Evidence:
    games = Game.objects.filter(table__night=night).select_related("table")
    return Evidence(replays(night, games), night_books(night))


def _game_faults(replay: Replay) -> Iterator[str]:
    try:
        misfits, comparisons = replay.misfits, list(_comparisons(replay))
    except (Refusal, LookupError, ValueError, TypeError) as error:
        yield f"its log can't be replayed ({error})."
        return
    if [line.number for line in replay.lines] != list(range(1, len(replay.lines) + 1)):
        yield "a line is missing from its log."
    for misfit in misfits:
        yield f"line {misfit.line} of its log breaks the rules. {misfit.why}"
    if replay.night.closed and not replay.game.over:
        yield "it is unfinished, though the night is closed."
    for what, stored, replayed in comparisons:
        if stored != replayed:
            yield f"{what} is stored as {stored!r}, but the log gives {replayed!r}."


def _comparisons(replay: Replay) -> Iterator[tuple[str, object, object]]:
    game, state, outcome = replay.game, replay.state, replay.state.outcome
    yield "the ending", game.ending, outcome.ending.value if outcome else ""
    yield "the number of rounds", game.rounds, state.rounds if outcome else 0
    yield "the center's share", game.centre, outcome.centre if outcome else 0
    places = outcome.places if outcome else {}
    beaten = halves_beaten(places)
    for slot, sitting in replay.by_slot.items():
        expected = {
            "buy_in": game.rules["coin"] * game.rules["coins"],
            "place": places.get(slot),
            "won": bool(outcome and slot in outcome.winners),
            "payout": outcome.payouts.get(slot, 0) if outcome else 0,
            "faced": max(len(places) - 1, 0),
            "beaten": beaten.get(slot, 0),
            "tallies": dict(outcome.tallies.get(slot, {})) if outcome else {},
        }
        for field, value in expected.items():
            yield f"“{field}” for {sitting.visit.player}", getattr(sitting, field), value


def _money_faults(books: Books) -> Iterator[str]:
    if books.money_in != books.money_out:
        yield f"{books.money_in} cents came in, but {books.money_out} went out."
    prizes = {account.visit: account.prize for account in books.accounts if account.prize}
    if prizes != {visit: cents for visit, cents in books.earned_prizes().items() if cents}:
        yield "the prizes aren't those that the standings call for."
