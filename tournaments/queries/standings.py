from django.db.models import Count, Q, QuerySet, Sum

from tournaments.calc.standings import Standing, Totals, rank
from tournaments.models import Night, Sitting


def totals_of(sittings: QuerySet[Sitting]) -> list[Totals]:
    """Each player's sums over these sittings, read from stored outcomes."""
    rows = (
        sittings.order_by()
        .values_list("visit__player", "visit__player__label")
        .annotate(
            games=Count("id"),
            wins=Count("id", filter=Q(won=True)),
            halves=Sum("beaten"),
            opponents=Sum("faced"),
            buy_ins=Sum("buy_in"),
            winnings=Sum("payout"),
        )
    )
    return [Totals(*row) for row in rows]


def night_standings(night: Night) -> list[Standing]:
    """Everyone who has finished a game on this night, best first."""
    return rank(totals_of(Sitting.objects.counted().filter(visit__night=night)), night.tie_break)
