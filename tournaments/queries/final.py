from typing import NamedTuple

from django.db.models import Q

from games.catalogue import GAMES
from games.words import count, join
from tournaments.calc.names import by_name
from tournaments.calc.rankings import ByWins
from tournaments.calc.seating.final import cut
from tournaments.calc.standings import Standing
from tournaments.models import Finalist, Game, Night, Player, Presence, Sitting, Table, Visit
from tournaments.queries.games import playing_elsewhere
from tournaments.queries.room import sizes_of
from tournaments.queries.standings import mixed_nights, night_standings, totals_of

EARNED = (Finalist.BY_STANDING, Finalist.BY_LOT)


def final_table(night: Night) -> Table | None:
    """Where the final will be, is being or was played."""
    played = Q(games__final=True, games__sittings__place__isnull=False)
    return night.tables.filter(Q(final=True) | played).first()


def contenders(night: Night) -> list[Standing]:
    """Tonight's standings, without those who have gone home."""
    gone = set(night.visits.filter(presence=Presence.HOME).values_list("player", flat=True))
    return [each for each in night_standings(night) if each.totals.player not in gone]


def final_sizes(night: Night, people: int) -> range:
    sizes = sizes_of(night.game, night)
    return range(sizes.start, min(sizes.stop, people + 1))


def final_games(night: Night, size: int) -> dict[str, str]:
    """The titles, by slug, of the club's games that take this many."""
    slugs = GAMES if night.group.other_games else [night.game]
    return {slug: GAMES[slug].title for slug in slugs if size in sizes_of(slug, night)}


class Finalists(NamedTuple):
    chosen: list[tuple[Visit, Table | None]]  # each with the table whose game still holds them
    unlucky: list[Player]


def finalists(night: Night, table: Table) -> Finalists:
    """Those who earned a seat, and anyone the desk has put in the final by hand."""
    played = night.visits.filter(sittings__game__final=True, sittings__place__isnull=False)
    in_it = set((table.visits if table.final else played).values_list("pk", flat=True))
    visits = night.visits.select_related("player", "table").order_by("seat", "player__key")
    chosen = [visit for visit in visits if visit.finalist in EARNED or visit.pk in in_it]
    busy = playing_elsewhere(table, [visit.pk for visit in chosen])
    unlucky = [v.player for v in visits if v.finalist == Finalist.LOST_LOT and v not in chosen]
    return Finalists([(visit, busy.get(visit.pk)) for visit in chosen], unlucky)


def wrong_finalists(night: Night) -> list[str]:
    """Where the finalists aren't those whom the games before the final now call for."""
    if night.final_seated_at is None:
        return []
    marks = dict(night.visits.values_list("player__label", "finalist"))
    chosen = [name for name, mark in marks.items() if mark in EARNED]
    earlier = Game.objects.filter(
        table__night=night, final=False, ended_at__lte=night.final_seated_at
    )
    ranking = ByWins(night.tie_break, bool(mixed_nights(earlier)), old=night.old_ranking)
    ranked = ranking.rank(totals_of(Sitting.objects.counted().filter(game__in=earlier)))
    line = cut([each for each in ranked if marks[each.totals.label] != Finalist.GONE], len(chosen))
    through, level = ([each.totals.label for each in part] for part in (line.through, line.level))
    said = []
    if missed := [name for name in through if name not in chosen]:
        said.append(f"{join(missed)} should have been in the final.")
    if extra := by_name(set(chosen) - {*through, *level}):
        said.append(f"{join(extra)} should not have been in the final.")
    if any(marks[name] not in (Finalist.BY_LOT, Finalist.LOST_LOT) for name in level):
        said.append(f"{join(level)} should have drawn lots for {count(line.places, 'place')}.")
    return said
