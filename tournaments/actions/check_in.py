"""Arriving, and putting right an arrival that was a mistake."""

from random import Random, SystemRandom

from django.db import transaction
from django.db.models import Q

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.calc.seating.bag import draw, saved_for
from tournaments.models import Night, Player, Presence, Visit
from tournaments.queries.room import guest_of, room_of


@transaction.atomic
def check_in(night: Night, player: Player, random: Random | None = None) -> Visit:
    """Draw a tile for someone who arrives or comes back. A second tap gets the same tile.

    With real tiles they have no seat until the desk says which they drew, unless one is saved.
    """
    night = lock_night(night)
    player = _welcomed(player, night)
    visit, _ = Visit.objects.get_or_create(night=night, player=player)
    if visit.table is None:
        visit.presence = Presence.PLAYING
        visit.save()
        room, guest = room_of(night), guest_of(player)
        random = random or SystemRandom()
        if tile := saved_for(room, guest) if night.real_tiles else draw(room, guest, random):
            visit.table, visit.seat = night.tables.get(number=tile.table), tile.seat
            visit.save()
    return visit


def _welcomed(player: Player, night: Night) -> Player:
    """The player as they are now, noted as one who comes."""
    listed = Player.objects.filter(pk=player.pk, erased=False)
    if not listed.update(retired=False):
        raise Refusal("That player is no longer on the club's list.")
    listed.filter(Q(last_came=None) | Q(last_came__lt=night.date)).update(last_came=night.date)
    return listed.get()
