"""A check-in that was a mistake: it was someone else, or nobody."""

from collections.abc import Iterator
from functools import partial

from django.http import HttpResponse

from games.refusal import Refusal
from tournaments.actions.check_in import replace_player
from tournaments.actions.mistakes import games_without, take_back_check_in
from tournaments.actions.previews import money_changes
from tournaments.actions.undo import rows_of
from tournaments.forms.seating import RightPersonForm
from tournaments.models import Game, Night, Player, Visit
from tournaments.queries.history import Difference, standing
from tournaments.views.access import Request
from tournaments.views.money.confirming import confirm
from tournaments.views.seating.nights import find_visit, on_open_night, show
from tournaments.views.undo import offer_undo, undoably


@on_open_night
def replace(request: Request, night: Night, visit_id: int) -> HttpResponse:
    visit = find_visit(night, visit_id)
    form = RightPersonForm(night, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            right, done = undoably(
                request,
                night,
                lambda: replace_player(visit, form.right_person()),
                Player.objects.all(),
            )
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            said = f"{right.player} is checked in, in place of {visit.player}."
            return offer_undo(request, done, said, "seats", night.pk)
    return show(request, night, "replace", visit=visit, form=form)


@on_open_night
def take_back(request: Request, night: Night, visit_id: int) -> HttpResponse:
    visit = find_visit(night, visit_id)
    change = partial(take_back_check_in, visit)
    if request.method == "POST":
        games = rows_of(Game.objects.filter(table__night=night))
        _, done = confirm(request, night, change, Player.objects.filter(pk=visit.player_id), *games)
        said = f"{visit.player} is no longer checked in."
        return offer_undo(request, done, said, "seats", night.pk)
    try:
        effects = money_changes(night, change)
    except Refusal as refusal:
        game = getattr(refusal, "game", None)
        return show(request, night, "take-back", visit=visit, why=refusal, game=game)
    differences = [Difference(str(visit.player), "Checked in", "Not here"), *_in_games(visit)]
    return show(request, night, "take-back", visit=visit, effects=effects, differences=differences)


def _in_games(visit: Visit) -> Iterator[Difference]:
    """Each game's pot, and what its winners take."""
    for before, after in games_without(visit):
        game, amount = before.game, before.state.words.amount
        where = f"{game.name} at table {game.table.number}"
        if before.state.pot:
            yield Difference(
                f"The pot of {where}", amount(before.state.pot), amount(after.state.pot)
            )
        for slot, sitting in before.by_slot.items():
            if sitting.won and before.state.pot:
                what = f"{sitting.visit.player} in {where}"
                yield Difference(what, standing(before, slot), standing(after, slot))
