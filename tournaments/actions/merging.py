"""Making one player of two who turn out to be the same person, and undoing that."""

from collections.abc import Collection
from datetime import datetime
from functools import partial

from django.db import transaction
from django.db.models import Model

from games.refusal import Refusal
from tournaments.actions import status
from tournaments.actions.joining import join, part
from tournaments.actions.lock import lock_night
from tournaments.actions.log import DESK
from tournaments.actions.players import lock_player, pair, recall_last_visits, relabel
from tournaments.models import (
    FixedSeat,
    Game,
    GameStatus,
    Group,
    Merge,
    Night,
    Player,
    Presence,
    Sitting,
    Visit,
)
from tournaments.queries.games import load_replay
from tournaments.queries.players import listed, played_together

# What only one of the two can keep, and the fields of each.
CHOICES = {
    "goes_by": ("goes_by",),
    "member_number": ("member_number",),
    "phone": ("phone",),
    "email": ("email",),
    "companion": ("companion_id",),
}
_TOGETHER = [
    {"name", "goes_by", "label", "key"},
    {"table", "seat"},
    {"table_id", "seat", "presence"},
]


def seat_choice(group: Group) -> str:
    """Besides CHOICES, only one fixed seat can be kept in each group."""
    return f"seat-{group.pk}"


@transaction.atomic
def merge_players(keep: Player, duplicate: Player, take: Collection[str] = ()) -> Player:
    """`keep` gets the duplicate's history, any detail they lack, and the choices in `take`."""
    if keep == duplicate:
        raise Refusal("Choose two different players to merge.")
    keep, duplicate = lock_player(keep), lock_player(duplicate)
    for night in _nights_of(keep, duplicate):
        lock_night(night, closed_too=True)
    check_mergeable(keep, duplicate)
    _withdraw_from_shared_games(keep, duplicate)
    were = [keep.person, duplicate.person]
    Player.objects.filter(companion__in=(keep, duplicate)).update(companion=None)
    joined = join(keep, duplicate, partial(_combine, take))
    Player.objects.filter(pk=keep.companion_id or 0).update(companion=keep)
    now = keep.person
    former = [
        keep.former.create(**(was._asdict() | _unless_same_card(was.member_number, keep))).pk
        for was in were
        if any(old and old != new for old, new in zip(was, now, strict=True))
    ]
    Merge.objects.create(player=keep, duplicate=duplicate.label, joined=joined, former=former)
    return keep


def check_mergeable(one: Player, other: Player) -> None:
    both = f"{one} and {other}"
    for night in _nights_of(one, other):
        games = Game.objects.shown().filter(table__night=night).exclude(status=GameStatus.ENDED)
        if played_together(one.pk, other.pk).filter(table__night=night).exists():
            raise Refusal(f"{both} played in the same game on {night}, so they are two people.")
        if all(games.filter(sittings__visit__player=each).exists() for each in (one, other)):
            raise Refusal(
                f"{both} each have a place in a game now. Undo the check-in that was a mistake, "
                "or merge them when the night is closed."
            )
        if night.drive and night.started_at:
            raise Refusal(f"{both} each had a tally card on {night}, so they are two people.")
        _check_door_fees(night, both)


@transaction.atomic
def undo_merge(merge: Merge) -> tuple[Player, Player]:
    """Each gets back their own nights and money. Nights since then stay with the one kept."""
    keep = lock_player(merge.player)
    if merge != (latest := keep.merges.last()):
        later = latest and latest.pk > merge.pk
        raise Refusal("Undo the later merge first." if later else "That merge has been undone.")
    keep.former.filter(pk__in=merge.former).delete()
    Player.objects.filter(companion=keep).update(companion=None)
    companions: list[tuple[Player, int | None]] = []
    duplicate = part(keep, merge.joined, partial(_fit, companions), _TOGETHER)
    merge.delete()
    for night in _nights_of(keep, duplicate):
        _check_door_fees(lock_night(night, closed_too=True), f"{keep} and {duplicate}")
    _hand_back_later_payments(keep, duplicate, merge.at)
    recall_last_visits([keep.pk, duplicate.pk])
    for player, companion in companions:
        player.refresh_from_db()
        if free := listed().filter(pk=companion or 0, companion=None).exclude(pk=player.pk).first():
            pair(player, free)
        player.save()
    return keep, duplicate


