"""Adding people to the member list, and changing what the club keeps about them."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction
from django.db.models import F, OuterRef, Subquery

from games.refusal import Refusal
from tournaments.actions.lock import refresh_live_screens
from tournaments.calc.matching import number_key
from tournaments.calc.names import fold
from tournaments.calc.person import Person
from tournaments.calc.roster.spelling import with_capitals
from tournaments.models import DifferentPeople, Group, Player, SentForm, Undo, Visit
from tournaments.queries.players import holder_of, lookalikes

ERASED = Person("Former player")
CHANGED_MEANWHILE = "Another desk changed the list at the same moment. Try again."


@transaction.atomic
def add_player(
    name: str, goes_by: str = "", phone: str = "", email: str = "", member_number: str = ""
) -> Player:
    """Always a new player. A namesake gets a number, so ask first whether they are the same."""
    person = Person(name, goes_by, phone, email, member_number).checked()
    check_number(person.member_number, None)
    labels = person.labels()
    while True:
        label = next(labels)
        details = {**person._asdict(), "label": label}
        player, created = Player.objects.get_or_create(key=fold(label), defaults=details)
        if created:
            return player


@transaction.atomic
def add_different_player(person: Person) -> Player:
    """Once the organizer has seen who else they may be, and said that they are none of them."""
    person = person.checked()
    others = [each.member.id for each in lookalikes(person)]
    player = add_player(*person._replace(name=with_capitals(person.name)))
    tell_apart(player, others)
    return player


@transaction.atomic
def edit_player(player: Player, person: Person) -> Player:
    """Mary Smith (2) keeps her number while she keeps her name, because people have learned it."""
    player, person = lock_player(player), person.checked()
    was = player.person
    if person.member_number != was.member_number:
        check_number(person.member_number, player)
    if (person.name, person.goes_by) != (was.name, was.goes_by):
        relabel(player, person)
    vars(player).update(person._asdict())
    _keep_what_is_replaced(player, was)
    return _save(player)


@transaction.atomic
def give_card(player: Player, number: str) -> Player:
    """Any card that they had works too, until it is forgotten on their page."""
    was = lock_player(player).person
    player = edit_player(player, was._replace(member_number=number))
    if was.member_number not in ("", player.member_number):
        _remember_as(player, was)
    return player


def _remember_as(player: Player, person: Person) -> None:
    if not player.former.filter(**person._asdict()).exists():
        player.former.create(**person._asdict())


def tell_apart(player: Player, others: Iterable[int]) -> None:
    """The organizer says that this player is none of those, however alike they look."""
    DifferentPeople.objects.bulk_create(DifferentPeople(one=player, other_id=pk) for pk in others)


@transaction.atomic
def set_seating(
    player: Player,
    group: Group,
    *,
    is_host: bool = False,
    fixed: tuple[int, int] | None = None,
    companion: Player | None = None,
) -> Player:
    """What the draw honors: a host's mark, a seat in this group, and someone to sit beside."""
    player = lock_player(player)
    player.is_host = is_host
    _keep_seat(player, group, fixed)
    pair(player, companion and lock_player(companion))
    return _save(player)


def _keep_seat(player: Player, group: Group, fixed: tuple[int, int] | None) -> None:
    if fixed is None:
        group.fixed_seats.filter(player=player).delete()
        return
    place = {"table": fixed[0], "seat": fixed[1]}
    if taken := group.fixed_seats.filter(**place).exclude(player=player).first():
        raise Refusal(f"{taken} is already kept for {taken.player}.")
    try:
        group.fixed_seats.update_or_create(player=player, defaults=place)
    except IntegrityError:
        raise Refusal(CHANGED_MEANWHILE) from None


def _give_up_seats(player: Player) -> Player:
    player = lock_player(player)
    player.fixed_seats.all().delete()
    pair(player, None)
    return player


@transaction.atomic
def retire_player(player: Player) -> Player:
    """Off the check-in list, with their history kept. Their fixed seats are free for others."""
    player = _give_up_seats(player)
    player.retired = True
    return _save(player)


@transaction.atomic
def bring_back_player(player: Player) -> Player:
    player = lock_player(player)
    player.retired = False
    return _save(player)


@transaction.atomic
def erase_player(player: Player) -> None:
    """Forget who they were. Their games stay, under no name, so that every night still balances."""
    player = _save(_give_up_seats(player))
    if player.visits.filter(night__live=True).exists():
        raise Refusal(f"{player} is checked in tonight. Close the night first.")
    for recent in (SentForm, Undo):  # they name people
        recent.objects.all().delete()
    if not (player.visits.exists() or player.payments.exists()):
        player.delete()
        return
    player = edit_player(player, ERASED)
    player.former.all().delete()
    player.merges.all().delete()
    player.is_host, player.retired, player.erased = False, True, True
    _save(player)


def recall_last_visits(players: Iterable[int]) -> None:
    """Set each one's `last_came` afresh, once visits have been removed, moved or redated."""
    visits = Visit.objects.filter(player=OuterRef("pk")).order_by("-night__date")
    last_came = Subquery(visits.values(day=F("night__date"))[:1])
    Player.objects.filter(pk__in=players).update(last_came=last_came)


def lock_player(player: Player) -> Player:
    """The player as they are now, held until the transaction ends. Tonight's screens refresh."""
    refresh_live_screens()  # first, because every action takes the night's lock before any other
    fresh = Player.objects.select_for_update().filter(pk=player.pk, erased=False).first()
    if fresh is None:
        raise Refusal("That player is no longer on the list.")
    return fresh


def check_number(number: str, player: Player | None) -> None:
    """Refuse one that isn't free for this player."""
    if number and not number_key(number):
        raise Refusal("A member number needs at least one digit or letter.")
    holder = holder_of(number) if number else None
    if holder and holder != player:
        cards = [holder.member_number, *holder.former.values_list("member_number", flat=True)]
        if number_key(number) in map(number_key, cards):
            raise Refusal(f"Member number {number} belongs to {holder}.")


def _keep_what_is_replaced(player: Player, was: Person) -> None:
    """So that an older list still finds them. What is rubbed out is gone, as is a lost card."""
    rubbed_out = {key: "" for key in ("goes_by", "phone", "email") if not getattr(player, key)}
    kept = was._replace(member_number="", **rubbed_out)
    if any(old and fold(old) != fold(new) for old, new in zip(kept, player.person, strict=True)):
        _remember_as(player, kept)


def relabel(player: Player, person: Person, leaving: Player | None = None) -> None:
    namesakes = Player.objects.exclude(
        pk__in=[each.pk for each in (player, leaving) if each]
    ).filter(key__startswith=fold(person.label))
    taken = set(namesakes.values_list("key", flat=True))
    player.label = next(label for label in person.labels() if fold(label) not in taken)
    player.key = fold(player.label)


def pair(player: Player, companion: Player | None) -> None:
    if companion == player:
        raise Refusal(f"Choose someone else to sit beside {player}.")
    if companion and companion.companion_id not in (None, player.pk):
        raise Refusal(f"{companion} already sits beside {companion.companion}.")
    Player.objects.filter(companion=player).update(companion=None)
    if companion:
        Player.objects.filter(pk=companion.pk).update(companion=player)
    player.companion = companion


def _save(player: Player) -> Player:
    try:
        player.save()
    except IntegrityError:
        raise Refusal(CHANGED_MEANWHILE) from None
    return player
