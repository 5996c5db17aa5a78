"""Standings for any span of nights, summed by the database from stored outcomes."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta

from django.db.models import Count, Exists, IntegerField, Max, OuterRef, Q, QuerySet, Sum
from django.db.models.functions import Cast

from games.catalogue import POINTS
from tournaments.calc.rankings import ByWins
from tournaments.calc.seasons import SeasonStandings, Span, Sums, best_of, season_rows
from tournaments.calc.standings import Standing, Totals, rank
from tournaments.models import Group, Money, Night, Player, Season, Sitting, Visit
from tournaments.queries.drive_seasons import drive_season


def span_of(season: Season) -> Span:
    return Span(
        season.first_day,
        season.last_day,
        best_nights=season.best_nights,
        name=season.name,
        tie_break=season.tie_break,
        least_nights=season.least_nights,
        group=season.group_id,
    )


def current_season(seasons: Iterable[Season], today: date) -> Season | None:
    """The one now running that began last, or else the last to have ended."""
    begun = (season for season in seasons if season.first_day <= today)
    return max(begun, key=lambda each: (min(each.last_day, today), each.first_day), default=None)


def current_span(group: Group) -> Span:
    """The current season, or all time in a group that keeps none."""
    season = current_season(group.seasons.all(), group.club.today())
    return span_of(season) if season else Span(group=group.pk)


def within(span: Span, night: str = "") -> Q:
    """The span's group and dates. `night` is the path to the night, such as "visit__night__"."""
    ends = {f"{night}date__gte": span.first_day, f"{night}date__lte": span.last_day}
    limits = {f"{night}group": span.group, **ends}
    return Q(**{lookup: limit for lookup, limit in limits.items() if limit})


def currencies_in(span: Span) -> list[str]:
    """Those that the span's nights were played for, the latest first."""
    nights = Night.objects.filter(within(span)).exclude(money=Money.NONE)
    used = nights.values_list("currency").annotate(last=Max("date")).order_by("-last", "currency")
    return [currency for currency, _ in used]


def sittings_in(span: Span) -> QuerySet[Sitting]:
    sittings = Sitting.objects.counted().filter(within(span, "visit__night__")).order_by()
    return sittings.filter(game__slug=span.game) if span.game else sittings


def season_standings(span: Span, tie_break: bool) -> SeasonStandings:
    """Best first, with each player's place before the week of the span's latest night."""
    if drives := list(Night.objects.filter(within(span), game=POINTS)):
        return drive_season(span, drives)
    tie_break = tie_break if span.tie_break is None else span.tie_break
    played = Exists(sittings_in(Span(game=span.game)).filter(visit__night=OuterRef("pk")))
    days = list(Night.objects.filter(within(span), played).values_list("date", flat=True))
    if not days:
        return SeasonStandings(span, [], 0, None, ByWins(tie_break))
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
    so_far = before | {
        player: best_of(earlier.get(player, []) + nights, span.best_nights)
        for player, nights in latest.items()
    }
    rows = season_rows(ranked(so_far), ranked(before), so_far)
    ranking = ByWins(tie_break, best_nights=span.best_nights)
    return SeasonStandings(span, rows, len(days), since, ranking)


def _sums(sittings: QuerySet[Sitting], span: Span) -> dict[int, list[Sums]]:
    """Each player's sums: one for the whole span, or one a night where only the best count."""
    groups = ("visit__player", "visit") if span.best_nights else ("visit__player",)
    rows = sittings.values_list(*groups).annotate(
        nights=Count("visit", distinct=True),
        games=Count("*"),
        wins=Sum(Cast("won", IntegerField())),
        halves=Sum("beaten"),
        opponents=Sum("faced"),
    )
    sums = defaultdict(list)
    for row in rows:
        sums[row[0]].append(Sums._make(row[len(groups) :]))
    return sums
