"""Making one player of two who turn out to be the same person."""

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.lock import lock_night, unused_version
from tournaments.actions.players import edit_player, lock_player, set_seating
from tournaments.calc.person import Person
from tournaments.models import Game, Night, Player, Presence, Visit


@transaction.atomic
def merge_players(keep: Player, duplicate: Player) -> Player:
    """The duplicate's history moves to the one kept, as does any detail which that one lacks."""
    if keep == duplicate:
        raise Refusal("Choose two different players to merge.")
    Night.objects.filter(visits__player=duplicate.pk).update(version=unused_version())
    keep, duplicate = lock_player(keep), lock_player(duplicate)
    for extra in duplicate.visits.filter(night__visits__player=keep):
        _join_visits(keep.visits.get(night=extra.night), extra)
    duplicate.visits.update(player=keep)
    companions = (keep.companion, duplicate.companion)
    companion = next((each for each in companions if each not in (None, keep, duplicate)), None)
    Player.objects.filter(pk=duplicate.pk).delete()
    _take_details(keep, duplicate)
    return set_seating(
        keep,
        is_host=keep.is_host or duplicate.is_host,
        fixed=_fixed(keep) or _fixed(duplicate),
        companion=companion,
    )


def check_mergeable(one: Player, other: Player) -> None:
    for extra in other.visits.filter(night__visits__player=one):
        _check_joinable(extra.night, one.visits.get(night=extra.night), extra)


def _check_joinable(night: Night, visit: Visit, extra: Visit) -> None:
    both = f"{visit.player} and {extra.player}"
    if Game.objects.filter(sittings__visit=visit).filter(sittings__visit=extra).exists():
        raise Refusal(f"{both} played in the same game on {night}, so they can't be one person.")
    if all(each.sittings.filter(game__ending="").exists() for each in (visit, extra)):
        raise Refusal(f"{both} are each in a game now. Merge them when the games have ended.")
    if night.closed and night.for_money and night.door_fee:
        raise Refusal(
            f"{both} were both checked in on {night}, so merging them would change that night's "
            "door fees and prizes. Reopen that night first."
        )


def _join_visits(visit: Visit, extra: Visit) -> None:
    """Both were checked in on one night."""
    _check_joinable(lock_night(visit.night, closed_too=True), visit, extra)
    seated = max(visit, extra, key=_claim_to_a_seat)
    visit.table, visit.seat, visit.presence = seated.table, seated.seat, seated.presence
    visit.arrived_at = min(visit.arrived_at, extra.arrived_at)
    visit.finalist = visit.finalist or extra.finalist
    for rows in (extra.sittings, extra.payments, extra.awards):
        rows.update(visit=visit)
    extra.delete()
    visit.save()


def _claim_to_a_seat(visit: Visit) -> tuple[bool, bool, bool]:
    playing = visit.sittings.filter(game__ending="").exists()
    return playing, visit.table_id is not None, visit.presence != Presence.HOME


def _take_details(keep: Player, duplicate: Player) -> None:
    Player.objects.filter(pk=keep.pk).update(
        retired=keep.retired and duplicate.retired,
        last_came=max(filter(None, (keep.last_came, duplicate.last_came)), default=None),
    )
    person = Person(
        keep.name,
        keep.goes_by or duplicate.goes_by,
        keep.phone or duplicate.phone,
        keep.email or duplicate.email,
    )
    edit_player(keep, person, renumber=True)


def _fixed(player: Player) -> tuple[int, int] | None:
    table, seat = player.fixed_table, player.fixed_seat
    return (table, seat) if table and seat else None
