"""The club's spreadsheets. See docs/formats.md."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from django.db.models import Sum

from games.words import CURRENCIES
from tournaments.calc.rankings import ByScore
from tournaments.calc.seasons import SeasonStandings, Span
from tournaments.models import Group
from tournaments.printing.spreadsheets import Cell, Spreadsheet
from tournaments.queries import reports, treasury
from tournaments.queries.ledger import summed
from tournaments.queries.players import has_member_numbers, listed
from tournaments.queries.seasons import currencies_in, season_standings, sittings_in

Table = tuple[list[str], list[list[Cell]]]
_OF_GAMES = ("Buy-ins", "Winnings", "Net from games")


class Export(NamedTuple):
    title: str
    about: str
    table: Callable[[Group, Span], Table]
    offered: Callable[[Group], bool] = lambda _: True
    private: bool = False  # it holds phone numbers, which mustn't cross the hall's Wi-Fi
    shared: bool = False  # it covers every group

    def spreadsheet(self, group: Group, span: Span) -> Spreadsheet:
        return Spreadsheet(self.title, *self.table(group, span))


def exports(group: Group) -> dict[str, Export]:
    return {name: each for name, each in _EXPORTS.items() if each.offered(group)}


def _players(group: Group, span: Span) -> Table:
    rows: list[list[Cell]] = [
        [
            p.name,
            p.goes_by,
            p.phone,
            p.email,
            p.last_came,
            "Yes" if p.retired else "No",
            p.member_number,
        ]
        for p in listed()
    ]
    return _numbered(["Name", "Goes by", "Phone", "Email", "Last came", "Retired"], rows)


def _standings(group: Group, span: Span) -> Table:
    standings = season_standings(span, group.tie_break)
    if isinstance(standings.ranking, ByScore):
        return _drive_standings(standings)
    headings = [
        "Place",
        "Player",
        "Wins",
        "Opponents beaten (%)",
        "Games",
        "Nights",
        "Places moved",
    ]
    currencies = currencies_in(span) or ([group.currency] if group.for_money else [])
    buy_ins, winnings = (
        summed(sittings_in(span), Sum(field), "visit__") for field in ("buy_in", "payout")
    )
    rows: list[list[Cell]] = []
    for row in standings.rows:
        totals = row.totals
        percent = round(Decimal(100 * totals.share.numerator) / totals.share.denominator, 2)
        rows.append([row.rank, totals.label, totals.wins, percent, totals.games, row.nights])
        rows[-1].append(row.moved)
        for currency in currencies:
            cost, won = buy_ins[totals.player, currency], winnings[totals.player, currency]
            rows[-1] += _amounts(cost, won, won - cost)
    # The first currency has the usual headings. Each that came before it has three more.
    signs = [f" ({CURRENCIES[each].sign})" if n else "" for n, each in enumerate(currencies)]
    headings += [f"{what}{sign}" for sign in signs for what in _OF_GAMES]
    return _with_currency(group, (headings, rows), currencies[:1] * len(rows), currencies)


def _drive_standings(standings: SeasonStandings) -> Table:
    rows: list[list[Cell]] = []
    for row in standings.rows:
        if score := row.totals.score:
            exact = (score.points, score.wins, score.spread)
            figures = [round(Decimal(each.numerator) / each.denominator, 2) for each in exact]
            rows.append([row.rank, row.totals.label, *figures, score.count, row.totals.games])
            rows[-1] += [row.nights, row.moved]
    headings = ["Points", "Wins", "Spread", "Count", "Games", "Nights", "Places moved"]
    return ["Place", "Player", *headings], rows


def _payouts(group: Group, span: Span) -> Table:
    rows: list[list[Cell]] = []
    currencies = []
    for books in reversed(treasury.books_in(span)):
        places = {totals.player: place for place, totals in books.standings}
        for each in books.accounts:
            t = each.totals
            money = _amounts(t.buy_ins, t.winnings, each.door_fee, each.prize, each.net, each.paid)
            if books.night.for_money or each.paid:
                who: list[Cell] = [books.night.date, t.label, places.get(t.player), t.games, t.wins]
                rows.append(who + money)
                currencies.append(books.night.currency)
    amounts = ["Buy-ins", "Winnings", "Door fee", "Prize", "Net", "Paid by the desk"]
    headings = ["Night", "Player", "Place", "Games", "Wins", *amounts]
    return _with_currency(group, (headings, rows), currencies, currencies)


def _payments(group: Group, span: Span) -> Table:
    rows: list[list[Cell]] = []
    for each in treasury.payments_in(span).select_related("player", "night"):
        at, night = each.at.astimezone(group.club.zone), each.night.date if each.night else None
        rows.append([each.pk, at.date(), f"{at:%H:%M}", each.player.label, night])
        rows[-1] += [*_amounts(each.cents), each.currency, each.reverses_id]
    what = ["Paid by the desk", "Currency", "Undoes"]
    return ["Number", "Day", "Time", "Player", "Night", *what], rows


def _attendance(group: Group, span: Span) -> Table:
    visits = reports.visits_in(span).order_by("night__date", "night", "player__key")
    rows = visits.values_list("night__date", "player__label", "player__member_number")
    return _numbered(["Night", "Player"], list(map(list, rows)))


def _numbered(headings: list[str], rows: list[list[Cell]]) -> Table:
    """Each row ends with a member number, which a club that has none is spared."""
    if has_member_numbers():
        return [*headings, "Member number"], rows
    return headings, [row[:-1] for row in rows]


def _months(group: Group, span: Span) -> Table:
    months = reversed(reports.headcount_by_month(span).items())
    rows: list[list[Cell]] = [[month.year, month.month, *figures] for month, figures in months]
    return ["Year", "Month", "Nights", "Visits", "Different people"], rows


def _center_attendance(group: Group, span: Span) -> Table:
    visits = reports.visits_in(replace(span, group=None))
    rows = visits.order_by("night__date", "night", "player__key").values_list(
        "night__date", "night__group__name", "player__label", "player__member_number"
    )
    return _numbered(["Night", "Group", "Player"], list(map(list, rows)))


def _center_months(group: Group, span: Span) -> Table:
    whose = [("All groups", None), *Group.objects.values_list("name", "pk")]
    tables = [(name, _months(group, replace(span, group=pk))) for name, pk in whose]
    headings = tables[0][1][0]
    return ["Group", *headings], [[name, *row] for name, (_, rows) in tables for row in rows]


def _nights(group: Group, span: Span) -> Table:
    report = treasury.night_totals(group, span)
    lines = report.lines[::-1]
    rows: list[list[Cell]] = [
        [night.date, players, games, *_amounts(*(each.cents for each in amounts))]
        for night, players, games, amounts in lines
    ]
    table = ["Night", "Players", "Games", *report.headings], rows
    return _with_currency(
        group, table, [each.night.currency for each in lines], currencies_in(span)
    )


def _with_currency(group: Group, table: Table, of_rows: list[str], used: list[str]) -> Table:
    """A last column says each row's currency, if any amount isn't in the club's."""
    if set(used) <= {group.currency}:
        return table
    headings, rows = table
    return [*headings, "Currency"], [[*row, its] for row, its in zip(rows, of_rows, strict=True)]


