"""Who may see what. A view is closed until it names the roles it is open to."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from games.refusal import Refusal
from tournaments.actions.pairing import hear_from
from tournaments.calc.network import is_this_computer
from tournaments.forms.pairing import CodeForm
from tournaments.models import Club, Device, Role
from tournaments.queries.devices import night_is_over_for, paired_device
from tournaments.queries.prepared import prepared

View = TypeVar("View", bound=Callable[..., HttpResponseBase])
UNPAIRED = "unpaired"
OVERHEARD = "Do this on the laptop itself. Wi-Fi can be overheard."
MOST_BYTES_FROM_THE_HALL = 100_000  # only a desk has files or long lists to send


class Request(HttpRequest):
    device: Device  # None in a view that is open to anyone, if the device isn't paired
    club: Club  # None before the first run is done
    htmx: HtmxDetails


def allow(*roles: str, close_by: bool = False, before_club: bool = False) -> Callable[[View], View]:
    """`close_by` is for what must not be overheard: it needs the laptop itself, or HTTPS."""

    def mark(view: View) -> View:
        vars(view).update(roles=frozenset(roles), close_by=close_by, before_club=before_club)
        return view

    return mark


desk = allow(Role.DESK)
anyone = allow(*Role, UNPAIRED, before_club=True)


def is_close_by(request: HttpRequest) -> bool:
    return request.is_secure() or is_this_computer(request.META["REMOTE_ADDR"])


def go_to(request: Request, to: str, *args: object) -> HttpResponse:
    """A redirect that moves the whole page, even from inside an htmx fragment."""
    response = redirect(to, *args)
    return HttpResponseClientRedirect(response.url) if request.htmx else response


def go_back(request: Request) -> HttpResponse:
    page = request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return go_to(request, page if ours else "/")


def refuse(request: HttpRequest, sentence: str, status: int = 403) -> HttpResponse:
    return render(request, "refused.html", {"sentence": sentence}, status=status)


def ask_for_code(
    request: HttpRequest, form: CodeForm | None = None, sentence: str = "", status: int = 200
) -> HttpResponse:
    context = {"form": form or CodeForm(), "sentence": sentence}
    return render(request, "pairing/unpaired.html", context, status=status)


class Access(MiddlewareMixin):
    def process_view(self, request: Request, view: Any, *_: object) -> HttpResponse | None:
        timezone.deactivate()
        device = _device(request)
        request.device = cast(Device, device)
        request.club = cast(Club, None)
        if (device.role if device else UNPAIRED) not in getattr(view, "roles", ()):
            return _turn_away(request, device)
        if not (device and device.role == Role.DESK) and _is_large(request):
            most = MOST_BYTES_FROM_THE_HALL // 1000
            return refuse(request, f"That is too much to send. The limit is {most} KB.", 413)
        if device is None:
            return None
        if view.close_by and not is_close_by(request):
            return refuse(request, OVERHEARD)
        hear_from(device)
        # A round never needs the club, and a poll mostly ends before it does.
        if device.role == Role.TABLE or "since" in request.GET:
            request.club = cast(Club, SimpleLazyObject(_club))
            return None
        request.club = cast(Club, _club())
        return None if request.club or view.before_club else go_to(request, "first-run")

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        if request.method == "GET" and "since" in request.GET:
            # A poll read half of a change. The next will see it whole.
            return HttpResponse(status=204)
        if request.method != "POST":
            return refuse(request, str(error), 409)
        messages.error(request, str(error))
        return go_back(request)

    def process_response(self, request: Request, response: HttpResponse) -> HttpResponse:
        add_never_cache_headers(response)  # so that Back never shows a game as it used to be
        return response


def club_context(request: HttpRequest) -> dict[str, Any]:
    club = getattr(request, "club", None)
    device = getattr(request, "device", None)
    if not (device and device.role == Role.TABLE):  # a table's screens show no times
        club = club or None  # which loads a poll's club, and so sets its time zone
    return {"club": club, "device": device, "club_tag": settings.CLUB_TAG}


def _device(request: Request) -> Device | None:
    if not (key := request.session.get("device")):
        return None
    return paired_device(key)


def _is_large(request: Request) -> bool:
    length = request.META.get("CONTENT_LENGTH", "")
    return length.isdecimal() and int(length) > MOST_BYTES_FROM_THE_HALL


_clubs = prepared(Club.objects.all)


def _club() -> Club | None:
    if club := next(iter(_clubs()), None):
        timezone.activate(club.zone)
    return club


def _turn_away(request: Request, device: Device | None) -> HttpResponse:
    if device is None:
        if night_is_over_for(request.session.get("device", "")):
            return render(request, "pairing/night-over.html", status=403)
        return ask_for_code(request, status=403)
    return refuse(request, f"That page isn't open to this device ({device}).")
