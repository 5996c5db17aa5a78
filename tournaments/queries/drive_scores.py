"""What each person scored in a drive, summed by the database from stored outcomes."""

from collections import Counter
from collections.abc import Iterable

from django.db.models import Count, IntegerField, Max, Min, Q, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from games.outcome import Ending
from tournaments.calc.drives.standings import Played, Score, score
from tournaments.models import Night, Sitting, Visit


def tally(name: str) -> Cast:
    return Cast(KT(f"tallies__{name}"), IntegerField())


def scores_of(nights: Iterable[Night]) -> dict[int, Score]:
    """By visit, in order of arrival, for those with anything to their name. Other nights give none.

    A bye counts once some table has finished that game, and a canceled game counts as a bye.
    """
    drives = {night.pk: drive for night in nights if (drive := night.drive)}
    if not drives:
        return {}
    sittings = Sitting.objects.filter(visit__night__in=drives).order_by()
    rows = sittings.counted().values_list("visit", "visit__night")
    sums = rows.annotate(
        games=Count("id"),
        wins=Count("id", filter=Q(won=True)),
        points=Sum(tally("points")),
        against=Sum(tally("against")),
        counted=Sum(tally("count")),
        highest=Max(tally("points")),
        lowest=Min(tally("points")),
        latest=Max("game__number"),
    )
    played, reached = {}, dict.fromkeys(drives, 0)
    for visit, night, games, wins, points, against, counted, highest, lowest, latest in sums:
        best = lowest if drives[night].low_wins else highest
        played[visit] = Played(games, wins, points, against, counted, best)
        reached[night] = max(reached[night], latest)
    canceled = sittings.filter(game__ending=Ending.CANCELLED)
    excused = Counter(
        visit
        for visit, night, number in canceled.values_list("visit", "visit__night", "game__number")
        if number <= reached[night]
    )

    scores = {}
    for each in Visit.objects.filter(night__in=drives).order_by("pk"):
        drive = drives[each.night_id]
        card = each.card if drive.totals_only else each.card[: reached[each.night_id]]
        byes = 0 if drive.totals_only else excused[each.pk] + sum(p.bye for p in card if p)
        if byes or each.pk in played or each.card_total is not None:
            scores[each.pk] = score(
                drive,
                played.get(each.pk, Played()),
                byes=byes,
                missed=None in card,
                card_total=each.card_total,
                card_count=each.card_count,
            )
    return scores
