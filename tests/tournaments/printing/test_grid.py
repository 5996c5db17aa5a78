from io import BytesIO

import pytest
from pypdf import PdfReader
from reportlab.platypus import Table

from tournaments.models import Club, Group
from tournaments.printing.grid import PLAYER, Column, grid
from tournaments.printing.page import Printout


def pages_of(names, total=None):
    page = Printout(
        Group(club=Club(name="Example Senior Center"), name="Example Senior Center"),
        "Names",
        "Today",
    )
    page.add(grid(page.width, [PLAYER, Column("Wins")], [[name, 1] for name in names], total))
    return [each.extract_text() for each in PdfReader(BytesIO(page.pdf())).pages]


def test_a_long_list_has_every_row_once_in_order_under_repeated_headings():
    names = [f"Member{number} {'Longname ' * (number % 9)}" for number in range(100)]
    pages = pages_of(names)
    assert len(pages) > 4
    assert all(page.count("Player") == 1 for page in pages)
    printed = [word for page in pages for word in page.split() if word.startswith("Member")]
    assert printed == [name.split()[0] for name in names]


@pytest.mark.parametrize("members", range(18, 25))
def test_a_total_is_never_alone_on_a_page(members):
    *earlier, last = pages_of(["Member"] * members, ["Total", members])
    assert "Total" in last
    assert last.count("Member") >= 3
    assert "Total" not in "".join(earlier)


def test_a_row_is_laid_out_once_however_many_pages_come_before_it(monkeypatch):
    laid_out, make_table = [], Table.__init__

    def counting(table, rows, *arguments, **options):
        laid_out.extend(rows)
        make_table(table, rows, *arguments, **options)

    monkeypatch.setattr(Table, "__init__", counting)
    pages = pages_of(["Member"] * 300)
    assert len(laid_out) == 300 + len(pages) + 1  # the headings: on each page, and to measure them
