from datetime import datetime

from django.db.models import Exists, Q, QuerySet
from django.utils import timezone

from tournaments.models import Device, Night, Role, Stage, Table
from tournaments.models.devices import WINNERS_STAY
from tournaments.queries.prepared import prepared


def paired_devices() -> QuerySet[Device]:
    """Those whose pairing holds. The TV's outlasts the night a little, to show the winners."""
    return _paired(timezone.now() - WINNERS_STAY)


def paired_device(key: str) -> Device | None:
    return next(iter(_with_key(key, timezone.now() - WINNERS_STAY)), None)


def _paired(closed_since: datetime) -> QuerySet[Device]:
    winners = Q(role=Role.BOARD, night__closed_at__gt=closed_since)
    return Device.objects.filter(Q(night=None) | Q(night__live=True) | winners)


_with_key = prepared(lambda key, closed_since: _paired(closed_since).filter(key=key))


def night_is_over_for(key: str) -> bool:
    """Whether this device was a guest of a night that has only just been closed."""
    return bool(key) and Device.objects.filter(key=key, night__in=just_closed()).exists()


def just_closed() -> QuerySet[Night]:
    """Nights that ended lately, unless another has begun."""
    lately = Night.objects.filter(stage=Stage.CLOSED, closed_at__gt=timezone.now() - WINNERS_STAY)
    return lately.exclude(Exists(Night.objects.filter(live=True)))


def tablets(night: Night) -> dict[int, Device]:
    """Each table's tablet by the table's number: of two, the one heard last."""
    return {number: devices[-1] for number, devices in tablets_by_table(night).items()}


def is_silent(table: Table) -> bool:
    """Its tablet may then be holding rounds of a game that looks empty from here."""
    tablet = tablets(table.night).get(table.number)
    return bool(tablet and tablet.silent)


@prepared
def _tablets(night_id: int, opened_at: datetime) -> QuerySet[Device]:
    in_use = Q(night=night_id) | Q(night=None, heard_at__gte=opened_at)
    return Device.objects.filter(in_use, role=Role.TABLE).order_by("heard_at")


def tablets_by_table(night: Night) -> dict[int, list[Device]]:
    """Every tablet in use tonight, the one heard last at the end.

    One of the club's own that has stayed in the cupboard tonight isn't missed.
    """
    if not night.live:
        return {}
    found: dict[int, list[Device]] = {}
    for device in _tablets(night.pk, night.opened_at):
        if device.table:
            found.setdefault(device.table, []).append(device)
    return found
