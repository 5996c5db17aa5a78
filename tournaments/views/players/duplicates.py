"""Players who may be one person: finding them, merging them, and parting them again."""

from typing import NamedTuple

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions.merging import (
    CHOICES,
    check_mergeable,
    merge_players,
    seat_choice,
    undo_merge,
)
from tournaments.actions.players import tell_apart
from tournaments.forms.players import DuplicateForm
from tournaments.forms.seating import read_one, read_player
from tournaments.models import Group, Player
from tournaments.queries.players import likely_duplicates, lookalikes
from tournaments.views.access import Request, desk
from tournaments.views.players.looking import find_player

_MOST_ALIKE = 12


class _Detail(NamedTuple):
    name: str
    title: str
    values: list[tuple[int, str]]  # each player's id, and what they have

    @property
    def is_a_choice(self) -> bool:
        (_, one), (_, other) = self.values
        return bool(one and other) and one != other


@desk
def duplicates(request: Request) -> HttpResponse:
    if request.method != "POST":
        return render(request, "desk/players/duplicates.html", {"pairs": likely_duplicates()})
    one, other = (read_player(request.POST.get(name)) for name in ("one", "other"))
    tell_apart(one, [other.pk])
    messages.success(request, f"{one} and {other} are different people. You won’t be asked again.")
    return redirect("duplicates") if likely_duplicates() else redirect("players")


@desk
def merge(request: Request, player_id: int) -> HttpResponse:
    player = find_player(player_id)
    form = DuplicateForm(player, request.POST or request.GET or None)
    try:
        if form.is_valid():
            check_mergeable(player, form.cleaned_data["other"])
    except Refusal as refusal:
        form.add_error("other", str(refusal))
    if not form.is_valid():
        alike = [each for each in lookalikes(player.person) if each.member.id != player.pk]
        context = {"form": form, "player": player, "lookalikes": alike[:_MOST_ALIKE]}
        return render(request, "desk/players/duplicate.html", context)
    both = [player, form.cleaned_data["other"]]
    if request.method != "POST":
        context = {"player": player, "both": both, "details": _side_by_side(both, request.groups)}
        return render(request, "desk/players/merge.html", context)
    keep, duplicate = both if request.POST.get("keep") == str(player.pk) else both[::-1]
    choices = [*CHOICES, *map(seat_choice, request.groups)]
    take = [name for name in choices if request.POST.get(name) == str(duplicate.pk)]
    kept = merge_players(keep, duplicate, take)
    messages.success(request, f"The two are now one player, {kept}, with all their results.")
    return redirect("player", kept.pk)


@desk
@require_POST
def unmerge(request: Request, player_id: int) -> HttpResponse:
    merges = find_player(player_id).merges.all()
    kept, other = undo_merge(
        read_one(merges, request.POST.get("merge"), "That merge has been undone.")
    )
    messages.success(
        request,
        f"{kept} and {other} are two players again, each with their own nights and money. "
        f"Any night since the merge stays with {kept}.",
    )
    return redirect("player", kept.pk)


def _side_by_side(both: list[Player], groups: list[Group]) -> list[_Detail]:
    def shown(player: Player) -> dict[str, str]:
        seats = {seat_choice(each.group): str(each) for each in player.fixed_seats.all()}
        companion = player.companion if player.companion not in both else None
        return player.person._asdict() | seats | {"companion": str(companion or "")}

    usual = ("Goes by", "Member number", "Phone", "Email", "Sits beside")
    titles = dict(zip(CHOICES, usual, strict=True))
    for group in groups:
        titles[seat_choice(group)] = f"Fixed seat in {group}" if groups[1:] else "Fixed seat"
    details = (
        _Detail(name, title, [(each.pk, shown(each).get(name, "")) for each in both])
        for name, title in titles.items()
    )
    return [each for each in details if any(text for _, text in each.values)]
