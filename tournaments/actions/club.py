"""The club's own settings, and a group's."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.catalogue import GAMES, POINTS
from tournaments.actions.lock import lock_group, refresh_live_screens
from tournaments.calc.drives.definition import Drive, Scoring
from tournaments.models import Club, Group, Night, Stage
from tournaments.models.club import for_a_drive


@transaction.atomic
def found_club(**settings: Any) -> Club:
    """The first run. A second tap, or a second desk, finds the club already there."""
    shared, own = _divided(settings)
    club, new = Club.objects.get_or_create(id=1, defaults=shared)
    if new:
        club.groups.create(name=club.name, **own)
    return club


@transaction.atomic
def change_club(group: Group, **settings: Any) -> None:
    """Each setting goes to the whole club or to this group, whichever holds it."""
    group = lock_group(group)
    refresh_live_screens()
    shared, own = _divided(settings)
    if "name" in shared and Group.objects.count() == 1:
        own["name"] = shared["name"]
    Club.objects.update(**shared)
    Group.objects.filter(pk=group.pk).update(**own)
    if settings.get("tie_break", group.tie_break) != group.tie_break:
        ended = group.seasons.filter(last_day__lt=group.club.today(), tie_break=None)
        ended.update(tie_break=group.tie_break)
        _tonight_before_play(group).update(tie_break=settings["tie_break"])


def _divided(settings: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    names = {field.name for field in Club._meta.fields}
    shared = {name: value for name, value in settings.items() if name in names}
    return shared, {name: value for name, value in settings.items() if name not in names}


@transaction.atomic
def set_stakes(group: Group, stakes: Mapping[str, Any]) -> None:
    """Tonight takes them too, unless play has started or cash in another currency has been paid."""
    change_club(group, **stakes)
    paid = group.payments.standing().filter(night__live=True)
    if not paid.exclude(currency=lock_group(group).currency).exists():
        _tonight_before_play(group).update(**stakes)


@transaction.atomic
def set_drive(group: Group, drive: Drive) -> None:
    """Tonight takes it too, unless play has started."""
    tablets = group.club.tablets or drive.scoring is Scoring.TABLETS
    change_club(group, tablets=tablets, **for_a_drive(drive))
    _tonight_before_play(group).filter(game=POINTS).update(drive_settings=drive.to_json())


def _tonight_before_play(group: Group) -> QuerySet[Night]:
    return group.nights.filter(live=True, stage=Stage.CHECK_IN)


@transaction.atomic
def set_house_rules(group: Group, slug: str, rules: Mapping[str, Any]) -> None:
    """They apply from the next deal. Every game keeps the rules it was dealt with."""
    group = lock_group(group)
    GAMES[slug].rules_type.read(rules)
    change_club(group, house_rules={**group.house_rules, slug: dict(rules)})
