from django.db.models import Count, Q, QuerySet, Sum

from tournaments.calc.standings import Standing, Totals, rank
from tournaments.models import Game, Night, Sitting

# Over sittings, in the order of the figures in Totals.
SUMS = {
    "games": Count("id"),
    "wins": Count("id", filter=Q(won=True)),
    "halves": Sum("beaten"),
    "opponents": Sum("faced"),
    "buy_ins": Sum("buy_in"),
    "winnings": Sum("payout"),
}


def totals_of(sittings: QuerySet[Sitting]) -> list[Totals]:
    """Each player's sums over these sittings, read from stored outcomes."""
    rows = sittings.order_by().values_list("visit__player", "visit__player__label")
    return [Totals(*row) for row in rows.annotate(**SUMS)]


def night_standings(night: Night) -> list[Standing]:
    """Everyone who has finished a game on this night, best first."""
    return rank(totals_of(Sitting.objects.counted().filter(visit__night=night)), night.tie_break)


def champions(night: Night) -> list[str]:
    """Who won the night's final, if one has been played to a win."""
    finals = Game.objects.filter(table__night=night, final=True, sittings__won=True)
    winners = Sitting.objects.filter(game__in=finals.order_by("-ended_at")[:1], won=True)
    return list(winners.values_list("visit__player__label", flat=True))
