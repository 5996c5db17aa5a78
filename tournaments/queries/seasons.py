"""Standings for any span of nights, summed by the database from stored outcomes."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from django.db.models import Count, Exists, IntegerField, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import Cast

from tournaments.calc.seasons import SeasonStandings, Span, Sums, best_of, season_rows
from tournaments.calc.standings import Standing, Totals, rank
from tournaments.models import Night, Player, Season, Sitting, Visit


def span_of(season: Season, game: str = "") -> Span:
    return Span(season.first_day, season.last_day, game, season.best_nights, season.name)


def current_season(seasons: Iterable[Season], today: date) -> Season | None:
    """The one now running that began last, or else the last to have ended."""
    begun = (season for season in seasons if season.first_day <= today)
    return max(begun, key=lambda each: (min(each.last_day, today), each.first_day), default=None)


def current_span(today: date) -> Span:
    """The current season, or all time in a club that keeps none."""
    season = current_season(Season.objects.all(), today)
    return span_of(season) if season else Span()


def within(span: Span, night: str = "") -> Q:
    """A filter on the span's dates. `night` is the path to the night, such as "visit__night__"."""
    ends = {f"{night}date__gte": span.first_day, f"{night}date__lte": span.last_day}
    return Q(**{lookup: end for lookup, end in ends.items() if end})


def sittings_in(span: Span) -> QuerySet[Sitting]:
    sittings = Sitting.objects.counted().filter(within(span, "visit__night__")).order_by()
    return sittings.filter(game__slug=span.game) if span.game else sittings


def season_standings(span: Span, tie_break: bool) -> SeasonStandings:
    """Best first, with each player's place before the week of the span's latest night."""
    played = Exists(sittings_in(Span(game=span.game)).filter(visit__night=OuterRef("pk")))
    days = list(Night.objects.filter(within(span), played).values_list("date", flat=True))
    if not days:
        return SeasonStandings(span, [], 0, None, tie_break)
    monday = days[0] - timedelta(days[0].weekday())
    since = next((day for day in days if day < monday), None)
    # By visit and not by date, which would look up a night for each of ten years' visits.
    this_week = Q(visit__in=Visit.objects.filter(within(span, "night__"), night__date__gte=monday))
    earlier = _sums(sittings_in(span).exclude(this_week), span)
    latest = _sums(sittings_in(Span(game=span.game)).filter(this_week), span)
    labels = dict(Player.objects.order_by().values_list("id", "label"))

    def ranked(sums: dict[int, Sums]) -> list[Standing]:
        return rank((Totals(p, labels[p], *each[1:]) for p, each in sums.items()), tie_break)

    before = {player: best_of(nights, span.best_nights) for player, nights in earlier.items()}
    now = before | {
        player: best_of(earlier.get(player, []) + nights, span.best_nights)
        for player, nights in latest.items()
    }
    rows = season_rows(ranked(now), ranked(before), now)
    return SeasonStandings(span, rows, len(days), since, tie_break)


def _sums(sittings: QuerySet[Sitting], span: Span) -> dict[int, list[Sums]]:
    """Each player's sums: one for the whole span, or one a night where only the best count."""
    groups = ("visit__player", "visit") if span.best_nights else ("visit__player",)
    rows = sittings.values_list(*groups).annotate(
        nights=Count("visit", distinct=True),
        games=Count("*"),
        wins=Sum(Cast("won", IntegerField())),
        halves=Sum("beaten"),
        opponents=Sum("faced"),
        buy_ins=Sum("buy_in"),
        winnings=Sum("payout"),
    )
    sums = defaultdict(list)
    for row in rows:
        sums[row[0]].append(Sums._make(row[len(groups) :]))
    return sums
