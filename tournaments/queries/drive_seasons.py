"""Standings over a span of drives."""

from collections import defaultdict
from datetime import timedelta

from tournaments.calc.drives.seasons import season_scores
from tournaments.calc.drives.standings import Score
from tournaments.calc.rankings import ByScore
from tournaments.calc.seasons import SeasonRow, SeasonStandings, Span
from tournaments.calc.standings import Totals
from tournaments.models import Night, Visit
from tournaments.queries.drive_scores import scores_of


def drive_season(span: Span, nights: list[Night]) -> SeasonStandings:
    """`nights` are the span's drives, the latest first. The latest played says how to rank."""
    scores = scores_of(nights)
    visits = Visit.objects.filter(night__in=nights).order_by("player__key")
    rows = visits.values_list("pk", "night", "player", "player__label")
    results = [(night, player, scores[pk]) for pk, night, player, _ in rows if pk in scores]
    labels, scored = {row[2]: row[3] for row in rows}, {night for night, _, _ in results}
    played = [night for night in nights if night.pk in scored]
    latest = (played or nights)[0]
    drive, monday = latest.drive, latest.date - timedelta(latest.date.weekday())
    assert drive
    earlier = [night for night in played if night.date < monday]

    def nights_of_each(among: list[Night]) -> dict[int, list[Score]]:
        counted, each = {night.pk for night in among}, defaultdict(list)
        for night, player, score in results:
            if night in counted:
                each[player].append(score)
        return each

    so_far, ways = nights_of_each(played), (span.best_nights, span.least_nights)
    now = season_scores(drive, so_far, len(played), *ways)
    before = season_scores(drive, nights_of_each(earlier), len(earlier), *ways)
    lines = []
    for player, (rank, score) in now.items():
        games = sum(night.games for night in so_far[player])
        totals = Totals(player, labels[player], games, score=score)
        was = before[player][0] if player in before else None
        lines.append(SeasonRow(rank, totals, len(so_far[player]), was))
    since = earlier[0].date if earlier else None
    ranking = ByScore(drive, best_nights=span.best_nights, least_nights=span.least_nights)
    return SeasonStandings(span, lines, len(played), since, ranking)
