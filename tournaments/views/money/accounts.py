"""One person at the desk: settling in part or in whole, and every payment they have made."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.actions import payments
from tournaments.forms.money import PartForm, balance_shown, payment_to_undo
from tournaments.models import Night, Payment, Player
from tournaments.queries.ledger import Balance, unsettled_with
from tournaments.views.access import Request, desk, go_back

NOTHING_LEFT = "{player} has nothing left to settle."


@desk
def account(request: Request, player_id: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=player_id)  # a former player may still owe or be owed
    group, form = request.group, None
    if request.method == "POST":
        shown = balance_shown(player, request.POST)
        form = PartForm(shown, request.POST)
        if pay(request, form, lambda part: payments.settle(player, group, shown.amount, part)):
            return redirect("account", player_id)
    back = (f"Back to {player}", reverse("player", args=[player_id]))
    return render_account(request, player, unsettled_with(player, group), form, back)


@desk
@require_POST
def undo_payment(request: Request, player_id: int) -> HttpResponse:
    theirs = get_object_or_404(Player, pk=player_id).payments.filter(group=request.group)
    messages.success(request, undo(payment_to_undo(request.POST, theirs)))
    return go_back(request)


def pay(request: Request, form: PartForm, action: Callable[[int], Payment | None]) -> bool:
    """False if the form has a mistake to show."""
    if not form.is_valid():
        return False
    made = action(form.cleaned_data["amount"])
    messages.success(request, str(made or NOTHING_LEFT.format(player=form.balance.player)))
    return True


def undo(payment: Payment | None) -> str:
    if payment is None:
        return "There is no payment to undo."
    payments.reverse_payments([payment])
    return str(Payment.objects.get(reverses=payment))


def render_account(
    request: Request,
    player: Player,
    left: list[Balance],
    sent: PartForm | None,
    back: tuple[str, str],
    night: Night | None = None,
) -> HttpResponse:
    """`sent` keeps its place, with what was typed, unless its amount has changed meanwhile."""
    theirs = request.group.payments.filter(player=player)
    context = {
        "player": player,
        "forms": [sent if sent and sent.balance == each else PartForm(each) for each in left],
        "history": theirs.select_related("night").reverse(),
        "last": theirs.standing().last(),
        "back": dict(zip(("title", "link"), back, strict=True)),
        "night": night,
        "step": "pay-out",
        "frame": "desk/money/base.html" if night else "desk/players/base.html",
    }
    return render(request, "desk/money/account.html", context)