def _nights_of(one: Player, other: Player) -> list[Night]:
    return list(Night.objects.filter(visits__player=one).filter(visits__player=other))


def _withdraw_from_shared_games(keep: Player, duplicate: Player) -> None:
    """A game that was never dealt can outlast its night, and nobody has two places in one."""
    shared = Game.objects.filter(sittings__visit__player=keep)
    for sitting in Sitting.objects.filter(visit__player=duplicate, game__in=shared):
        status.withdraw(load_replay(sitting.visit.night, sitting.game), sitting.visit_id, DESK)


def _check_door_fees(night: Night, both: str) -> None:
    if night.closed and night.has_fees_or_prizes:
        raise Refusal(
            f"{both} were both checked in on {night}, so this would change that night's "
            "door fees and prizes. Reopen that night first."
        )


def _unless_same_card(number: str, player: Player) -> dict[str, str]:
    return {"member_number": "" if number == player.member_number else number}


def _combine(take: Collection[str], kept: Model, extra: Model) -> None:
    if isinstance(kept, Player) and isinstance(extra, Player):
        _combine_players(kept, extra, take)
    elif isinstance(kept, Visit) and isinstance(extra, Visit):
        _combine_visits(kept, extra)
    elif isinstance(kept, FixedSeat) and isinstance(extra, FixedSeat):
        if seat_choice(kept.group) in take:
            kept.table, kept.seat = extra.table, extra.seat
    else:
        names = (field.attname for field in kept._meta.fields)
        vars(kept).update({name: getattr(extra, name) for name in names if not getattr(kept, name)})


def _combine_players(keep: Player, duplicate: Player, take: Collection[str]) -> None:
    for choice, fields in CHOICES.items():
        if choice in take or not getattr(keep, fields[0]):
            vars(keep).update({name: getattr(duplicate, name) for name in fields})
    if keep.companion_id in (keep.pk, duplicate.pk):
        keep.companion_id = None
    keep.is_host |= duplicate.is_host
    keep.retired &= duplicate.retired
    keep.last_came = max(filter(None, (keep.last_came, duplicate.last_came)), default=None)
    keep.goes_by = keep.person.checked().goes_by
    relabel(keep, keep.person, leaving=duplicate)


def _combine_visits(visit: Visit, extra: Visit) -> None:
    """Both were checked in on one night."""
    seated = max(visit, extra, key=_claim_to_a_seat)
    visit.table, visit.seat, visit.presence = seated.table, seated.seat, seated.presence
    visit.arrived_at = min(visit.arrived_at, extra.arrived_at)
    visit.finalist = visit.finalist or extra.finalist
    visit.prize += extra.prize


def _claim_to_a_seat(visit: Visit) -> tuple[bool, bool, bool]:
    playing = visit.sittings.exclude(game__status=GameStatus.ENDED).exists()
    return playing, visit.table_id is not None, visit.presence != Presence.HOME


def _fit(companions: list[tuple[Player, int | None]], row: Model) -> bool:
    """Companions are noted for later, since the two may have been each other's."""
    if isinstance(row, FixedSeat):
        place = row.group.fixed_seats.filter(table=row.table, seat=row.seat)
        return not place.exclude(pk=row.pk).exists()
    if isinstance(row, Visit):
        taken = Visit.objects.filter(table=row.table_id, seat=row.seat).exclude(pk=row.pk)
        if taken.exists() or not row.night.tables.filter(pk=row.table_id or 0).exists():
            row.table, row.seat = None, None
    elif isinstance(row, Player):
        others = Player.objects.exclude(pk=row.pk)
        if others.filter(key=row.key).exists():
            relabel(row, row.person)
        if others.filter(member_number=row.member_number).exists():
            row.member_number = ""
        companions.append((row, row.companion_id))
        row.companion = None
    return True


def _hand_back_later_payments(keep: Player, duplicate: Player, since: datetime) -> None:
    """Cash that has changed hands since for one of the duplicate's nights is theirs too."""
    own_nights = Night.objects.filter(visits__player=duplicate).exclude(visits__player=keep)
    keep.payments.filter(at__gt=since, night__in=own_nights, reverses=None).update(player=duplicate)
    keep.payments.filter(reverses__player=duplicate).update(player=duplicate)