def _played_for_money(group: Group) -> bool:
    return group.for_money or bool(currencies_in(Span(group=group.pk)))


def _took_payments(group: Group) -> bool:
    return group.payments.exists()


def _is_one_of_several(group: Group) -> bool:
    return Group.objects.exclude(pk=group.pk).exists()


def _amounts(*cents: int) -> list[Cell]:
    return [Decimal(each).scaleb(-2) for each in cents]


_EXPORTS = {
    "standings": Export("Standings", "Each player's place and wins.", _standings),
    "payouts": Export("Payouts", "Each player's money on each night.", _payouts, _played_for_money),
    "payments": Export("Payments", "All cash ticked off at the desk.", _payments, _took_payments),
    "attendance": Export("Attendance", "Who came on each night.", _attendance),
    "months": Export("Attendance by month", "Visits and different people.", _months),
    "center-attendance": Export(
        "Center attendance",
        "Who came on each night, in every group.",
        _center_attendance,
        _is_one_of_several,
        shared=True,
    ),
    "center-months": Export(
        "Center attendance by month",
        "For each group, and for all, with each person counted once.",
        _center_months,
        _is_one_of_several,
        shared=True,
    ),
    "nights": Export("Night totals", "One row for each night.", _nights),
    "players": Export(
        "Players", "The whole list, with phone and email.", _players, private=True, shared=True
    ),
}
