"""What the screens of a night share."""

from django.db.models import QuerySet, Sum
from django.http import Http404, HttpRequest, HttpResponse

from tournaments.models import Night
from tournaments.queries.prepared import prepared

_night = prepared(lambda pk: Night.objects.filter(pk=pk))


@prepared
def _versions(night_id: int) -> "QuerySet[Night, tuple[int, ...]]":
    night = Night.objects.filter(pk=night_id).order_by()
    return night.values_list("version").annotate(Sum("tables__version"))


def find_night(night_id: int) -> Night:
    for night in _night(night_id):
        return night
    raise Http404


def night_stamp(night_id: int) -> str:
    """Changes whenever anything in the night does. Read it before what it stands for."""
    return "".join(f"{night_id}-{version}-{tables}" for version, tables in _versions(night_id))


def unchanged(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """The answer to a poll that already has this stamp."""
    return HttpResponse(status=204) if request.GET.get("since") == stamp else None
