"""The states that a club has been in, which tell without a clock how two copies are related.

A backup adds a revision if the club's rows differ from the last one's. A copy whose last revision
is in the club's history is older, and one whose history has the club's is newer.
"""

from contextlib import suppress
from hashlib import sha256

from django.apps import apps
from django.db import OperationalError
from django.db.models import Model

from tournaments.models import (
    Club,
    Device,
    Invitation,
    LogLine,
    Revision,
    SentForm,
    Undo,
    WrongCode,
)

# These change when a laptop is merely switched on, which mustn't make its club look newer.
NOT_THE_CLUB = (Device, Invitation, WrongCode, SentForm, Undo, Revision)
NOT_ITS_STATE = ((Club, "hall_ip"), (Club, "identity"))


def present_revision(alias: str = "default") -> Revision:
    """The last one or, if there have been changes since, the unsaved one that comes next."""
    last, fingerprint = Revision.objects.using(alias).last(), _fingerprint(alias)
    if last and last.fingerprint == fingerprint:
        return last
    # Not random, so that two laptops that upgrade the same club still agree.
    key = sha256(f"{last.key if last else ''} {fingerprint}".encode()).hexdigest()[:24]
    return Revision(key=key, fingerprint=fingerprint)


def has_changed() -> bool:
    """Since the last backup."""
    return present_revision().pk is None


def note_revision(copy: str) -> None:
    """In a fresh copy, by its alias, and in the club that it was made from."""
    revision = present_revision(copy)
    if revision.pk is None:
        revision.save(using=copy)
        with suppress(OperationalError):  # a club on a full disk can still be copied off it
            Revision.objects.get_or_create(key=revision.key, fingerprint=revision.fingerprint)


def supersede(history: dict[str, str], alias: str = "default") -> None:
    """Take in another version's history, so that this one counts as newer than both."""
    revisions = Revision.objects.using(alias)
    known = set(revisions.values_list("key", flat=True))
    revisions.bulk_create(
        Revision(key=key, fingerprint=history[key]) for key in history if key not in known
    )


def _fingerprint(alias: str) -> str:
    digest = sha256()
    for model in sorted(apps.get_models(), key=lambda each: each.__name__):
        if model not in NOT_THE_CLUB:
            digest.update(model.__name__.encode())
            rows = model._base_manager.using(alias).order_by("-pk").values_list(*_fields(model))
            # A log only grows, so its last line stands for years of them.
            for row in rows[:1] if model is LogLine else rows.iterator():
                digest.update(repr(row).encode())
    return digest.hexdigest()[:24]


def _fields(model: type[Model]) -> list[str]:
    names = (field.attname for field in model._meta.fields)
    return [name for name in names if (model, name) not in NOT_ITS_STATE]
