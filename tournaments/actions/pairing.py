"""Links and codes that give a device its role."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from games.refusal import Refusal
from tournaments.models import Device, Invitation, Night, Role
from tournaments.models.devices import HEARD_EVERY


def invite_desk(lasting: timedelta = timedelta(minutes=10)) -> Invitation:
    Invitation.objects.filter(expires_at__lt=timezone.now()).delete()
    return Invitation.objects.create(role=Role.DESK, expires_at=timezone.now() + lasting)


@transaction.atomic
def invite(night: Night, role: Role, table: int | None = None) -> Invitation:
    """The night's one link and code for a table, the board or the practice table."""
    Night.objects.select_for_update().get(pk=night.pk)
    found = Invitation.objects.filter(night=night, role=role, table=table).first()
    return found or Invitation.objects.create(night=night, role=role, table=table, code=_code())


def good_invitations() -> Q:
    return Q(night__live=True) | Q(expires_at__gt=timezone.now())


@transaction.atomic
def pair(token: str, present: Device | None) -> tuple[Invitation, Device]:
    """Trade a link for a device. A desk stays a desk, and a practice link demotes nobody."""
    invitation = Invitation.objects.filter(good_invitations(), token=token).first()
    if invitation is None:
        raise Refusal("That link is out of date. Ask the desk for tonight's code.")
    role, table = invitation.role, invitation.table
    if present and (
        present.role == Role.DESK
        or role == Role.PRACTICE
        or (present.role, present.table) == (role, table)
    ):
        return invitation, present
    if present:
        present.delete()
    name = f"Table {table} tablet" if table else str(Role(role).label)
    device = Device.objects.create(role=role, table=table, name=name, night=invitation.night)
    return invitation, device


def hear_from(device: Device) -> None:
    now = timezone.now()
    if now - device.heard_at >= HEARD_EVERY:
        with suppress(OperationalError):  # on a full disk, pages can still be read and printed
            Device.objects.filter(pk=device.pk, heard_at=device.heard_at).update(heard_at=now)


def _code() -> str:
    while Invitation.objects.filter(code=(code := f"{secrets.randbelow(10**8):08}")).exists():
        pass
    return code
