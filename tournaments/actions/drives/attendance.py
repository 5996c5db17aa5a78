"""Who is in for which games of a drive, and with whom."""

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.drives.updating import set_out_tables, update_drive
from tournaments.actions.lock import lock_night
from tournaments.actions.seats import lock_visit
from tournaments.calc.drives.places import UNKNOWN, Person, Place, partners_in
from tournaments.models import Night, Presence, Stage, Visit
from tournaments.queries.drive_room import DriveRoom

Attendance = dict[Person, tuple[Place | None, Person | None]]  # a fixed seat, and a partner


def attendance(night: Night) -> Attendance:
    """All that the seating depends on, for those who are playing."""
    room = DriveRoom(night)
    fixed, partners = room.fixed_seats(), room.partners()
    return {person: (fixed.get(person), partners.get(person)) for person in room.here}


def take_attendance(night: Night, first: int = 1) -> None:
    """Who is here now plays from game `first` on. The caller holds the night's lock.

    Nobody joins a game that some table has dealt, or is taken out of one dealt to them.
    """
    room = DriveRoom(night)
    fixed, partners, begun = room.fixed_seats(), room.partners(), max(room.dealt, default=0)
    opposite = {number: partners_in(seating) for number, seating in room.seatings.items()}

    def parted(person: Person, number: int) -> bool:
        """In `pairs`, from the one whom they were to sit opposite."""
        return room.drive.in_pairs and opposite[number].get(person) not in (
            None,
            partners.get(person),
        )

    for person, visit in room.visits.items():
        card = visit.card or [None] * room.drive.games
        kept, partner = fixed.get(person), partners.get(person)
        new_seat = (kept and list(kept)) != visit.kept_seat
        for number, place in enumerate(card[first - 1 :], first):
            if person in room.dealt.get(number, ()) or (number <= begun and place and place.bye):
                continue
            if visit.presence != Presence.PLAYING:
                card[number - 1] = None
            elif number > begun and (place is None or new_seat or parted(person, number)):
                card[number - 1] = UNKNOWN
        visit.places = [place and list(place) for place in card]
        visit.kept_seat, visit.partner_id = kept and list(kept), partner
    Visit.objects.bulk_update(room.visits.values(), ["places", "kept_seat", "partner"])
    update_drive(night)


def check_enough_players(night: Night) -> None:
    room = DriveRoom(night)
    if len(room.partners() or room.here) < room.drive.size:
        raise Refusal(f"At least {room.drive.size} players must check in before play can start.")


def make_room(night: Night) -> None:
    """At check-in the tables follow the head count, so that their tablets can be connected."""
    if night.stage == Stage.CHECK_IN:
        room = DriveRoom(night)
        set_out_tables(night, max(len(room.here) // room.drive.size, night.tables.count()))


@transaction.atomic
def choose_partner(visit: Visit, partner: Visit | None) -> None:
    """In `pairs`. Those who lose a partner by it, or choose none, have one drawn."""
    visit = lock_visit(visit)
    drive, pair = visit.night.drive, [visit, lock_visit(partner)] if partner else [visit]
    if not (drive and drive.in_pairs):
        raise Refusal("Partners can be chosen only where they stay together all night.")
    if partner == visit or any(each.night != visit.night for each in pair):
        raise Refusal("Choose someone else who is here tonight.")
    visits = visit.night.visits
    (visits.filter(partner__in=pair) | visits.filter(pk=visit.pk)).update(partner=None)
    for one, other in zip(pair, reversed(pair), strict=True) if partner else ():
        visits.filter(pk=one.pk).update(partner=other)


@transaction.atomic
def cards_printed(night: Night) -> None:
    lock_night(night).visits.update(new_card=False)
