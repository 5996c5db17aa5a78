"""Correcting a night's own date, stakes and ranking. Its games stay."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from datetime import date
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.refusal import Refusal
from tournaments.actions import rounds
from tournaments.actions.lock import lock_club, lock_night, refresh_live_screens
from tournaments.actions.money import store_prizes
from tournaments.actions.players import recall_last_visits
from tournaments.models import Game, Night
from tournaments.queries.games import Replay, load_replays


@transaction.atomic
def correct_night(
    night: Night, day: date, stakes: Mapping[str, Any], *, every_game: bool = False
) -> Night:
    """Games that have been dealt keep their stakes, unless `every_game` is to take the new ones."""
    club = lock_club()
    night = lock_night(night, closed_too=True)
    if day > club.today() and day != night.date:
        raise Refusal("That day hasn't come yet.")
    if stakes["currency"] != night.currency and night.payments.standing().exists():
        raise Refusal(
            f"Cash has changed hands for this night in {night.words().currency.title.lower()}. "
            "To change its currency, first undo those payments under Settle up."
        )
    corrected_at = timezone.now() if night.closed else night.corrected_at
    Night.objects.filter(pk=night.pk).update(date=day, corrected_at=corrected_at, **stakes)
    night.refresh_from_db()
    if every_game:
        for replay in load_replays(night, Game.objects.filter(table__night=night)):
            _reprice(replay)
    if night.closed:
        store_prizes(night)
    recall_last_visits(night.visits.values_list("player", flat=True))
    refresh_live_screens()  # which may carry an amount from this night
    return night


def _reprice(replay: Replay) -> None:
    """A game whose rounds would come out otherwise with another number of coins keeps its own."""
    stakes = replay.night.game_stakes()
    after = _with_rules(replay, stakes)
    if after.misfits or _places(after) != _places(replay):
        after = _with_rules(replay, stakes | {"coins": replay.game.rules["coins"]})
    after.game.save(update_fields=["rules"])
    after.game.sittings.update(buy_in=after.start.rules.buy_in)
    rounds.save(after)


def _with_rules(replay: Replay, rules: Mapping[str, int]) -> Replay:
    game = copy(replay.game)
    game.rules = {**game.rules, **rules}
    return replace(replay, game=game)


def _places(replay: Replay) -> object:
    return replay.state.outcome and replay.state.outcome.places
