"""The club's own settings."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from games.catalogue import GAMES
from tournaments.actions.lock import redraw_live_night
from tournaments.models import Club, Night


def found_club(**settings: Any) -> Club:
    """The first run. A second tap, or a second desk, finds the club already there."""
    return Club.objects.get_or_create(id=1, defaults=settings)[0]


@transaction.atomic
def change_club(**settings: Any) -> None:
    redraw_live_night()
    Club.objects.update(**settings)
    if "tie_break" in settings:  # unlike the stakes, it can change under a night in play
        Night.objects.filter(live=True).update(tie_break=settings["tie_break"])


@transaction.atomic
def set_house_rules(slug: str, rules: Mapping[str, Any]) -> None:
    """They apply from the next game to start. Every game keeps the rules it began with."""
    club = Club.objects.select_for_update().get()
    GAMES[slug].rules_type.read(rules)
    change_club(house_rules={**club.house_rules, slug: dict(rules)})
