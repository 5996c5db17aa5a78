"""Links and codes that give a device its role."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import count

from django.db import OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from games.refusal import Refusal
from tournaments.models import Club, Device, Invitation, Night, Role, WrongCode
from tournaments.models.devices import HEARD_EVERY
from tournaments.queries.devices import paired_devices

DESK_LINK_MINUTES = 10
WRONG_CODE_MINUTES = 5  # how long a wrong code counts against the two limits below
MOST_WRONG_FROM_ONE = 10
MOST_WRONG_FROM_ALL = 50  # since anyone on the Wi-Fi can take a new address


def invite_desk(
    lasting: timedelta = timedelta(minutes=DESK_LINK_MINUTES), *, with_code: bool = False
) -> Invitation:
    Invitation.objects.filter(expires_at__lt=timezone.now()).delete()
    code = _code() if with_code else None
    return Invitation.objects.create(role=Role.DESK, expires_at=timezone.now() + lasting, code=code)


@transaction.atomic
def invite(night: Night, role: Role, table: int | None = None) -> Invitation:
    """The night's one link and code for a table, the board or the practice table."""
    Night.objects.select_for_update().get(pk=night.pk)
    found = Invitation.objects.filter(night=night, role=role, table=table).first()
    return found or Invitation.objects.create(night=night, role=role, table=table, code=_code())


def invite_tables(night: Night, numbers: Iterable[int]) -> dict[int, Invitation]:
    made = {each.table: each for each in Invitation.objects.filter(night=night, role=Role.TABLE)}
    return {number: made.get(number) or invite(night, Role.TABLE, number) for number in numbers}


def withdraw(role: str, table: int | None = None) -> None:
    """Its links and codes stop working, and `invite` makes new ones. Paired devices carry on."""
    Invitation.objects.filter(role=role, table=table).delete()


def good_invitations() -> Q:
    return Q(night__live=True) | Q(expires_at__gt=timezone.now())


def token_for(code: str, address: str) -> str:
    """The link behind a typed code. After too many wrong codes, even the right one must wait."""
    with transaction.atomic():
        Club.objects.select_for_update().first()  # so that guesses are counted one at a time
        since = timezone.now() - timedelta(minutes=WRONG_CODE_MINUTES)
        WrongCode.objects.filter(at__lt=since).delete()
        wrong = list(WrongCode.objects.values_list("address", flat=True))
        if wrong.count(address) >= MOST_WRONG_FROM_ONE or len(wrong) >= MOST_WRONG_FROM_ALL:
            raise Refusal(
                f"Too many wrong codes have been tried. Wait {WRONG_CODE_MINUTES} minutes, "
                "or scan the square code at the desk with the camera."
            )
        if found := Invitation.objects.filter(good_invitations(), code=code).first():
            return found.token
        WrongCode.objects.create(address=address)
    raise Refusal("That isn't one of tonight's codes. Check it against the desk's screen.")


@transaction.atomic
def pair(token: str, present: Device | None) -> tuple[Invitation, Device]:
    """Trade a link for a device. A desk stays a desk, and a practice link demotes nobody."""
    invitation = Invitation.objects.filter(good_invitations(), token=token).first()
    if invitation is None:
        raise Refusal("That link is out of date. Ask the desk for tonight's code.")
    role, table, night = invitation.role, invitation.table, invitation.night
    if present:
        same = (present.role, present.table) == (role, table)
        current = present.night_id in (None, invitation.night_id)
        if present.role == Role.DESK or role == Role.PRACTICE or (same and current):
            return invitation, present
        night = None if present.clubs_own and present.role == role else night
        present.delete()
    if role == Role.TABLE:
        Club.objects.update(tablets=True)
    device = Device.objects.create(role=role, table=table, name=_name(role, table), night=night)
    return invitation, device


@transaction.atomic
def disconnect(device: Device) -> None:
    """Its link goes too, or the device could come straight back from its browser's history."""
    withdraw(device.role, device.table)
    device.delete()


def keep_paired(device: Device, every_week: bool) -> None:
    """Make a tablet or a TV the club's own, or a guest for tonight again."""
    if device.role not in (Role.TABLE, Role.BOARD):
        raise Refusal("Only a table's tablet or the TV can be marked as the club's own.")
    tonight = Night.objects.filter(live=True).first()
    if not every_week and tonight is None:
        raise Refusal("No night is open, so disconnect it instead.")
    Device.objects.filter(pk=device.pk).update(night=None if every_week else tonight)


def remember_hall_ip(ip: str) -> None:
    Club.objects.exclude(hall_ip=ip).update(hall_ip=ip)


def hear_from(device: Device) -> None:
    now = timezone.now()
    if now - device.heard_at >= HEARD_EVERY:
        with suppress(OperationalError):  # on a full disk, pages can still be read and printed
            Device.objects.filter(pk=device.pk, heard_at=device.heard_at).update(heard_at=now)


def _name(role: str, table: int | None) -> str:
    """A game's history names the device, so two at one table must differ."""
    plain = {Role.TABLE: f"Table {table} tablet", Role.BOARD: "TV"}.get(Role(role), role.title())
    taken = set(paired_devices().filter(role=role, table=table).values_list("name", flat=True))
    names = (f"{plain} ({number})" if number > 1 else plain for number in count(1))
    return next(name for name in names if name not in taken)


def _code() -> str:
    while Invitation.objects.filter(code=(code := f"{secrets.randbelow(10**8):08}")).exists():
        pass
    return code
