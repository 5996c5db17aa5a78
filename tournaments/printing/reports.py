"""Attendance for the office, and each night's totals for the treasurer."""

from django.utils import dateformat

from games.words import count
from tournaments.calc.seasons import Span
from tournaments.models import Club, Night
from tournaments.printing.grid import PLAYER, Column, Row, grid
from tournaments.printing.page import Printout
from tournaments.printing.standings import described
from tournaments.queries import reports
from tournaments.queries.nights import repeated_dates


def attendance(club: Club, span: Span) -> bytes:
    page = Printout(club, "Attendance", described(span))
    page.say("A visit is one person on one night.")
    columns = [Column("Month", text=True), *map(Column, ("Nights", "Visits", "Different people"))]
    months = reports.headcount_by_month(span).items()
    rows = [[f"{month:%B %Y}", *figures] for month, figures in months]
    page.add(grid(page.width, columns, rows, ["In all", *reports.headcount(span)]))
    return page.pdf()


def night_totals(club: Club, span: Span) -> bytes:
    ledger, amount, repeated = reports.ledger(club, span), club.words().amount, repeated_dates()
    page = Printout(club, "Night totals", described(span), wide=len(ledger.headings) > 2)

    def called(night: Night) -> str:
        time = f", opened {dateformat.format(night.opened_at.astimezone(club.zone), 'g:i a')}"
        day = f"{night.date:%b} {night.date.day}, {night.date.year}"
        return day + time * (night.date in repeated) + " (still open)" * (not night.closed)

    columns = [Column("Night", text=True), *map(Column, ("Players", "Games", *ledger.headings))]
    rows: list[Row] = [
        [called(night), players, games, *map(night.words().amount, amounts)]
        for night, players, games, amounts in ledger.lines
    ]
    total = [count(len(rows), "night"), ledger.players, ledger.games, *map(amount, ledger.amounts)]
    if rows:
        page.add(grid(page.width, columns, rows, total))
    else:
        page.say("There were no nights in this time.")
    if club.for_money and (owed := reports.unsettled()):
        page.section("Not yet settled at the desk, from any night")
        rows = [[who, f"{'Collects' if c > 0 else 'Pays'} {amount(abs(c))}"] for who, c in owed]
        page.add(grid(page.width, [PLAYER, Column("Amount")], rows, padding=1))
    return page.pdf()
