"""Attendance for the office, and each night's totals for the treasurer."""

from collections.abc import Sequence
from datetime import date

from django.utils import dateformat

from tournaments.calc.seasons import Span
from tournaments.models import Group, Night
from tournaments.printing.grid import PLAYER, Column, Row, fixed_widths, grid
from tournaments.printing.page import Printout
from tournaments.printing.standings import described
from tournaments.queries import reports, treasury
from tournaments.queries.ledger import unsettled
from tournaments.queries.nights import repeated_dates
from tournaments.queries.reports import Headcount

DATE_ROOM = 110  # points


def attendance(group: Group, span: Span) -> bytes:
    page = Printout(group, "Attendance", described(span))
    page.say("A visit is one person on one night.")
    _by_month(page, reports.headcount_by_month(span), reports.headcount(span))
    if (center := reports.center_attendance(span)) is None:
        return page.pdf()
    whole = Printout(group, "Attendance: the whole center", span.dates, by=group.club.name)
    whole.say("Someone who comes to two groups counts as one person in all.")
    _headcounts(whole, "Group", center.groups, center.whole)
    _by_month(whole, center.months, center.whole)
    return page.pdf(whole)


def _by_month(page: Printout, months: dict[date, Headcount], whole: Headcount) -> None:
    _headcounts(page, "Month", {f"{month:%B %Y}": each for month, each in months.items()}, whole)


def _headcounts(page: Printout, by: str, counts: dict[str, Headcount], whole: Headcount) -> None:
    columns = [Column(by, text=True), *map(Column, ("Nights", "Visits", "Different people"))]
    rows = [[name, *figures] for name, figures in counts.items()]
    page.add(grid(page.width, columns, rows, ["In all", *whole]))


def night_totals(group: Group, span: Span) -> bytes:
    report, repeated = treasury.night_totals(group, span), repeated_dates(group)
    page = Printout(group, "Night totals", described(span), wide=len(report.headings) > 2)

    def name_of(night: Night) -> str:
        name = f"{night.date:%b} {night.date.day}, {night.date.year}"
        if night.date in repeated:
            time = dateformat.format(night.opened_at.astimezone(group.club.zone), "g:i a")
            name = f"{name}, opened {time}"
        return name if night.closed else f"{name} (still open)"

    columns = [Column("Night", text=True), *map(Column, ("Players", "Games", *report.headings))]
    rows: list[Row] = [_row(name_of(line.night), line) for line in report.lines]
    totals = [_row(total.title, total) for total in report.totals]
    if not rows:
        page.say("There were no nights in this time.")
    elif page.width - sum(fixed_widths(columns, totals)) >= DATE_ROOM:
        _nights(page, columns, rows, totals)
    else:  # too wide for the paper, so the dates are listed twice, with half the figures each
        half = len(columns) // 2 + 1
        for part in (slice(1, half), slice(half, None)):
            some, sums = ([[row[0], *row[part]] for row in each] for each in (rows, totals))
            _nights(page, [columns[0], *columns[part]], some, sums)
    _cash(page, group, span)
    return page.pdf()


def _nights(
    page: Printout, columns: list[Column], rows: Sequence[Row], totals: Sequence[Row]
) -> None:
    if len(totals) == 1:
        page.add(grid(page.width, columns, rows, totals[0]))
    else:
        page.add(grid(page.width, columns, rows))
        page.section("Totals, in each currency")
        page.add(grid(page.width, columns, totals))


def _row(name: str, line: treasury.NightLine | treasury.Total) -> Row:
    return [name, line.players, line.games, *map(str, line.amounts)]


def _cash(page: Printout, group: Group, span: Span) -> None:
    if statements := treasury.cash_at_the_desk(span):
        page.section("Cash at the desk", room=220)
        page.say(treasury.MINUS)
    for statement in statements:
        *rows, end = ([what, str(amount)] for what, amount in statement)
        page.add(grid(page.width, [Column("What", text=True), Column("Amount")], rows, end))
    if owed := unsettled(group):
        page.section("Not yet settled at the desk, from any night")
        rows = [[each.player.label, each.does] for each in owed]
        page.add(grid(page.width, [PLAYER, Column("Amount")], rows, padding=1))
