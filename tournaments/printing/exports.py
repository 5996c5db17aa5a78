"""The club's spreadsheets. See docs/formats.md."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from tournaments.calc.seasons import Span
from tournaments.models import Club
from tournaments.printing.spreadsheets import Cell, Spreadsheet
from tournaments.queries import reports
from tournaments.queries.players import listed
from tournaments.queries.seasons import season_standings

Table = tuple[list[str], list[list[Cell]]]


class Export(NamedTuple):
    title: str
    about: str
    table: Callable[[Club, Span], Table]
    of_money: bool = False
    private: bool = False  # it holds phone numbers, which mustn't cross the hall's Wi-Fi

    def spreadsheet(self, club: Club, span: Span) -> Spreadsheet:
        return Spreadsheet(self.title, *self.table(club, span))


def exports(club: Club) -> dict[str, Export]:
    return {name: each for name, each in _EXPORTS.items() if club.for_money or not each.of_money}


def _players(club: Club, span: Span) -> Table:
    rows: list[list[Cell]] = [
        [p.name, p.goes_by, p.phone, p.email, p.last_came, "Yes" if p.retired else "No"]
        for p in listed()
    ]
    return ["Name", "Goes by", "Phone", "Email", "Last came", "Retired"], rows


def _standings(club: Club, span: Span) -> Table:
    standings = season_standings(span, club.tie_break)
    headings = [
        "Place",
        "Player",
        "Wins",
        "Opponents beaten (%)",
        "Games",
        "Nights",
        "Places moved",
    ]
    rows: list[list[Cell]] = []
    for row in standings.rows:
        totals = row.totals
        percent = round(Decimal(100 * totals.share.numerator) / totals.share.denominator, 2)
        rows.append([row.rank, totals.label, totals.wins, percent, totals.games, row.nights])
        rows[-1].append(row.moved)
        rows[-1] += _amounts(totals.buy_ins, totals.winnings, totals.net) * club.for_money
    return headings + ["Buy-ins", "Winnings", "Net from games"] * club.for_money, rows


def _payouts(club: Club, span: Span) -> Table:
    rows: list[list[Cell]] = []
    for books in reversed(reports.books_in(span)):
        places = {totals.player: place for place, totals in books.standings}
        for each in books.accounts if books.night.for_money else ():
            t = each.totals
            money = _amounts(t.buy_ins, t.winnings, each.door_fee, each.prize, each.net, each.paid)
            rows.append([books.night.date, t.label, places.get(t.player), t.games, t.wins, *money])
    amounts = ["Buy-ins", "Winnings", "Door fee", "Prize", "Net", "Paid by the desk"]
    return ["Night", "Player", "Place", "Games", "Wins", *amounts], rows


def _attendance(club: Club, span: Span) -> Table:
    visits = reports.visits_in(span).order_by("night__date", "night", "player__key")
    return ["Night", "Player"], list(map(list, visits.values_list("night__date", "player__label")))


def _months(club: Club, span: Span) -> Table:
    months = reversed(reports.headcount_by_month(span).items())
    rows: list[list[Cell]] = [[month.year, month.month, *figures] for month, figures in months]
    return ["Year", "Month", "Nights", "Visits", "Different people"], rows


def _nights(club: Club, span: Span) -> Table:
    ledger = reports.ledger(club, span)
    rows: list[list[Cell]] = [
        [night.date, players, games, *_amounts(*amounts)]
        for night, players, games, amounts in reversed(ledger.lines)
    ]
    return ["Night", "Players", "Games", *ledger.headings], rows


def _amounts(*cents: int) -> list[Cell]:
    return [Decimal(each).scaleb(-2) for each in cents]


_EXPORTS = {
    "standings": Export("Standings", "Each player's place and wins.", _standings),
    "payouts": Export("Payouts", "Each player's money on each night.", _payouts, of_money=True),
    "attendance": Export("Attendance", "Who came on each night.", _attendance),
    "months": Export("Attendance by month", "Visits and different people.", _months),
    "nights": Export("Night totals", "One row for each night.", _nights),
    "players": Export("Players", "The whole list, with phone and email.", _players, private=True),
}
