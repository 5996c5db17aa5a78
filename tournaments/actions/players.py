"""Adding people to the member list, and changing what the club keeps about them."""

from django.db import IntegrityError, transaction

from games.refusal import Refusal
from tournaments.actions.lock import redraw_live_night
from tournaments.calc.names import fold
from tournaments.calc.person import Person
from tournaments.models import Player

ERASED = Person("Former player")


@transaction.atomic
def add_player(name: str, goes_by: str = "", phone: str = "", email: str = "") -> Player:
    """Always a new player. A namesake gets a number, so ask first whether they are the same."""
    person = Person(name, goes_by, phone, email).checked()
    labels = person.labels()
    while True:
        label = next(labels)
        details = {**person._asdict(), "label": label}
        player, created = Player.objects.get_or_create(key=fold(label), defaults=details)
        if created:
            return player


@transaction.atomic
def edit_player(player: Player, person: Person, *, renumber: bool = False) -> Player:
    """Mary Smith (2) keeps her number while she keeps her name, because people have learned it."""
    player, person = lock_player(player), person.checked()
    if renumber or (person.name, person.goes_by) != (player.name, player.goes_by):
        _relabel(player, person)
    player.name, player.goes_by, player.phone, player.email = person
    return _save(player)


@transaction.atomic
def set_seating(
    player: Player,
    *,
    is_host: bool = False,
    fixed: tuple[int, int] | None = None,
    companion: Player | None = None,
) -> Player:
    """What the draw honors: a host's mark, a table and seat, and someone to sit beside."""
    player = lock_player(player)
    player.is_host = is_host
    player.fixed_table, player.fixed_seat = fixed or (None, None)
    others = Player.objects.exclude(pk=player.pk)
    if fixed and (holder := others.filter(fixed_table=fixed[0], fixed_seat=fixed[1]).first()):
        raise Refusal(f"Table {fixed[0]}, seat {fixed[1]} is already kept for {holder}.")
    _pair(player, companion and lock_player(companion))
    return _save(player)


@transaction.atomic
def retire_player(player: Player) -> Player:
    """Off the check-in list, with their history kept. Their fixed seat is free for another."""
    player = set_seating(player, is_host=player.is_host)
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
    player = set_seating(player)
    if player.visits.filter(night__live=True).exists():
        raise Refusal(f"{player} is checked in tonight. Close the night first.")
    if not player.visits.exists():
        player.delete()
        return
    player = edit_player(player, ERASED)
    player.retired = player.erased = True
    _save(player)


def lock_player(player: Player) -> Player:
    """The player as they are now, held until the transaction ends. Tonight's screens redraw."""
    redraw_live_night()  # first, because every action takes the night's lock before any other
    fresh = Player.objects.select_for_update().filter(pk=player.pk, erased=False).first()
    if fresh is None:
        raise Refusal("That player is no longer on the list.")
    return fresh


def _relabel(player: Player, person: Person) -> None:
    namesakes = Player.objects.exclude(pk=player.pk).filter(key__startswith=fold(person.label))
    taken = set(namesakes.values_list("key", flat=True))
    player.label = next(label for label in person.labels() if fold(label) not in taken)
    player.key = fold(player.label)


def _pair(player: Player, companion: Player | None) -> None:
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
        raise Refusal("Another desk changed the list at the same moment. Try again.") from None
    return player
