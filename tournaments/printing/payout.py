"""The payout sheet: each player's money, who settles at the desk, and the night's balance."""

from collections.abc import Callable
from itertools import chain, zip_longest
from typing import NamedTuple

from reportlab.platypus import Flowable, KeepTogether, Spacer

from games.refusal import Refusal
from tournaments.models import Group, Money, Night
from tournaments.printing.grid import PLAYER, Column, Row, blanks, fixed_widths, grid
from tournaments.printing.lettering import para
from tournaments.printing.page import GAP, MARGIN, Printout, heading, paper_size
from tournaments.printing.standings import list_awards
from tournaments.queries.dues import Due
from tournaments.queries.money import Account
from tournaments.queries.payout import Payout
from tournaments.queries.settling import CARRIES, Settling

NAME_ROOM = 160  # points: with less, the sheet is turned on its side
_CLOSE = 1  # padding, for a list of everyone


class _List(NamedTuple):
    columns: list[Column]
    rows: list[Row]
    total: Row


def payout_sheet(group: Group, night: Night) -> bytes:
    """Everyone is listed once, however they pay."""
    if not night.for_money:
        raise Refusal("This night was played for chips only, so it has no payout sheet.")
    payout, on_chips = Payout(night), night.money == Money.DESK
    everyone = _beside(_names(payout.books.accounts), *_figures(payout, on_chips))
    figures = sum(fixed_widths(everyone.columns, [*everyone.rows, everyone.total]))
    wide = paper_size(group)[0] - 2 * MARGIN - figures < NAME_ROOM
    page = Printout(group, "Payout sheet", night, wide)
    if payout.how_paid:
        page.say(payout.how_paid, bold=True)
    for line in filter(None, (payout.unfinished, payout.champion_line, _key(payout, on_chips))):
        page.say(line)
    page.add(grid(page.width, *everyone, padding=_CLOSE), gap=GAP / 2)
    _settling(page, payout, on_chips)
    _prizes(page, payout)
    list_awards(page, payout)
    _balance(page, payout)
    return page.pdf()


def _settling(page: Printout, payout: Payout, on_chips: bool) -> None:
    settling = payout.settling
    if settling.dues and not on_chips:
        page.section("At the desk" if payout.night.prizes_at_desk else "Left from earlier nights")
        owing = [due.account for due in settling.dues]
        page.add(grid(page.width, *_beside(_names(owing), _at_the_desk(payout, owing))))
    for due in settling.dues:
        if note := settling.note(due):
            page.say(f"Note for {due.account.totals.label}: {note}")
    for each in settling.in_other_currencies:
        page.say(f"From other nights, {each.todo}.")
    for line in filter(None, (settling.outstanding, settling.cash_box, settling.box_holds)):
        page.say(line, bold=True)


def _beside(*lists: _List) -> _List:
    columns, rows, totals = zip(*lists, strict=True)
    joined: list[Row] = [[*chain(*parts)] for parts in zip(*rows, strict=True)]
    return _List([*chain(*columns)], joined, [*chain(*totals)])


def _names(accounts: list[Account]) -> _List:
    return _List([PLAYER], [[each.totals.label] for each in accounts], ["Total"])


def _amounts(title: str, cents: list[int], worded: Callable[[int], str]) -> _List:
    return _List([Column(title)], [[worded(each)] for each in cents], [worded(sum(cents))])


def _figures(payout: Payout, on_chips: bool) -> list[_List]:
    accounts, words = payout.books.accounts, payout.words
    cost = "Cost" if payout.books.door_fees else "Buy-ins"
    won = "Won" if payout.night.has_fees_or_prizes else "Winnings"
    if payout.night.drive:
        cost, won = "Door fee", "Prizes"
    both = [
        _amounts(cost, [each.totals.buy_ins + each.door_fee for each in accounts], words.amount),
        _amounts(won, [each.totals.winnings + each.prize for each in accounts], words.amount),
    ]
    if not on_chips:
        games = _List([Column("Games")], [[each.totals.games] for each in accounts], [""])
        net = _amounts("Net", [each.net for each in accounts], words.signed)
        return [*both, net] if payout.night.drive else [games, *both, net]
    if any(earlier := _earlier(payout)):
        both.append(_amounts("Earlier", earlier, _unless_nothing(words.signed)))
    return [*both, _at_the_desk(payout, accounts)]


