"""What a table would deal next: to whom, which game, and under what rules."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from games.catalogue import GAMES
from games.outcome import Ending
from games.refusal import Refusal
from games.words import join
from tournaments.models import Night, Presence, Table, Visit
from tournaments.queries.games import playing_elsewhere
from tournaments.queries.room import refuse_in_a_drive

Lineup = Mapping[int, Visit]  # by seat


@dataclass(frozen=True)
class Setup:
    players: frozenset[int]  # visits
    slug: str
    final: bool
    rules: dict[str, Any]

    @property
    def playable(self) -> bool:
        kind = GAMES[self.slug]
        return len(self.players) in kind.sizes(kind.rules_type.read(self.rules))


def setups(night: Night) -> dict[int, Setup]:
    """By the table's number."""
    players = defaultdict(set)
    for visit, table in night.visits.filter(presence=Presence.PLAYING).values_list("pk", "table"):
        players[table].add(visit)
    return {
        t.number: Setup(frozenset(players[t.pk]), t.game, t.final, next_rules(t))
        for t in night.tables.all()
    }


def next_rules(table: Table, slug: str = "") -> dict[str, Any]:
    """With the defaults too, which a later version might change."""
    refuse_in_a_drive(table.night)
    slug = slug or table.game
    return vars(GAMES[slug].rules_type.read(table.night.group.rules(slug, table.night)))


def final_is_next(table: Table) -> bool:
    """Not if the final has been dealt, and only its winner is still to come."""
    finals = table.games.filter(final=True).exclude(ending=Ending.CANCELLED)
    return table.final and not finals.exists()


def seated_to_play(table: Table, skipping: Collection[int] = ()) -> Lineup:
    seated = table.visits.filter(presence=Presence.PLAYING).exclude(pk__in=skipping)
    return {visit.seat: visit for visit in seated.select_related("player") if visit.seat}


def free_to_play(table: Table, skipping: Collection[int] = ()) -> tuple[Lineup, list[Visit]]:
    """Those with a seat here who could be dealt in now, and those still in another game."""
    seated = seated_to_play(table, skipping)
    busy = playing_elsewhere(table, [visit.pk for visit in seated.values()])
    free = {seat: visit for seat, visit in seated.items() if visit.pk not in busy}
    return free, [visit for visit in seated.values() if visit.pk in busy]


def next_lineup(table: Table, skipping: Collection[int] = ()) -> Lineup:
    free, busy = free_to_play(table, skipping)
    if table.final and busy:
        names = join(str(visit.player) for visit in busy)
        raise Refusal(f"The final waits for {names} to finish at another table.")
    return free
