from collections import defaultdict
from collections.abc import Collection

from django.db.models import Count, Max, Min, Q, QuerySet, Sum

from games.outcome import Ending
from tournaments.calc.names import by_name
from tournaments.calc.rankings import ByScore, ByWins, Ranking
from tournaments.calc.standings import Standing, Totals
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
    return rankings_of([night])[night.pk].rank(night_totals(night))


def night_totals(night: Night) -> list[Totals]:
    return totals_of(Sitting.objects.counted().filter(visit__night=night))


def rankings_of(nights: Collection[Night]) -> dict[int, Ranking]:
    """How each night ranks, given the games it has had, by the night's id."""
    games = Game.objects.filter(table__night__in=nights)
    mixed = mixed_nights(games) if any(night.tie_break for night in nights) else set()
    finals: dict[int, dict[int, int]] = defaultdict(dict)
    played = Sitting.objects.counted().filter(game__in=games.filter(final=True)).order_by()
    for night, player, place in played.values_list("visit__night", "visit__player", "place"):
        finals[night][player] = place or 0
    return {
        night.pk: ByScore(night.drive)
        if night.drive
        else ByWins(night.tie_break, night.pk in mixed, finals[night.pk], night.old_ranking)
        for night in nights
    }


def mixed_nights(games: QuerySet[Game]) -> set[int]:
    """Those on which some of these games recorded rounds, and others only a winner."""
    with_a_result = games.filter(
        Q(ending=Ending.PLAYED_OUT) | Q(ending=Ending.STOPPED, rounds__gt=0)
    )
    nights = with_a_result.order_by().values_list("table__night")
    rounds = nights.annotate(fewest=Min("rounds"), most=Max("rounds"))
    return {night for night, fewest, most in rounds if most and not fewest}


def champions(night: Night) -> list[str]:
    """Who won the night's final, if one has been played to a win."""
    finals = Game.objects.filter(table__night=night, final=True, sittings__won=True)
    winners = Sitting.objects.filter(game__in=finals.order_by("-ended_at")[:1], won=True)
    return by_name(winners.values_list("visit__player__label", flat=True))
