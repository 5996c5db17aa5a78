"""Faults in a club: a stored outcome that its game's log doesn't give, or money astray."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Exists, F, OuterRef

from games.refusal import Refusal
from games.words import CURRENCIES
from tournaments.calc.seasons import Span
from tournaments.calc.standings import halves_beaten
from tournaments.models import Game, Group, Night, Payment, Visit
from tournaments.queries.games import Replay, load_replays
from tournaments.queries.ledger import unsettled
from tournaments.queries.money import Books, night_books
from tournaments.queries.treasury import cash_at_the_desk


@dataclass(frozen=True)
class NightAudit:
    games: list[Replay]
    books: Books

    def faults(self) -> Iterator[str]:
        night = self.books.night
        for each in self.games:
            for fault in _game_faults(each):
                yield f"{night}, table {each.game.table.number}, game {each.game.number}: {fault}"
        for fault in _money_faults(self.books):
            yield f"{night}: {fault}"


def audit_night(night: Night) -> NightAudit:
    games = Game.objects.shown().filter(table__night=night).select_related("table")
    return NightAudit(load_replays(night, games), night_books(night))


def ledger_faults() -> Iterator[str]:
    payments = Payment.objects.select_related("player")
    for each in payments.exclude(reverses=None).select_related("reverses"):
        first = each.reverses
        if first is None or first.reverses_id or _mirrored(first, -1) != _mirrored(each, 1):
            yield f"{_called(each)}: it isn't the reverse of payment {each.reverses_id}."
    for each in payments.exclude(currency__in=CURRENCIES):
        yield f"{_called(each)}: “{each.currency}” is not a currency."
    on_a_night = payments.standing().exclude(night=None).select_related("night")
    for each in on_a_night.exclude(currency=F("night__currency")):
        yield f"{_called(each)}: it isn't in the currency of {each.night}."
    for each in on_a_night.exclude(group=F("night__group")):
        yield f"{_called(each)}: it is in the books of {each.group}, but its night isn't."
    came = Visit.objects.filter(night=OuterRef("night"), player=OuterRef("player"))
    for each in on_a_night.exclude(Exists(came)):
        yield f"{_called(each)}: it is for {each.night}, when they weren't checked in."
    for group in Group.objects.all():
        yield from _report_faults(group)


def _report_faults(group: Group) -> Iterator[str]:
    """From whichever season it starts, the treasurer's report must end at the players' balances."""
    owed = Counter[str]()
    for _, amount in unsettled(group):
        owed[amount.currency] -= amount.cents
    for first_day in (None, *group.seasons.values_list("first_day", flat=True)):
        span = Span(first_day, group=group.pk)
        ends = (statement[-1][1] for statement in cash_at_the_desk(span))
        reported = Counter({each.currency: each.cents for each in ends})
        for currency in sorted({*owed, *reported}):
            if (told := reported[currency]) != owed[currency]:
                yield (
                    f"{group}, the treasurer's report ({span.dates}): the desk is owed "
                    f"{told} cents ({currency}), but the balances give {owed[currency]}."
                )


def _mirrored(payment: Payment, sign: int) -> tuple[object, ...]:
    whose = payment.player_id, payment.group_id, payment.night_id
    return *whose, payment.currency, sign * payment.cents


def _called(payment: Payment) -> str:
    return f"Payment {payment.pk}, {payment.player}"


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
    if replay.game.proposed and replay.played:
        yield "it has rounds, but is stored as not dealt."
    if replay.night.closed and not (replay.game.ending or replay.game.proposed):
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
