"""What the center's office asks for: who came."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.db.models.functions import TruncMonth

from tournaments.calc.seasons import Span
from tournaments.models import Group, Visit
from tournaments.queries.seasons import within

_HEADCOUNT = {
    "nights": Count("night", distinct=True),
    "came": Count("*"),
    "people": Count("player", distinct=True),
}


class Headcount(NamedTuple):
    nights: int
    visits: int
    people: int  # each counted once


def visits_in(span: Span) -> QuerySet[Visit]:
    return Visit.objects.filter(within(span, "night__"))


def headcount(span: Span) -> Headcount:
    return Headcount(*visits_in(span).aggregate(**_HEADCOUNT).values())


def headcount_by_month(span: Span) -> dict[date, Headcount]:
    """The latest month first."""
    months = visits_in(span).annotate(month=TruncMonth("night__date")).values_list("month")
    rows = months.annotate(**_HEADCOUNT).order_by("-month")
    return {month: Headcount(*figures) for month, *figures in rows}


class CenterAttendance(NamedTuple):
    groups: dict[str, Headcount]  # by name
    months: dict[date, Headcount]
    whole: Headcount


def center_attendance(span: Span) -> CenterAttendance | None:
    """All the groups, over the span's dates. None for a club that has only one."""
    groups = list(Group.objects.all())
    if not groups[1:]:
        return None
    by_group = {each.name: headcount(replace(span, group=each.pk)) for each in groups}
    everyone = replace(span, group=None)
    return CenterAttendance(by_group, headcount_by_month(everyone), headcount(everyone))
