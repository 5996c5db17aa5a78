"""What the screens of a night share."""

from zlib import crc32

from django.db.models import Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.models import Night
from tournaments.queries.overview import tablet_contacts


def find_night(night_id: int) -> Night:
    return get_object_or_404(Night, pk=night_id)


def night_with_stamp(night_id: int) -> tuple[Night, str]:
    """The stamp changes whenever anything in the night does. Read it before what it stands for."""
    night = find_night(night_id)
    tables = night.tables.aggregate(versions=Sum("version"))
    return night, f"{night_id}-{night.version}-{tables['versions']}"


def stamp_with_tablets(night_id: int) -> tuple[Night, str]:
    """For a screen that shows when a tablet falls silent, which writes nothing."""
    night, stamp = night_with_stamp(night_id)
    return night, f"{stamp}-{crc32(repr(sorted(tablet_contacts(night).items())).encode())}"


def night_stamp(night_id: int) -> str:
    """Blank for a night that has been removed."""
    try:
        return night_with_stamp(night_id)[1]
    except Http404:
        return ""


def unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The answer to a poll that already has this stamp."""
    return HttpResponse(status=204) if request.GET.get("since") == stamp else None
