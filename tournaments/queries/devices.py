from django.db.models import Q, QuerySet
from django.utils import timezone

from tournaments.models import Device, Night, Role
from tournaments.models.devices import WINNERS_STAY


def paired_devices() -> QuerySet[Device]:
    """Those whose pairing holds. The TV's outlasts the night a little, to show the winners."""
    winners = Q(role=Role.BOARD, night__closed_at__gt=timezone.now() - WINNERS_STAY)
    return Device.objects.filter(Q(night=None) | Q(night__live=True) | winners)


def tablets(night: Night) -> dict[int, Device]:
    """Each table's tablet by the table's number: of two, the one heard last."""
    return {number: devices[-1] for number, devices in tablets_by_table(night).items()}


def tablets_by_table(night: Night) -> dict[int, list[Device]]:
    """Every tablet in use tonight, the one heard last at the end.

    One of the club's own that has stayed in the cupboard tonight isn't missed.
    """
    if not night.live:
        return {}
    in_use = Q(night=night) | Q(night=None, heard_at__gte=night.opened_at)
    found: dict[int, list[Device]] = {}
    for device in Device.objects.filter(in_use, role=Role.TABLE).order_by("heard_at"):
        if device.table:
            found.setdefault(device.table, []).append(device)
    return found
