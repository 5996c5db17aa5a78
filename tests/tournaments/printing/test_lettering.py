from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.pdfs import text_of
from tournaments.models import Club
from tournaments.printing.page import Printout


def printed(text, bold=False):
    page = Printout(Club(name="Example Senior Center"), "Names", "Today")
    page.say(text, bold)
    return text_of(page.pdf())


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize(
    "name",
    [
        "José Muñoz",
        "Nguyễn Thị Hoa",
        "Łukasz Şahin Kaʻiulani",
        "Ольга Їжакевич Қайрат",
        "王秀英 陳麗華",
        "김영희",
        "Mary(王)Ольга",
    ],
)
def test_every_letter_of_a_name_prints(name, bold):
    assert name in printed(name, bold)


@pytest.mark.parametrize("name", ["<Bobby>", "a<b", "O'Brien & Co", "&amp;", '<img src="x.png"/>'])
def test_markup_prints_as_typed(name):
    assert name in printed(name)


def test_a_letter_that_no_font_has_prints_as_a_box_and_not_as_nothing():
    assert "Ann□" in printed("Ann\U00020000")


def test_several_desks_can_print_at_once():
    names = [f"Ольга {chr(0x4E00 + number)}{chr(0xAC00 + number)}" for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        assert all(name in text for name, text in zip(names, pool.map(printed, names), strict=True))
