"""Where a tablet sends its taps."""

from django.http import HttpResponse, QueryDict
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST

from games.entries import Winner
from games.refusal import Refusal
from tournaments.actions import outboxes
from tournaments.actions.games import play_straight_on
from tournaments.actions.outboxes import Outbox, Undeliverable
from tournaments.actions.pairing import hear_from
from tournaments.forms.outboxes import read_outbox
from tournaments.models import Club, Device, Role, Table
from tournaments.queries.devices import device_with, paired_devices
from tournaments.queries.games import latest_replay
from tournaments.views.access import Request, anyone, refuse
from tournaments.views.table.refusals import render_refusal
from tournaments.views.table.screen import SAVED, render_game


@anyone
@csrf_exempt  # the ticket stands for the cookie, and another site has no more got it than a token
@require_POST
@gzip_page
def deliver(request: Request) -> HttpResponse:
    device = device_with(request.POST.get("ticket", ""))
    if device is None:
        return refuse(request, "This device isn't connected to tonight's games.")
    if device.role == Role.TABLE and not request.device:  # it has come from another address
        request.session["device"] = device.key
    hear_from(device)
    request.device, request.club = device, Club.objects.get()
    if "outbox" not in request.POST:
        return HttpResponse(status=204, headers={SAVED: "yes"})
    try:
        return _deliver(request, read_outbox(request.POST["outbox"]))
    except Undeliverable as refusal:
        return refuse(request, str(refusal), 409)


def _deliver(request: Request, outbox: Outbox) -> HttpResponse:
    device, table = request.device, outbox.table
    paired = paired_devices().filter(pk=device.pk).exists()
    if not paired and device.night_id != table.night_id:
        raise Undeliverable("This device must be connected again to deliver these rounds.")
    at_table = paired and table.night.live and _is_at(device, table)
    try:
        all_in = outboxes.deliver(outbox, device.name, may_record=at_table)
    except Undeliverable:
        raise
    except Refusal as refusal:
        refused = next(iter(outbox.undelivered()), outbox.taps[-1])
        return render_refusal(request, _afresh(table), refusal, QueryDict(refused.fields))
    if not at_table:
        return HttpResponse(status=204, headers={SAVED: "yes"})
    replay = latest_replay(table := _afresh(table))
    just_won = all_in and isinstance(outbox.taps[-1].entry, Winner)
    if replay and just_won and table.taps_just_winners():
        play_straight_on(table, replay)
        replay = latest_replay(table := _afresh(table))
    response = render_game(request, table, replay)
    response[SAVED] = "yes" if all_in else "held"
    return response


def _is_at(device: Device, table: Table) -> bool:
    return device.role == Role.DESK or device.table == table.number


def _afresh(table: Table) -> Table:
    return Table.objects.select_related("night__group").get(pk=table.pk)
