"""Starting a table's games, and who is in them."""

from collections.abc import Collection

from django.db import transaction

from games.entries import Left
from games.refusal import Refusal
from games.words import join
from tournaments.actions import log
from tournaments.actions.lineups import Lineup, change_lineup, new_game
from tournaments.actions.lock import lock_night, lock_table
from tournaments.actions.log import DESK
from tournaments.models import Game, Presence, Stage, Table, Visit
from tournaments.queries.devices import tablets
from tournaments.queries.games import Replay, latest, playing_elsewhere, replay, replays


@transaction.atomic
def start_game(
    table: Table,
    sitting_out: Collection[int] = (),
    after: str | None = None,
    back_in: Collection[int] = (),
) -> Replay:
    """Start the next game, unless one is running or has followed the game whose key is `after`.

    `sitting_out` holds the visits who skip this one game, and `back_in` those who play again.
    """
    table = lock_table(table)
    last = table.games.last()
    if last and (not last.over or after not in (None, last.key)):
        return replay(table.night, last)
    if table.night.stage == Stage.CHECK_IN:
        raise Refusal("The desk hasn't started play yet.")
    if table.night.last_game and not table.final:
        raise Refusal("The desk has called the last game, so no more can start.")
    table.visits.filter(pk__in=back_in).update(presence=Presence.PLAYING)
    return new_game(table, _ready(table, sitting_out))


@transaction.atomic
def use_new_seats(table: Table, device: str = DESK) -> Replay:
    """Bring a game with nothing played into line with the table's seats and choice of game."""
    table = lock_table(table)
    now = latest(table)
    if now is None or not now.empty:
        raise Refusal("This game has begun, so the change waits for the next one.")
    if (now.game.slug, now.game.final) != (table.game, table.final):
        now.game.delete()
        return new_game(table, _ready(table))
    changed = log.save(change_lineup(now, _ready(table), device, afresh=table.new_draw))
    Table.objects.filter(pk=table.pk).update(new_draw=False)
    return changed


@transaction.atomic
def leave_game(visit: Visit, device: str = DESK, dealt_at: int | None = None) -> None:
    """Take someone out of any running game. If nothing was played in it, it costs them nothing.

    `dealt_at` is the number of a table whose game is known to be under way, with nothing recorded.
    """
    night = lock_night(visit.night)
    for now in replays(night, Game.objects.filter(ending="", sittings__visit=visit)):
        slot = now.slot_of(visit.pk)
        if now.empty and now.game.table.number != dealt_at:
            _withdraw(now, visit, device)
        elif slot in now.state.still_in:
            log.save(log.add(now, Left(slot), device))


@transaction.atomic
def excuse(table: Table, game: str, slot: str, device: str) -> None:
    """Someone isn't playing the game with this key after all. They sit out until asked again."""
    now = latest(lock_table(table))
    if now is None or now.game.key != game or slot not in now.by_slot:
        return  # a second tap
    if not now.empty:
        raise Refusal("The game began meanwhile, so nobody was taken out.")
    visit = now.by_slot[slot].visit
    table.visits.filter(pk=visit.pk).update(presence=Presence.SITTING_OUT)
    _withdraw(now, visit, device)


def claim_players(begun: Replay, device: str) -> None:
    """A game's first round takes its players out of games that were never dealt to them.

    Only a tablet in touch vouches that its game is as empty as it looks. The caller holds the lock.
    """
    visits = [each.visit for each in begun.still_in]
    others = Game.objects.filter(ending="", sittings__visit__in=visits).exclude(pk=begun.game.pk)
    games = list(others.distinct().select_related("table"))
    if not games:
        return
    table, connected = begun.game.table, tablets(begun.night)
    busy = playing_elsewhere(table, [visit.pk for visit in visits])
    # A tablet's rounds may have waited since before the move, so they are never refused.
    for visit in visits if table.number not in connected else ():
        if other := busy.get(visit.pk):
            raise Refusal(
                f"{visit.player} is playing at table {other.number}. Use the new seats first."
            )
    for game in games:
        tablet = connected.get(game.table.number)
        if tablet is None or tablet.silent:
            continue
        for visit in visits:
            now = latest(game.table)
            if now and now.empty and now.slot_of(visit.pk):
                lock_table(game.table)
                _withdraw(now, visit, device)


def _withdraw(now: Replay, visit: Visit, device: str) -> None:
    others = {each.seat: each.visit for each in now.sittings if each.visit_id != visit.pk}
    if len(others) in now.game.kind.sizes(now.start.rules):
        log.save(change_lineup(now, others, device))
    else:
        now.game.delete()


def _ready(table: Table, sitting_out: Collection[int] = ()) -> Lineup:
    seated = table.visits.filter(presence=Presence.PLAYING).exclude(pk__in=sitting_out)
    visits = list(seated.select_related("player"))
    busy = playing_elsewhere(table, [visit.pk for visit in visits])
    if table.final and busy:
        names = [str(visit.player) for visit in visits if visit.pk in busy]
        raise Refusal(f"The final waits for {join(names)} to finish at another table.")
    return {visit.seat: visit for visit in visits if visit.seat and visit.pk not in busy}
