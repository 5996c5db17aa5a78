"""What the screens of a night share."""

from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from tournaments.models import Night


def find_night(night_id: int) -> Night:
    return get_object_or_404(Night, pk=night_id)


def night_stamp(night_id: int) -> str:
    """Changes whenever anything in the night does. Read it before what it stands for."""
    night = Night.objects.filter(pk=night_id).order_by()
    found = night.values_list("version").annotate(Sum("tables__version"))
    return "".join(f"{night_id}-{version}-{tables}" for version, tables in found)


def unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The answer to a poll that already has this stamp."""
    return HttpResponse(status=204) if request.GET.get("since") == stamp else None
