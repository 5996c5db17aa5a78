import pytest

from tests.tournaments.calc.roster.lists import names, preview
from tournaments.calc.person import Person


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("WALTER O'BRIEN", "Walter O'Brien"),
        ("otis mcallister iii", "Otis McAllister III"),
        ("MARY-JO VAN DYKE", "Mary-Jo van Dyke"),
        ("VAN BOONE", "Van Boone"),
        ("RENÉE MÜLLER", "Renée Müller"),
        ("ОЛЬГА ОРЛОВА", "Ольга Орлова"),
        ("İPEK ÇELİK", "İpek Çelik"),
        ("deShawn LaRUE", "deShawn LaRUE"),
        ("PIKE, GORDON, JR.", "Gordon Pike Jr."),
        ("Pike Jr., Gordon", "Gordon Pike Jr."),
        ("Pike, Gordon Jr.", "Gordon Pike Jr."),
        ("Gordon Pike, Jr.", "Gordon Pike Jr."),
        ("12. Doris\u00a0Feld\u200b", "Doris Feld"),
        ("• Doris Feld", "Doris Feld"),
        ("Count Feld", "Count Feld"),
        ("<b>O'Brien & Co</b>", "<b>O'Brien & Co</b>"),
        ("'=1+1", "=1+1"),
    ],
)
def test_a_name_is_put_as_it_is_said(typed, name):
    assert names(f"Alvin Boone\n{typed}") == ["Alvin Boone", name]


def test_a_suffix_column_is_kept_and_a_title_column_is_not():
    assert names("Title,First,Last,Suffix\nMr.,Gordon,Pike,Jr.") == ["Gordon Pike Jr."]


def test_details_typed_after_a_name_are_taken_out_of_it():
    found = preview("Doris Feld - 555-0100\nAlvin Boone <al@example.org>").new
    assert [line.person for line in found] == [
        Person("Doris Feld", phone="555-0100"),
        Person("Alvin Boone", email="al@example.org"),
    ]


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Total: 2,", "total"),
        ("Name,Phone", "repeats the headings"),
        ("Printed by the office,", "title or a note"),
        (",555-0101", "no name"),
        ("#REF!,555-0101", "no name"),
        ("Nguy?n Hoa,", "letters were lost"),
        ("Boone, Alvin,555-0101", "more cells"),
        ('"Al Boone, Cy Ames, Di Lund",', "more than one name"),
        ("x" * 101 + ",", "at most 100"),
        ("DORIS  FELD,", "same name is in row 2"),
    ],
)
def test_a_skipped_row_says_why(row, why):
    found = preview(f"Name,Phone\nDoris Feld,555-0100\n\n{row}\nHazel Moreau,555-0102")
    assert [line.person.name for line in found.new] == ["Doris Feld", "Hazel Moreau"]
    [skipped] = found.skipped
    assert skipped.row == 4
    assert why in skipped.note


def test_namesakes_are_two_people_where_each_goes_by_something_else():
    assert (
        names("Name,Goes by\nMary Smith,Mae\nMary Smith,Polly\nMary Smith,") == ["Mary Smith"] * 2
    )


def test_a_sign_up_sites_codes_for_letters_are_read():
    listed = "Name,Phone\nWalter O&#39;Brien&nbsp;,\nRen&eacute;e Feld,"
    assert names(listed) == ["Walter O'Brien", "Renée Feld"]


def test_a_name_in_two_pieces_is_pointed_out():
    [line] = preview('Name,Phone\n"Doris Feld\nneeds a ride",555-0100').new
    assert "two pieces" in line.note


def test_a_row_with_an_email_address_is_a_person_however_they_are_named():
    assert names("First,Last,Email\nFirst,Last,Email\nGiven,Family,g@example.org") == [
        "Given Family"
    ]


@pytest.mark.parametrize(
    "title", ["Spring 2026", "Golden Aces", "Oakwood Bridge Group", "Pass the Trash 2025-26"]
)
def test_a_title_is_passed_over_in_a_list_with_no_headings(title):
    assert names(f"{title}\nDoris Feld 555-2026\nAl Boone 555 1999") == ["Doris Feld", "Al Boone"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Lucky Dimes\nDoris Feld,555-0100\nAl Boone,555-0101", "may be a title"),
        ("Lucky Dimes\n\nDoris Feld\nAl Boone\nCy Ames", "may be a title"),
        ("LUCKY DIMES\nDoris Feld\nAl Boone", "may be a title"),
        ("Lucky Dimes\n1. Doris Feld\n2. Al Boone", "may be a title"),
        ("Lucky Dimes\nFeld, Doris\nBoone, Al\nAmes, Cy", "may be a title"),
        ("Doris Feld, Alvin Boone\nPike Jr., Gordon Lee", "may be two people"),
    ],
)
def test_a_first_row_that_may_be_misread_is_pointed_out_and_the_others_are_not(text, note):
    first, *others = preview(text).new
    assert note in first.note
    assert {line.note for line in others} == {""}


@pytest.mark.parametrize(
    "line",
    ["Agnes Whitlock, Treasurer", "Agnes Whitlock 12 Elm St", "Bob Ray - paid", "Bob Ray (new)"],
)
def test_a_name_that_may_have_a_note_in_it_is_pointed_out(line):
    found = preview(f"Doris Feld\n{line}\nvan der Berg, Anna\nGordon Pike, Jr.\nAl Pike 3rd").new
    assert ["note" in each.note for each in found] == [False, True, False, False, False]


@pytest.mark.parametrize(
    "line", ["Waiting list", "New this year", "Table 2", "Elm Community Center"]
)
def test_a_heading_among_the_names_is_skipped(line):
    assert names(f"Doris Feld\n{line}\nBob Ray") == ["Doris Feld", "Bob Ray"]


def test_true_and_null_can_be_surnames():
    found = names("First,Last\nMary,True\nDoris,Feld\nAl,Pike\nBob,Ray\nCy,Null\nCher,n/a\nDi,Orr")
    assert [found[0], *found[4:6]] == ["Mary True", "Cy Null", "Cher"]


def test_the_emergency_contacts_phone_is_not_the_members():
    found = preview("Name,Phone,Emergency Contact,Phone\nDoris Feld,,Al Feld,555-0100").new
    assert [each.person.phone for each in found] == [""]
