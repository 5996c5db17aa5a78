"""What goes with a table's screen, so that the tablet can carry on alone. See docs/tablet.md."""

from dataclasses import asdict

from django.conf import settings

from games.entries import Json
from tournaments.calc.names import short_names
from tournaments.models import Role, Stage, Table
from tournaments.queries.copies import copy_of, night_key
from tournaments.queries.devices import ticket_for
from tournaments.queries.games import Replay, name_of, previous_replay
from tournaments.queries.seats import TablePlayer, table_players, whereabouts
from tournaments.queries.setups import next_rules
from tournaments.views.access import Request


def about_device(request: Request, number: int) -> Json:
    """All that a tablet is told while its table has no night."""
    return {
        "version": settings.STATIC_VERSION,
        "club": settings.CLUB_TAG,
        "table": number,
        "desk": request.device.role == Role.DESK,
        "ticket": ticket_for(request.device.key),
    }


def about_table(table: Table, replay: Replay | None) -> Json:
    night, games = table.night, _games(replay)
    people = table_players(table, replay)
    visits = [s.visit for each in games for s in each.sittings] + [each.visit for each in people]
    names = {visit.pk: name_of(visit.player) for visit in visits}
    return {
        "night": night_key(night),
        "in_play": night.stage == Stage.PLAY,
        "last_game": night.last_game,
        "money": night.money,
        "words": asdict(night.words()),
        "coin_names": {
            each.game.key: {"coin": words.coin, "coin_plural": words.coin_plural}
            for each in games
            if (words := each.start.words).coin != night.coin_name
        },
        "just_winners": table.taps_just_winners(),
        "games": [copy_of(each) for each in games],
        "awaits_winner": bool(replay and replay.game.awaits_winner),
        "next": {
            "slug": table.game,
            "rules": {} if night.drive else next_rules(table),
            "final": table.final,
            "new_draw": table.new_draw,
            "seat_1_starts": night.group.seat_1_starts,
        },
        "titles": {g.game.slug: g.start.title for g in games[-1:]} | {table.game: table.game_title},
        "people": [_person(each) for each in people],
        "names": {
            pk: {"short": short} | {n: getattr(names[pk], n) for n in ("first", "rest", "label")}
            for pk, short in short_names(names).items()
        },
    }


def _games(replay: Replay | None) -> list[Replay]:
    """The latest, and the one before it for as long as Undo could reach that."""
    if replay is None or replay.played:
        return [replay] if replay else []
    before = previous_replay(replay)
    return [before, replay] if before and before.game.ending else [replay]


def _person(each: TablePlayer) -> Json:
    return {
        "visit": each.visit.pk,
        "seat": each.visit.seat or 0,
        "here": each.here,
        "sits_out": each.sits_out,
        "busy_at": each.busy_at.number if each.busy_at else None,
        "whereabouts": whereabouts(each.visit, each.here),
    }
