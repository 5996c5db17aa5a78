"""Ticking people off a night's list as they pay or collect at the desk."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.actions import payments
from tournaments.calc.cash import Amount
from tournaments.forms.money import PartForm, amount_shown, payment_to_undo
from tournaments.models import Payment, Visit
from tournaments.queries.ledger import Balance
from tournaments.queries.payout import Payout
from tournaments.views.access import Request, desk
from tournaments.views.money.accounts import NOTHING_LEFT, pay, render_account, undo
from tournaments.views.money.pay_out import render_money_page
from tournaments.views.nights import find_night


@desk
def settle_up(request: Request, night_id: int) -> HttpResponse:
    """With htmx a tick is answered in place, so that a long list stays where it was scrolled to."""
    ticked = request.htmx and "since" not in request.GET
    said = [str(each) for each in messages.get_messages(request)] if ticked else []
    return render_money_page(request, night_id, "settle-up.html", "dues.html", said=said[-1:])


@desk
def tick(request: Request, night_id: int, visit_id: int) -> HttpResponse:
    """The list's button posts the whole amount. The person's own page may post part of it."""
    visit = _visit(night_id, visit_id)
    if request.method != "POST":
        return _render_person(request, visit)
    shown = Amount(amount_shown(request.POST), visit.night.currency)
    if "amount" not in request.POST:
        made = payments.tick_off(visit, shown.cents)
        return _done(request, night_id, str(made or NOTHING_LEFT.format(player=visit.player)))
    form = PartForm(Balance(visit.player, shown), request.POST)
    if pay(request, form, lambda part: payments.tick_off(visit, shown.cents, part)):
        return redirect("settle-up", night_id)
    return _render_person(request, visit, form)


@desk
@require_POST
def untick(request: Request, night_id: int, visit_id: int) -> HttpResponse:
    visit = _visit(night_id, visit_id)
    theirs = Payment.objects.filter(night=night_id, player=visit.player)
    return _done(request, night_id, undo(payment_to_undo(request.POST, theirs)))


@desk
@require_POST
def tick_all(request: Request, night_id: int) -> HttpResponse:
    payments.tick_off_everyone(find_night(night_id), amount_shown(request.POST))
    return _done(request, night_id, "Everyone is ticked off.")


@desk
@require_POST
def tick_prizes(request: Request, night_id: int) -> HttpResponse:
    payments.tick_off_prizes(find_night(night_id))
    messages.success(request, "The prizes are ticked off as handed out.")
    return redirect("pay-out", night_id)


def _visit(night_id: int, visit_id: int) -> Visit:
    return get_object_or_404(Visit, night=night_id, pk=visit_id)


def _render_person(request: Request, visit: Visit, sent: PartForm | None = None) -> HttpResponse:
    night = visit.night
    theirs = (due for due in Payout(night).waiting if due.account.visit == visit.pk)
    left = [Balance(visit.player, Amount(due.left, night.currency)) for due in theirs]
    back = ("Back to Settle up", reverse("settle-up", args=[night.pk]))
    return render_account(request, visit.player, left, sent, back, night=night)


def _done(request: Request, night_id: int, sentence: str) -> HttpResponse:
    messages.success(request, sentence)
    return redirect("settle-up", night_id)
