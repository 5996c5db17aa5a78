"""Adding a group to the club, renaming one, and removing one that was added by mistake."""

from typing import Any

from django.db import transaction

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.lock import lock_group, refresh_live_screens
from tournaments.calc.cash import coin_names
from tournaments.calc.drives.definition import Drive
from tournaments.calc.names import fold
from tournaments.models import Group, Undo
from tournaments.models.club import for_a_drive


@transaction.atomic
def add_group(name: str, game: str | Drive, weekday: int | None = None) -> Group:
    """It shares the first group's currency and way of numbering seats, until they are changed."""
    first, usual = lock_group(None), Group()
    _check_name(name, None)
    settings: dict[str, Any] = {"currency": first.currency, "seat_2_is_on": first.seat_2_is_on}
    settings["coin_name"], settings["coin_plural"] = coin_names(first.currency, usual.coin)
    if isinstance(game, Drive):
        settings |= for_a_drive(game)
    else:
        kind = GAMES[game]
        settings |= {"game": game, "chairs": min(usual.chairs, kind.sizes(kind.rules_type())[-1])}
    return first.club.groups.create(name=name, weekday=weekday, **settings)


@transaction.atomic
def edit_group(group: Group, name: str, weekday: int | None) -> Group:
    group = lock_group(group)
    _check_name(name, group)
    refresh_live_screens()
    group.name, group.weekday = name, weekday
    group.save(update_fields=["name", "weekday"])
    return group


@transaction.atomic
def remove_group(group: Group) -> None:
    group = lock_group(group)
    others = Group.objects.exclude(pk=group.pk)
    if not others.exists():
        raise Refusal("The club's only group can't be removed.")
    if group.has_history:
        raise Refusal(f"{group} has nights or payments on record, so it can't be removed.")
    group.delete()
    Undo.objects.filter(night=None).delete()  # which might put back its seasons or fixed seats
    if others.count() == 1:
        others.update(name=group.club.name)


def _check_name(name: str, group: Group | None) -> None:
    for other in Group.objects.all():
        if other != group and fold(other.name) == fold(name):
            raise Refusal(f"There is already a group called {other}.")
