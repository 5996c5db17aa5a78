"""Who may see what. A view is closed until it names the roles it is open to."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from games.refusal import Refusal
from tournaments.actions.lock import GROUP_REMOVED
from tournaments.actions.pairing import hear_from
from tournaments.calc.network import is_this_computer
from tournaments.forms.pairing import CodeForm
from tournaments.models import Club, Device, Group, Role
from tournaments.queries.devices import night_is_over_for, paired_devices, ticket_for
from tournaments.views.once import counts_once
from tournaments.views.which_group import which_group

View = TypeVar("View", bound=Callable[..., HttpResponseBase])
UNPAIRED = "unpaired"
ASK_TO_QUIT = "cardnight.ask_to_quit"  # in request.META: a function, from a laptop's own server
OVERHEARD = "This is private, so do it on the laptop itself."
MOST_BYTES_FROM_THE_HALL = 100_000  # only a desk has files or long lists to send
LARGEST_NUMBER = 2**31 - 1  # in an address; a database fails when asked for one too big for it


class Request(HttpRequest):
    device: Device  # None in a view that is open to anyone, if the device isn't paired
    club: Club  # None before the first run is done
    groups: list[Group]
    group: Group  # the one that this page is about
    htmx: HtmxDetails


def allow(*roles: str, close_by: bool = False, before_club: bool = False) -> Callable[[View], View]:
    """`close_by` is for what must not be overheard: it needs the laptop itself, or HTTPS."""

    def mark(view: View) -> View:
        vars(view).update(roles=frozenset(roles), close_by=close_by, before_club=before_club)
        return view

    return mark


def desk(view: View) -> View:
    return allow(Role.DESK)(cast(View, counts_once(view)))


anyone = allow(*Role, UNPAIRED, before_club=True)


def same_for_all(view: View) -> View:
    """For a page with nothing of the club's in it, which a browser may therefore keep."""
    vars(view).update(same_for_all=True)
    return anyone(view)


def is_close_by(request: HttpRequest) -> bool:
    return request.is_secure() or is_this_computer(request.META["REMOTE_ADDR"])


def can_quit(request: HttpRequest) -> bool:
    return bool(request.META.get(ASK_TO_QUIT)) and is_close_by(request)


def go_to(request: Request, to: str, *args: object) -> HttpResponse:
    """A redirect that moves the whole page, even from inside an htmx fragment."""
    response = redirect(to, *args)
    return HttpResponseClientRedirect(response.url) if request.htmx else response


def go_back(request: Request, otherwise: str = "/") -> HttpResponse:
    page = request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(page, request.get_host())
    return go_to(request, page if ours else otherwise)


def refuse(request: HttpRequest, sentence: str, status: int = 403) -> HttpResponse:
    return render(request, "refused.html", {"sentence": sentence}, status=status)


def ask_for_code(
    request: HttpRequest, form: CodeForm | None = None, sentence: str = "", status: int = 200
) -> HttpResponse:
    context = {"form": form or CodeForm(), "sentence": sentence}
    context["ticket"] = ticket_for(request.session.get("device", ""))
    return render(request, "pairing/unpaired.html", context, status=status)


class Access(MiddlewareMixin):
    def process_view(
        self, request: Request, view: Any, _: object, parts: dict[str, object]
    ) -> HttpResponse | None:
        timezone.deactivate()
        if getattr(view, "same_for_all", False):  # reading the session would add Vary: Cookie
            return None
        device = _device(request)
        request.device = cast(Device, device)
        request.club = cast(Club, None)
        if (device.role if device else UNPAIRED) not in getattr(view, "roles", ()):
            return _turn_away(request, device)
        if any(isinstance(part, int) and part > LARGEST_NUMBER for part in parts.values()):
            raise Http404
        if not (device and device.role == Role.DESK) and _is_large(request):
            most = MOST_BYTES_FROM_THE_HALL // 1000
            return refuse(request, f"That is too much to send. The limit is {most} KB.", 413)
        if device is None:
            return None
        if view.close_by and not is_close_by(request):
            return refuse(request, OVERHEARD)
        if device.clubs_own and device.silent:  # a new cookie each week, so that it never runs out
            request.session.modified = True
        hear_from(device)
        request.groups = list(Group.objects.select_related("club"))
        if not request.groups:
            return None if view.before_club else go_to(request, "first-run")
        request.club = request.groups[0].club
        timezone.activate(request.club.zone)
        if (group := which_group(request, request.groups, parts)) is None:
            return refuse(request, GROUP_REMOVED, 409)
        request.group = group
        return None

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        if request.method != "POST":
            return refuse(request, str(error), 409)
        messages.error(request, str(error))
        return go_back(request)

    def process_response(self, request: Request, response: HttpResponse) -> HttpResponse:
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)  # so that Back never shows a game as it used to be
        return response


def club_context(request: HttpRequest) -> dict[str, Any]:
    club, device = getattr(request, "club", None), getattr(request, "device", None)
    group, groups = getattr(request, "group", None), getattr(request, "groups", [])
    about = {"club": club, "group": group, "several_groups": groups if groups[1:] else []}
    about["can_quit"] = lambda: can_quit(request)  # worked out only by a page that asks
    return about | {"device": device, "club_tag": settings.CLUB_TAG}


def _device(request: Request) -> Device | None:
    if not (key := request.session.get("device")):
        return None
    return paired_devices().filter(key=key).first()


def _is_large(request: Request) -> bool:
    length = request.META.get("CONTENT_LENGTH", "")
    return length.isdecimal() and int(length) > MOST_BYTES_FROM_THE_HALL


def _turn_away(request: Request, device: Device | None) -> HttpResponse:
    if device is None:
        if night_is_over_for(request.session.get("device", "")):
            context = {"ticket": ticket_for(request.session["device"])}
            return render(request, "pairing/night-over.html", context, status=403)
        return ask_for_code(request, status=403)
    return refuse(request, f"That page isn't open to this device ({device}).")
