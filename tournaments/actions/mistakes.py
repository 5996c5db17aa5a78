"""Putting right who was there: a check-in that was a mistake, and a player who wasn't listed."""

from django.db import transaction

from games.entries import Left
from games.refusal import Refusal
from tournaments.actions import rounds, status
from tournaments.actions.check_in import undo_check_in
from tournaments.actions.corrections import Change, NeedsCorrection, preview_change
from tournaments.actions.lock import lock_table
from tournaments.actions.seats import lock_visit
from tournaments.models import Game, GameStatus, Presence, Table, Verb, Visit
from tournaments.queries.games import Replay, latest_replay, load_replays
from tournaments.queries.room import refuse_in_a_drive


@transaction.atomic
def take_back_check_in(visit: Visit) -> None:
    """They come out of every game too, so long as no round and no winner depends on them."""
    visit = lock_visit(visit)
    refuse_in_a_drive(visit.night)
    for _, after in games_without(visit):
        status.store_lineup(after)
        rounds.save(after)
    undo_check_in(visit)


def games_without(visit: Visit) -> list[tuple[Replay, Replay]]:
    """Each game that was dealt to them, as it is and as it would be. Stores nothing."""
    games = Game.objects.filter(sittings__visit=visit).exclude(status=GameStatus.PROPOSED)
    replays = load_replays(visit.night, games.select_related("table").order_by("pk"))
    return [(each, _without(each, visit)) for each in replays]


def _without(replay: Replay, visit: Visit) -> Replay:
    game, slot = replay.game, replay.slot_of(visit.pk) or ""
    where = f"{game.name} at table {game.table.number}"
    if replay.by_slot[slot].won:
        raise NeedsCorrection(f"{visit.player} won {where}. First put right who did.", game)
    if len(replay.sittings) == game.kind.sizes(replay.start.rules)[0]:
        raise NeedsCorrection(
            f"Too few would be left in {where}. First put right who played.", game
        )
    order = ["" if each == slot else each for each in replay.by_slot]
    dealer = replay.start.left_of(slot) if str(game.first_dealer) == slot else ""
    preview = preview_change(replay, Change(Verb.RESEAT, order=order, first_dealer=dealer))
    lost = [each for each in preview.misfits if each.entry != Left(slot)]
    if lost or _winners(preview.after) != _winners(replay):
        raise NeedsCorrection(
            f"The rounds of {where} name {visit.player}. Correct them first.", game
        )
    return preview.after


def _winners(replay: Replay) -> object:
    return replay.state.outcome and replay.state.outcome.winners


@transaction.atomic
def add_unlisted(table: Table, game: str, visit_id: int, device: str) -> None:
    """The host says that someone else was dealt into the game with this key."""
    refuse_in_a_drive(table.night)
    replay = latest_replay(table := lock_table(table))
    visit = table.night.visits.filter(pk=visit_id).first()
    if replay is None or replay.game.key != game or replay.game.over or visit is None:
        raise Refusal("That game or that player is no longer here, so nobody was added.")
    if replay.slot_of(visit.pk):
        return  # a second tap
    preview = preview_change(replay, Change(Verb.RESEAT, joining=visit), device=device)
    if preview.misfits:
        raise Refusal(f"Some rounds wouldn't fit with {visit.player} in. Ask the desk to add them.")
    table.visits.filter(pk=visit.pk).update(presence=Presence.PLAYING)
    status.store_lineup(preview.after)
    rounds.save(preview.after)
