from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.club import change_club
from tournaments.models import Group, NameOrder, Night, Sitting
from tournaments.queries.kit import kit_choices, kit_of
from tournaments.queries.nights import with_results
from tournaments.queries.seasons import current_span, sittings_in, within
from tournaments.views.access import Request, desk, go_back
from tournaments.views.nights import find_night


@desk
def print_page(request: Request) -> HttpResponse:
    """Offers only what would print with something on it."""
    group, asked = request.group, request.GET.get("night", "")[:18]
    tonight = group.nights.filter(live=True).first()
    winners = Sitting.objects.filter(won=True)
    night = find_night(int(asked)) if asked.isdecimal() else _latest_played(group)
    span = current_span(group)
    context: dict[str, object] = {
        "tonight": tonight,
        "kit": kit_of(group, tonight),
        "kit_choices": kit_choices(group),
        "night": night,
        "won": night and winners.filter(visit__night=night).exists(),
        "span": span,
        "season_won": sittings_in(span).filter(won=True).exists(),
    }
    if group.drive:
        scored = with_results(group)
        context["won"] = night and scored.filter(pk=night.pk).exists()
        context["season_won"] = scored.filter(within(span)).exists()
        return render(request, "desk/drives/print.html", context)
    slugs = GAMES if group.other_games else [group.game]
    context["games"] = [(slug, GAMES[slug].title) for slug in slugs]
    return render(request, "desk/print.html", context)


@desk
@require_POST
def name_order(request: Request) -> HttpResponse:
    if request.POST.get("order") not in NameOrder.values:
        raise Refusal("Choose first name or surname.")
    order = NameOrder(request.POST["order"])
    change_club(request.group, name_order=order)
    messages.success(
        request, f"The sign-in sheet and the list for the door now print by {order.label.lower()}."
    )
    return go_back(request)


@require_POST
@desk
def choose_kit(request: Request) -> HttpResponse:
    chosen = [name for name in kit_choices(request.group) if name in request.POST.getlist("kit")]
    if not chosen:
        raise Refusal("Tick at least one sheet for the kit.")
    change_club(request.group, kit=chosen)
    messages.success(request, "The kit has those sheets from now on.")
    return redirect("print")


def _latest_played(group: Group) -> Night | None:
    return group.nights.exclude(started_at=None).first()
