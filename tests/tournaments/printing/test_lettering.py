from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.pdfs import text_of
from tournaments.models import Club, Group
from tournaments.printing.lettering import in_print_order, para
from tournaments.printing.page import Printout


def printed(text, bold=False):
    page = Printout(
        Group(club=Club(name="Example Senior Center"), name="Example Senior Center"),
        "Names",
        "Today",
    )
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


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("שרה כהן", "ןהכ הרש"),
        ("Prize: שרה כהן (שרי) (2)", "Prize: (ירש) ןהכ הרש (2)"),
        ("שרה, דוד and Ann", "הרש, דוד and Ann"),
        ("محمد", "\ufeaa\ufee4\ufea4\ufee3"),  # final, medial, medial, initial
        ("سلام", "\ufee1\ufefc\ufeb3"),  # lam and alef are one shape, which joins nothing after it
        ("پری", "\ufbfc\ufeae\ufb58"),  # Persian
        ("گل\u200cپر", "\ufeae\ufb58\u200c\ufede\ufb94"),  # one word in two unjoined parts
        ("עמק · 12 March", "קמע · 12 March"),
        ("عبد الله", "\ufeea\ufee0\ufedf\ufe8d \ufeaa\ufe92\ufecb"),
        ("مُحَمد", "\ufeaa\ufee4\u064e\ufea4\u064f\ufee3"),  # a vowel mark goes before its letter
    ],
)
def test_hebrew_and_arabic_read_from_the_right_with_their_letters_joined(typed, from_the_left):
    assert in_print_order(typed) == from_the_left
    assert "□" not in printed(typed, bold=True)


def test_any_hebrew_or_arabic_sign_can_be_put_in_order():
    for sign in map(chr, (*range(0x590, 0x700), *range(0xFB1D, 0xFF00))):
        assert in_print_order(f"Ann {sign}ש{sign} wins").startswith("Ann ")


def test_a_right_to_left_name_that_wraps_begins_on_its_first_line():
    name = para("שרה רבקה כהן")
    name.wrap(90, 0)
    lines = ["".join(each.text for each in line.words).strip() for line in name.blPara.lines]
    assert lines == ["הקבר הרש", "ןהכ"]
