"""A device's practice game, which touches nothing but that device's own row."""

import secrets
from dataclasses import asdict

from django.db import transaction

from games.cardplay.practice import LESSONS, Practice
from games.refusal import Refusal
from tournaments.models import Device, Group


def start_practice(device: Device, group: Group, slug: str) -> None:
    if slug not in LESSONS:
        raise Refusal("Choose a game to practice.")
    _keep(device, Practice(slug, group.rules(slug), _seed()))


@transaction.atomic
def make_move(device: Device, step: str, move: str) -> None:
    """A move for an earlier step is a second tap or a resend, and is let go."""
    locked = Device.objects.select_for_update().filter(pk=device.pk).first()
    practice = Practice(**locked.practice) if locked and locked.practice else None
    if practice and step == str(len(practice.moves)):
        _keep(device, practice.after(move))


def clear_practice(device: Device) -> None:
    _keep(device, None)


def _seed() -> int:
    return secrets.randbits(52)  # which any database's JSON keeps exactly


def _keep(device: Device, practice: Practice | None) -> None:
    Device.objects.filter(pk=device.pk).update(practice=asdict(practice) if practice else None)
