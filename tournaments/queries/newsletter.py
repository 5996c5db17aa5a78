"""A night's results as a paragraph for the center's newsletter. It never mentions money."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.catalogue import GAMES
from games.words import agree, count, join, ordinal
from tournaments.calc.drives.prizes import DRAW, on_offer
from tournaments.calc.names import by_name
from tournaments.calc.rankings import ByWins, Ranking
from tournaments.calc.standings import Totals
from tournaments.models import Game, Night
from tournaments.queries.money import Books
from tournaments.queries.payout import Payout
from tournaments.queries.seasons import current_season, season_standings, span_of

_PLACES = 3


def paragraph(night: Night) -> str:
    payout = Payout(night)
    return " ".join([*_of_the_night(payout), *_of_the_season(night)])


def _of_the_night(payout: Payout) -> Iterator[str]:
    night, books = payout.night, payout.books
    played = Game.objects.filter(table__night=night, sittings__place__isnull=False).order_by()
    slugs = set(played.values_list("slug", flat=True).distinct())
    titles = join(game.title for slug, game in GAMES.items() if slug in slugs)
    games = "" if night.drive else f"{count(books.games, 'game')} of "
    yield (
        f"On {night}, {count(len(books.accounts), 'player')} came to {night.group} "
        f"and played {games}{titles or night.game_title}."
    )
    if champions := payout.champions:
        yield f"{join(champions)} won the final table."
    yield from _of_the_winners(books)
    for award in payout.awards:
        text = award.text.rstrip(".")
        yield f"{text} ({award.visit.player})." if award.visit else f"{text}."


def _of_the_winners(books: Books) -> Iterator[str]:
    """Everyone who won a game. In a drive nearly all have, so there it is who won a prize."""
    ranking, standings = books.ranking, books.standings
    if not isinstance(ranking, ByWins):
        yield from _of_the_top_places(books, max(_PLACES, len(books.prizes_by_place)))
        yield from _of_the_side_prizes(books)
    elif ranking.finalists:  # places then follow the final, and would read oddly beside wins
        if beaten := [t.label for _, t in standings if ranking.finalists.get(t.player, 1) > 1]:
            yield agree(
                beaten,
                f"The other finalist was {join(beaten)}.",
                f"The other finalists were {join(beaten)}.",
            )
        yield from _of_wins([totals for _, totals in standings])
    else:
        yield from _of_the_top_places(books)
        yield from _of_wins([totals for place, totals in standings if place > _PLACES])


def _of_the_top_places(books: Books, places: int = _PLACES) -> Iterator[str]:
    top = [each for each in books.standings if each.rank <= places]
    for place, names, wins in _leaders(books.ranking, top):
        yield agree(
            names,
            f"{join(names)} took {ordinal(place)} place with {wins}.",
            f"{join(names)} shared {ordinal(place)} place with {wins} each.",
        )


def _of_the_side_prizes(books: Books) -> Iterator[str]:
    """The draw is left to the awards."""
    night, labels = books.night, {each.visit: each.totals.label for each in books.accounts}
    for title in on_offer(night.drive, night.side_prizes) if night.drive else ():
        if title != DRAW and (won := [each for each in books.prize_list if each.title == title]):
            names = join(by_name(labels[each.person] for each in won))
            yield f"The prize for {title.lower()} went to {names}, with {won[0].won_with}."


def _of_wins(players: list[Totals]) -> Iterator[str]:
    for wins in sorted({each.wins for each in players} - {0}, reverse=True):
        names = by_name(each.label for each in players if each.wins == wins)
        games = count(wins, "game")
        yield agree(names, f"{join(names)} won {games}.", f"{join(names)} won {games} each.")


def _of_the_season(night: Night) -> Iterator[str]:
    season = current_season(night.group.seasons.filter(last_day__gte=night.date), night.date)
    if season is None:
        return
    so_far = replace(span_of(season), last_day=night.date)
    standings = season_standings(so_far, night.group.tie_break)
    first = ((row.rank, row.totals) for row in standings.rows if row.rank == 1)
    for _, names, wins in _leaders(standings.ranking, first) if standings.nights > 1 else ():
        yield agree(
            names,
            f"After {standings.nights} nights, {join(names)} leads the season with {wins}.",
            f"After {standings.nights} nights, {join(names)} lead the season with {wins} each.",
        )


def _leaders(
    ranking: Ranking, standings: Iterable[tuple[int, Totals]]
) -> list[tuple[int, list[str], str]]:
    """Each place, with who holds each and what with. Nobody is named for winning nothing."""
    places: dict[int, list[Totals]] = {}
    for place, totals in standings:
        if ranking.feat(totals):
            places.setdefault(place, []).append(totals)
    return [
        (place, [each.label for each in tied], ranking.feat(tied[0]))
        for place, tied in places.items()
    ]
