"""What a table's screen says between games: the last result, and who plays next."""

from typing import Any

from tournaments.models import Stage, Table
from tournaments.queries.games import Replay
from tournaments.queries.seats import TablePlayer, table_players, wrong_size


def between_games(table: Table, last: Replay | None) -> dict[str, Any]:
    people, night = table_players(table, last), table.night
    awaited = [each for each in people if each.busy_at and not each.sits_out]
    ready = sum(each.ready for each in people)
    no_more = night.last_game and not table.final
    context = {
        "people": people,
        "seated": any(each.here for each in people),
        "no_more": no_more,
        "can_sit_out": night.stage == Stage.PLAY and not no_more,
        "waiting_for": _waiting_for(awaited),
        "wrong_size": wrong_size(table, ready, night.group.rules(table.game, night)),
        "next_game": _next_game(table, last),
    }
    return context | _result(last) if last else context


def _result(last: Replay) -> dict[str, Any]:
    name = last.state.words.name
    return {
        "winners": [each.visit.player.label for each in last.winners],
        "paid": [(name(slot), each.payout) for slot, each in last.by_slot.items() if each.payout],
    }


def _waiting_for(awaited: list[TablePlayer]) -> str:
    players = ", ".join(f"{p.short} (table {p.busy_at.number})" for p in awaited if p.busy_at)
    return f"Waiting for {players}." if players else ""


def _next_game(table: Table, last: Replay | None) -> str:
    if table.final:
        return "the final"
    if last and last.game.slug != table.game:
        return table.game_title
    return f"game {last.game.number + 1 if last else 1}"
