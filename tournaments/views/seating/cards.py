"""A card was scanned at check-in, and nobody has its number."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse

from tournaments.actions.players import add_different_player, give_card
from tournaments.calc.alphabet import SCREENFUL
from tournaments.calc.names import fold, tidy
from tournaments.calc.person import LIMITS, Person
from tournaments.forms.seating import read_player
from tournaments.models import Night, Player
from tournaments.queries.players import holder_of, search
from tournaments.views.access import Request, go_to
from tournaments.views.seating.check_in import admit, scan, typed_name
from tournaments.views.seating.nights import go_to_check_in, on_open_night, show


@on_open_night
def whose_card(request: Request, night: Night) -> HttpResponse:
    asked = request.POST or request.GET
    card, typed = tidy(asked.get("card", ""))[: LIMITS["member_number"]], typed_name(asked)
    if not card:
        return go_to_check_in(request, night)
    if "player" in request.POST or "add" in request.POST:
        owner = partial(_owner, request, card, typed)
        response = admit(request, night, owner, added="player" not in request.POST)
        messages.success(request, f"Card {card} now belongs to {holder_of(card)}.")
        return response
    if request.method == "POST":  # Enter, after a name or the next person's card
        here = reverse("whose-card", args=[night.pk], query={"card": card, "name": typed})
        return scan(request, night, typed) or go_to(request, here)
    found = list(search(typed))[:SCREENFUL] if fold(typed) else []
    return show(request, night, "whose-card", card=card, typed=typed, found=found, step="check-in")


def _owner(request: Request, card: str, typed: str) -> Player:
    if "player" in request.POST:
        return give_card(read_player(request.POST["player"]), card)
    return add_different_player(Person(typed, member_number=card))
