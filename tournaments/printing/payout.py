"""The payout sheet: each player's money, who settles at the desk, and the night's balance."""

from itertools import zip_longest

from reportlab.platypus import KeepTogether, Spacer

from games.refusal import Refusal
from tournaments.models import Club, Night
from tournaments.printing.grid import PLAYER, Column, Row, blanks, grid
from tournaments.printing.lettering import para
from tournaments.printing.page import GAP, Printout
from tournaments.printing.standings import list_awards
from tournaments.queries.dues import Due
from tournaments.queries.payout import Payout


def payout_sheet(club: Club, night: Night) -> bytes:
    if not night.for_money:
        raise Refusal("This night was played for chips only, so it has no payout sheet.")
    payout = Payout(night)
    page = Printout(club, "Payout sheet", night, wide=bool(payout.books.door_fees))
    page.say(payout.how_paid, bold=True)
    for line in filter(None, (payout.unfinished, payout.champion_line)):
        page.say(line)
    _accounts(page, payout)
    if payout.prize_rule:
        page.say(payout.prize_rule)
    if payout.dues:
        _desk(page, payout)
    if payout.cash_box:
        page.say(payout.cash_box, bold=True)
    list_awards(page, payout)
    _balance(page, payout)
    return page.pdf()


def _accounts(page: Printout, payout: Payout) -> None:
    columns = [PLAYER, Column("Games"), *map(Column, payout.headings)]
    rows = [[line.totals.label, line.totals.games, *line.amounts] for line in payout.lines]
    page.add(grid(page.width, columns, rows, total=["Total", "", *payout.totals]))


def _desk(page: Printout, payout: Payout) -> None:
    amount, carried = payout.words.amount, payout.any_carried

    def row(due: Due) -> Row:
        earlier = [payout.words.signed(due.carried) if due.carried else ""] * carried
        pays, collects = (amount(each) if each else "" for each in (due.pays, due.collects))
        return [due.account.totals.label, *earlier, pays, collects, "" if due.waiting else "Yes"]

    page.section("At the desk")
    page.say(payout.desk_rule)
    columns = [PLAYER, *[Column("Earlier")] * carried, Column("Pays"), Column("Collects")]
    total = ["Total", *[""] * carried, amount(payout.to_pay), amount(payout.to_collect), ""]
    rows = [row(due) for due in payout.dues]
    page.add(grid(page.width, [*columns, Column("Settled", least=80)], rows, total))


def _balance(page: Printout, payout: Payout) -> None:
    amount, books = payout.words.amount, payout.books
    sides = (
        [(what, amount(cents)) for what, cents in side]
        for side in (payout.money_in, payout.money_out)
    )
    rows = [[*one, "", *other] for one, other in zip_longest(*sides, fillvalue=("", ""))]
    columns = [
        Column("Money in", text=True),
        Column(""),
        Column(""),
        Column("Money out", text=True),
    ]
    total = ["Total in", amount(books.money_in), "", "Total out", amount(books.money_out)]
    ending = [
        grid(page.width, [*columns, Column("")], rows, total),
        Spacer(0, GAP),
        para(payout.balance, bold=True),
        Spacer(0, GAP),
        blanks(page.width, "Organizer's signature", "Date"),
    ]
    page.add(KeepTogether(ending), gap=2 * GAP)
