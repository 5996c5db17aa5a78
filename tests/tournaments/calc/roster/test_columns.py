import pytest

from tests.tournaments.calc.roster.lists import names, preview, reading, sheet_of
from tournaments.calc.person import Person
from tournaments.calc.roster.columns import find_layout


@pytest.mark.parametrize(
    "text",
    [
        "FIRST_NAME,LastName\nDoris,Feld",
        "Family name,Given Name\nFeld,Doris",
        "Frist Name,Sirname\nDoris,Feld",
        "Name,Surname\nDoris,Feld",
        "Name,Vorname\nFeld,Doris",
        "Name (First),Name (Last)\nDoris,Feld",
        "Name,First name\nDoris Feld,Doris",
        'Member #,"Name (Last, First)"\n12,"Feld, Doris"',
        "Member,Name\nYes,Doris Feld",
        "Members\n\nName,Paid\nDoris Feld,x",
        "Name,\nFirst,Last\nDoris,Feld",
        "Timestamp,What is your name?,Spouse name\n1/5/2026 9:00,Doris Feld,Al Feld",
        "Event Name,Buyer First Name,Attendee First Name,Attendee Last Name\nCards,Al,Doris,Feld",
        "Sign Up,Item,First Name,Last Name,Emergency Contact Name\nCards,Cake,Doris,Feld,Al Feld",
        "Username,Contact name,Player name\ndfeld,Al Feld,Doris Feld",
        "Who is coming,Reach them at\nDoris Feld,555-0100",
        "7,Doris Feld,555-0100",
        "Name\nFeld, Doris",
        "Feld, Doris",
    ],
)
def test_the_names_are_found_among_the_decoys(text):
    assert names(text) == ["Doris Feld"]


def test_details_come_from_the_persons_own_columns():
    [line] = preview(
        "Name,Nickname,Fax,Emergency Phone,Home Phone,Mobile,E-mail Type,E-mail Address\n"
        "Doris Feld,DOT,555-0101,555-0102,,555-0100,SMTP,dot@example.org"
    ).new
    assert line.person == Person("Doris Feld", "Dot", "555-0100", "dot@example.org")


def test_with_no_headings_details_are_known_by_their_look():
    [line] = preview("dot@example.org;Doris Feld;1/5/2020;(555) 555-0100").new
    assert line.person == Person("Doris Feld", "", "(555) 555-0100", "dot@example.org")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Doris,Feld\nAlvin,Boone", "columns A and B"),
        ("Doris Feld,Member\nAlvin Boone,Member", "columns A and B"),
        ("Name,Name\nDoris Feld,Al Feld", "all headed as names"),
        ("Name,,Phone\nDoris,Feld,555-0100", "only part of each name"),
        ("First name,Kin\nDoris,Feld", "the rest may be in column B"),
        ("Item,Phone\nCake,555-0100", "No column of names"),
        ("Joined\n1/5/2020\n2/2/2021", "none looks like them"),
    ],
)
def test_an_ambiguous_list_names_the_cause(text, cause):
    assert cause in find_layout(sheet_of(text).rows).doubt


def test_the_answer_about_the_columns_is_followed():
    [line] = reading("Feld,Doris", {0: "last", 1: "first"}).people.lines
    assert line.person.name == "Doris Feld"
    assert "holds the names" in reading("Feld,Doris", {0: "phone"}).problem
    assert "only one column" in reading("Feld,Doris", {0: "first", 1: "first"}).problem
    assert "other person" in reading("Feld,Doris", {0: "name", 1: "phone2"}).problem


@pytest.mark.parametrize("headings", ["Club Member,Contact Name", "Name of Card Player,Guest Name"])
def test_a_contact_or_guest_is_not_taken_for_the_member(headings):
    rows = sheet_of(f"{headings}\nAgnes Whitlock,Tom Whitlock\nBob Ray,Sue Ray").rows
    assert "Columns A and B all hold names" in find_layout(rows).doubt
