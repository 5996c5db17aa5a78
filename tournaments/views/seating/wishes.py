"""A fixed seat or a companion, set for someone who may be here already."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse

from games.catalogue import POINTS
from games.refusal import Refusal
from tournaments.actions.players import set_seating
from tournaments.actions.seats import honor_wishes
from tournaments.calc.seating.room import Guest, Tile
from tournaments.calc.seating.wishes import unmet
from tournaments.forms.players import SeatingForm
from tournaments.models import FixedSeat, Night, Player, Stage
from tournaments.queries.room import guest_of, room_of
from tournaments.views.access import Request
from tournaments.views.undo import offer_undo, undoably

# In a drive.
BEFORE_PLAY = "Saved. It applies when tonight's seats are drawn."
IN_PLAY = "Saved. For the rest of tonight, someone with a fixed seat keeps the chair they are in."


def wishes_of_everyone() -> list[QuerySet[Any]]:
    """What Undo must watch."""
    return [Player.objects.all(), FixedSeat.objects.all()]


def save_seating(request: Request, form: SeatingForm, back: str) -> HttpResponse | None:
    """Save it and go `back`, unless the form has errors to show."""
    try:
        if form.is_valid():
            host, companion = form.cleaned_data["is_host"], form.cleaned_data["companion"]
            wishes = {"is_host": host, "fixed": form.fixed, "companion": companion}
            save = partial(set_seating, form.player, form.group, **wishes)
            return _save(request, form.player, save, back)
    except Refusal as refusal:
        form.add_error(None, str(refusal))
    return None


def _save(request: Request, player: Player, save: Callable[[], object], back: str) -> HttpResponse:
    """Save them, move whoever must move tonight, and say when they take effect."""
    tonight = request.group.nights.filter(live=True)
    if drive := tonight.filter(game=POINTS, visits__player=player).first():
        _, done = undoably(request, drive, save, *wishes_of_everyone())
        said = IN_PLAY if drive.stage == Stage.PLAY else BEFORE_PLAY
        return offer_undo(request, done, said, back)
    night = tonight.filter(visits__in=player.visits.exclude(table=None)).first()

    def change() -> dict[Guest, Tile]:
        before = night and _wished(night, player)
        save()
        return honor_wishes(night, player) if night and _wished(night, player) != before else {}

    moves, done = undoably(request, night, change, *wishes_of_everyone())
    drawn = "seat" if request.group.drive else "tile"
    said = f"Saved. It applies the next time {player} draws a {drawn}."
    return offer_undo(request, done, _tonight(night, player, moves) if night else said, back)


def _tonight(night: Night, player: Player, moves: dict[Guest, Tile]) -> str:
    room = room_of(night)
    told = [f"{guest.name} moves to {tile}." for guest, tile in moves.items()]
    if left := unmet(room, room.guests[player.pk]):
        told += [*left, "That waits for the next draw, unless you move them under Who sits where."]
    return "\n".join(["Saved.", *told] if told else [f"Saved. {player} need not move tonight."])


def _wished(night: Night, player: Player) -> tuple[Tile | None, int | None]:
    guest = guest_of(Player.objects.get(pk=player.pk), night)
    return guest.fixed, guest.companion
