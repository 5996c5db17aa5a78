"""What the screens of a night share."""

from django.db.models import Sum
from django.http import Http404, HttpRequest, HttpResponse

from tournaments.models import Night
from tournaments.queries.prepared import prepared

_night = prepared(lambda pk: Night.objects.filter(pk=pk))
_stamped = prepared(
    lambda pk: Night.objects.filter(pk=pk).order_by().annotate(redraws=Sum("tables__version"))
)


def find_night(night_id: int) -> Night:
    for night in _night(night_id):
        return night
    raise Http404


def night_with_stamp(night_id: int) -> tuple[Night, str]:
    """The stamp changes whenever anything in the night does. Read it before what it stands for."""
    for night in _stamped(night_id):
        return night, f"{night_id}-{night.version}-{night.redraws}"
    raise Http404


def night_stamp(night_id: int) -> str:
    """Blank for a night that has been removed."""
    try:
        return night_with_stamp(night_id)[1]
    except Http404:
        return ""


def unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The answer to a poll that already has this stamp."""
    return HttpResponse(status=204) if request.GET.get("since") == stamp else None
