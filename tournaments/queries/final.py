from typing import NamedTuple

from django.db.models import Q

from games.catalogue import GAMES
from tournaments.calc.standings import Standing
from tournaments.models import Club, Finalist, Night, Player, Presence, Table, Visit
from tournaments.queries.games import playing_elsewhere
from tournaments.queries.room import sizes_of
from tournaments.queries.standings import night_standings


def final_table(night: Night) -> Table | None:
    """Where the final will be, is being or was played."""
    played = Q(games__final=True, games__sittings__place__isnull=False)
    return night.tables.filter(Q(final=True) | played).first()


def contenders(night: Night) -> list[Standing]:
    """Tonight's standings, without those who have gone home."""
    gone = set(night.visits.filter(presence=Presence.HOME).values_list("player", flat=True))
    return [each for each in night_standings(night) if each.totals.player not in gone]


def final_sizes(night: Night, people: int) -> range:
    sizes = sizes_of(night.game, Club.objects.get(), night)
    return range(sizes.start, min(sizes.stop, people + 1))


def final_games(night: Night, size: int) -> dict[str, str]:
    """The titles, by slug, of the club's games that take this many."""
    club = Club.objects.get()
    slugs = GAMES if club.other_games else [night.game]
    return {slug: GAMES[slug].title for slug in slugs if size in sizes_of(slug, club, night)}


class Finalists(NamedTuple):
    chosen: list[tuple[Visit, Table | None]]  # each with the table whose game still holds them
    unlucky: list[Player]


def finalists(night: Night, table: Table) -> Finalists:
    """Those who earned a seat, and anyone the desk has put in the final by hand."""
    played = night.visits.filter(sittings__game__final=True, sittings__place__isnull=False)
    in_it = set((table.visits if table.final else played).values_list("pk", flat=True))
    visits = night.visits.select_related("player", "table").order_by("seat", "player__key")
    earned = (Finalist.BY_STANDING, Finalist.BY_LOT)
    chosen = [visit for visit in visits if visit.finalist in earned or visit.pk in in_it]
    busy = playing_elsewhere(table, [visit.pk for visit in chosen])
    unlucky = [v.player for v in visits if v.finalist == Finalist.LOST_LOT and v not in chosen]
    return Finalists([(visit, busy.get(visit.pk)) for visit in chosen], unlucky)
