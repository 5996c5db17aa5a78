"""A night's results as a paragraph for the center's newsletter. It never mentions money."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.catalogue import GAMES
from games.words import agree, count, join, ordinal
from tournaments.calc.standings import Totals
from tournaments.models import Club, Game, Night, Season
from tournaments.queries.payout import Payout
from tournaments.queries.seasons import current_season, season_standings, span_of

_PLACES = 3
_MOST_NAMED = 5  # in one tie


def paragraph(club: Club, night: Night) -> str:
    payout = Payout(night)
    return " ".join([*_of_the_night(club, payout), *_of_the_season(club, night)])


def _of_the_night(club: Club, payout: Payout) -> Iterator[str]:
    night, books = payout.night, payout.books
    played = Game.objects.filter(table__night=night, sittings__place__isnull=False).order_by()
    slugs = set(played.values_list("slug", flat=True).distinct())
    titles = join(game.title for slug, game in GAMES.items() if slug in slugs)
    yield (
        f"On {night}, {count(len(books.accounts), 'player')} came to {club} "
        f"and played {count(books.games, 'game')} of {titles or night.game_title}."
    )
    if champions := payout.champions:
        yield f"{join(champions)} won the final table."
    for place, names, wins in _leaders(books.standings):
        took = agree(names, "took", "shared")
        yield f"{_who(names)} {took} {ordinal(place)} place{_with(wins, names)}."
    for award in payout.awards:
        text = award.text.rstrip(".")
        yield f"{text} ({award.visit.player})." if award.visit else f"{text}."


def _of_the_season(club: Club, night: Night) -> Iterator[str]:
    season = current_season(Season.objects.filter(last_day__gte=night.date), night.date)
    if season is None:
        return
    so_far = replace(span_of(season), last_day=night.date)
    standings = season_standings(so_far, club.tie_break)
    first = ((row.rank, row.totals) for row in standings.rows if row.rank == 1)
    for _, names, wins in _leaders(first) if standings.nights > 1 else ():
        leads = agree(names, "leads", "lead")
        after = count(standings.nights, "night")
        yield f"After {after}, {_who(names)} {leads} the season{_with(wins, names)}."


def _leaders(standings: Iterable[tuple[int, Totals]]) -> list[tuple[int, list[str], int]]:
    """The top places, with who holds each and their wins. Nobody is named for winning nothing."""
    places: dict[int, list[Totals]] = {}
    for place, totals in standings:
        if place <= _PLACES and totals.wins:
            places.setdefault(place, []).append(totals)
    return [(place, [t.label for t in tied], tied[0].wins) for place, tied in places.items()]


def _who(names: list[str]) -> str:
    return join(names) if len(names) <= _MOST_NAMED else f"{len(names)} players"


def _with(wins: int, names: list[str]) -> str:
    return f" with {count(wins, 'win')}{agree(names, '', ' each')}"
