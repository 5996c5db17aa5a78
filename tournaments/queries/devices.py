from django.core.signing import BadSignature, Signer
from django.db.models import Exists, Q, QuerySet
from django.utils import timezone

from tournaments.models import Device, Night, Role, Stage
from tournaments.models.devices import WINNERS_STAY

TICKET = "outbox"


def paired_devices() -> QuerySet[Device]:
    """Those whose pairing holds. The TV's outlasts the night a little, to show the winners."""
    winners = Q(role=Role.BOARD, night__closed_at__gt=timezone.now() - WINNERS_STAY)
    return Device.objects.filter(Q(night=None) | Q(night__live=True) | winners)


def ticket_for(key: str) -> str:
    """It lets a device deliver its outbox where it has no cookie, or after its night has closed."""
    return Signer(salt=TICKET).sign(key) if key else ""


def device_with(ticket: str) -> Device | None:
    try:
        key = Signer(salt=TICKET).unsign(ticket)
    except BadSignature:
        return None
    return Device.objects.filter(key=key, role__in=(Role.TABLE, Role.DESK)).first()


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


def tables_in_touch(night: Night) -> set[int]:
    """The numbers of those whose tablet can speak for them."""
    return {number for number, tablet in tablets(night).items() if not tablet.silent}


def silent_tables(night: Night) -> set[int]:
    """The numbers of those whose tablet may be holding rounds that the laptop hasn't heard of."""
    return {number for number, tablet in tablets(night).items() if tablet.silent}


def tablets_by_table(night: Night) -> dict[int, list[Device]]:
    """Every tablet in use tonight, the one heard last at the end.

    One of the club's own that has stayed in the cupboard tonight isn't missed.
    """
    if not night.live:
        return {}
    found: dict[int, list[Device]] = {}
    in_use = Q(night=night) | Q(night=None, heard_at__gte=night.opened_at)
    for device in Device.objects.filter(in_use, role=Role.TABLE).order_by("heard_at"):
        if device.table:
            found.setdefault(device.table, []).append(device)
    return found