def _earlier(payout: Payout) -> list[int]:
    whole = {due.account.visit: due.whole for due in payout.settling.dues}  # the rest are even
    return [whole.get(each.visit, 0) - each.net for each in payout.books.accounts]


def _at_the_desk(payout: Payout, accounts: list[Account]) -> _List:
    """The whole night's amounts, so that the totals differ by what stays in the cash box."""
    by_visit = {due.account.visit: due for due in payout.settling.dues}
    dues = [by_visit.get(each.visit) for each in accounts]
    amount, whole = _unless_nothing(payout.words.amount), [due.whole if due else 0 for due in dues]
    return _beside(
        _amounts("Pays", [max(-cents, 0) for cents in whole], amount),
        _amounts("Collects", [max(cents, 0) for cents in whole], amount),
        _List([Column("Settled", least=60)], [[_settled(payout.settling, d)] for d in dues], [""]),
    )


def _settled(settling: Settling, due: Due | None) -> str:
    if due is None:
        return "Even"
    if settling.note(due):
        return "See note"
    return "" if due.left else "Yes"


def _unless_nothing(worded: Callable[[int], str]) -> Callable[[int], str]:
    return lambda cents: worded(cents) if cents else ""


def _key(payout: Payout, on_chips: bool) -> str:
    said = []
    if payout.books.door_fees and not payout.night.drive:
        fee = payout.words.price(payout.night.door_fee)
        said.append(f"Cost is buy-ins and the door fee of {fee}.")
    if payout.night.has_fees_or_prizes and not payout.night.drive:
        said.append("Won is winnings and prizes.")
    if on_chips and any(_earlier(payout)):
        said.append("Earlier is what was left from earlier nights.")
    if any(map(payout.settling.note, payout.settling.dues)):
        said.append("Where it says “See note”, go by the note below: some is settled already.")
    if payout.settling.dues:
        said.append(CARRIES)
    return " ".join(said)


def _prizes(page: Printout, payout: Payout) -> None:
    won = {each.totals.player: each.prize for each in payout.books.accounts if each.prize}
    if lines := payout.prize_lines:
        page.section("Prizes")
        columns = [Column("Prize", text=True), PLAYER, Column("With"), Column("Amount")]
        page.add(grid(page.width, columns, lines, padding=_CLOSE))
    elif won:
        page.section("Prizes")
        rows = [
            [place, totals.label, payout.words.amount(won[totals.player])]
            for place, totals in payout.books.standings
            if totals.player in won
        ]
        page.add(grid(page.width, [Column("Place"), PLAYER, Column("Prize")], rows, padding=_CLOSE))
    if payout.prize_rule:
        page.say(f"{payout.prize_rule} {payout.top_up}".strip())


def _balance(page: Printout, payout: Payout) -> None:
    ending = [para(payout.balance, bold=True), blanks(page.width, "Organizer's signature", "Date")]
    if payout.money_in[1:] or payout.money_out[1:]:  # or else the list's totals have said it all
        ending = [heading("The books"), _in_and_out(page.width, payout), Spacer(0, GAP), *ending]
    page.add(KeepTogether(ending), gap=GAP / 2)


def _in_and_out(width: float, payout: Payout) -> Flowable:
    amount, books = payout.words.amount, payout.books
    sides = (
        [(what, amount(cents)) for what, cents in side]
        for side in (payout.money_in, payout.money_out)
    )
    rows = [[*one, "", *other] for one, other in zip_longest(*sides, fillvalue=("", ""))]
    blank = Column("")
    columns = [Column("Money in", text=True), blank, blank, Column("Money out", text=True), blank]
    total = ["Total in", amount(books.money_in), "", "Total out", amount(books.money_out)]
    return grid(width, columns, rows, total)
