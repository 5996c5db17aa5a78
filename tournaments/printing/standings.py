"""Standings, for a night and for a season."""

from collections.abc import Sequence

from games.words import count
from tournaments.calc.seasons import SeasonStandings, Span
from tournaments.models import Group, Night
from tournaments.printing.grid import PLAYER, Column, Row, grid
from tournaments.printing.page import Printout
from tournaments.queries.payout import Payout


def night_standings(group: Group, night: Night) -> bytes:
    payout, page = Payout(night), Printout(group, "Standings", night)
    for line in filter(None, (payout.champion_line, payout.unfinished)):
        page.say(line, bold=True)
    add_standings(page, payout)
    list_awards(page, payout)
    return page.pdf()


def add_standings(page: Printout, payout: Payout) -> None:
    page.say(payout.ranking_rule)
    rows = [[rank, t.label, *payout.figures_of(t)] for rank, t in payout.books.standings]
    _table(page, payout.figures, rows)


def season_standings(group: Group, standings: SeasonStandings) -> bytes:
    ranking, changes = standings.ranking, standings.since is not None
    headings = [*ranking.headings, "Nights", *["Change"] * changes]
    page = Printout(group, "Season standings", described(standings.span), len(headings) > 4)
    page.say(f"{count(standings.nights, 'night')} played. {ranking.rule}")
    rows = [
        [row.rank, row.totals.label, *figures, row.nights, *[row.change] * changes]
        for row, figures in standings.lines
    ]
    _table(page, headings, rows)
    if changes:
        page.say(standings.about_change)
    return page.pdf()


def described(span: Span) -> str:
    return " · ".join(filter(None, (span.name, span.dates, span.game_title)))


def list_awards(page: Printout, payout: Payout) -> None:
    if payout.awards:
        page.section("Awards", room=40)
    for award in payout.awards:
        page.say(str(award))


def _table(page: Printout, headings: list[str], rows: Sequence[Row]) -> None:
    if rows:
        page.add(grid(page.width, [Column("Place"), PLAYER, *map(Column, headings)], rows))
    else:
        page.say("No game has been finished yet.")
