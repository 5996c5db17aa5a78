"""Standings, for a night and for a season."""

from collections.abc import Sequence

from games.words import count
from tournaments.calc.seasons import SeasonStandings, Span
from tournaments.calc.standings import Totals
from tournaments.models import Club, Night
from tournaments.printing.grid import PLAYER, Column, Row, grid
from tournaments.printing.page import Printout
from tournaments.queries.payout import Payout


def night_standings(club: Club, night: Night) -> bytes:
    payout, page = Payout(night), Printout(club, "Standings", night)
    for line in filter(None, (payout.champion_line, payout.unfinished)):
        page.say(line, bold=True)
    page.say(payout.ranking_rule)
    rows = [[*_row(rank, t, night.tie_break), t.games] for rank, t in payout.books.standings]
    _table(page, [*_columns(night.tie_break), Column("Games")], rows)
    list_awards(page, payout)
    return page.pdf()


def season_standings(club: Club, standings: SeasonStandings) -> bytes:
    page = Printout(club, "Season standings", described(standings.span))
    changes = standings.since is not None
    page.say(f"{count(standings.nights, 'night')} played. {standings.rule}")
    columns = [*_columns(standings.tie_break), Column("Nights"), *[Column("Change")] * changes]
    rows = [
        [*_row(row.rank, row.totals, standings.tie_break), row.nights, *[row.change] * changes]
        for row in standings.rows
    ]
    _table(page, columns, rows)
    return page.pdf()


def described(span: Span) -> str:
    return " · ".join(filter(None, (span.name, span.dates, span.game_title)))


def list_awards(page: Printout, payout: Payout) -> None:
    if payout.awards:
        page.section("Awards", room=40)
    for award in payout.awards:
        page.say(str(award))


def _columns(tie_break: bool) -> list[Column]:
    return [Column("Place"), PLAYER, Column("Wins"), *[Column("Beat")] * tie_break]


def _row(rank: int, totals: Totals, tie_break: bool) -> Row:
    return [rank, totals.label, totals.wins, *[totals.shown] * tie_break]


def _table(page: Printout, columns: list[Column], rows: Sequence[Row]) -> None:
    if rows:
        page.add(grid(page.width, columns, rows))
    else:
        page.say("No game has been finished yet.")
