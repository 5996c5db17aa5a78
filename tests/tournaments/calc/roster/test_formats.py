"""Workbooks, contact cards, an email's To: line, and rows with two people."""

import zipfile
from io import BytesIO

import pytest

from games.refusal import Refusal
from tests.tournaments.calc.roster.lists import MORE, names, people, preview, reading, workbook
from tournaments.calc.person import Person

FOUR = ["Opal Brandvold", "Homer Tasker", "Lucille Okafor", "Vernon Quill"]
WITH_EMAILS = [Person(name, email=f"{name.split()[0].lower()}@example.org") for name in FOUR]


def sample(name):
    return (MORE / name).read_bytes()


def zipped(**parts):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize(
    "name", ["strict.xlsx", "members.ods", "x000d.xlsx", "members.xlsb", "contacts.vcf"]
)
def test_each_format_gives_the_four(name):
    assert names(sample(name)) == FOUR
    assert reading(sample(name)).sheet.may_hide_rows == name.endswith(".xlsb")


def test_excels_line_break_is_no_part_of_a_name_in_any_file():
    assert names("Name\nOpal Brandvold_x000D_\nHomer_x000D_Tasker") == FOUR[:2]


@pytest.mark.parametrize("name", ["hidden-rows.xlsx", "numbers.xlsx", "numbers.xls", "numbers.ods"])
def test_hidden_rows_are_told_apart(name):
    found = preview(sample(name))
    assert [line.person.name for line in found.new] == ["Opal Brandvold", "Lucille Okafor"]
    assert [(line.person.name, line.hidden) for line in found.held] == [
        ("Homer Tasker", True),
        ("Vernon Quill", True),
    ]


@pytest.mark.parametrize("name", ["numbers.xlsx", "numbers.xls", "numbers.ods"])
def test_a_number_keeps_the_zeros_that_the_workbook_shows(name):
    numbers = [line.person.member_number for line in reading(sample(name)).people.lines]
    assert numbers == ["00042", "00043", "00107", "01108"]


@pytest.mark.parametrize(
    "heading", ["Member #", "Member No.", "MEMBER_ID", "Barcode", "Card number"]
)
@pytest.mark.parametrize("cell", ["0042", "'0042", '"=""0042"""'])
def test_a_member_number_is_read_as_text(heading, cell):
    assert people(f"{heading},Name\n{cell},Opal Brandvold")[0].member_number == "0042"


def test_a_row_count_a_rounded_number_and_a_households_number_are_not_kept():
    assert people("No.,Name\n1,Opal Brandvold") == [Person("Opal Brandvold")]
    lines = preview("Barcode,Name\n2.1E+13,Opal Brandvold\n7,Homer Tasker\n7,Edith Tasker").new
    assert [line.person.member_number for line in lines] == ["", "", ""]
    assert all("left off" in line.note for line in lines)


@pytest.mark.parametrize(
    ("email", "phone"),
    [
        ("Email Home", "Phone Home"),
        ("E-mail (work)", "Phone: Cell"),
        ("Email Address 1", "Phone 2"),
    ],
)
def test_a_heading_may_end_with_its_sort(email, phone):
    found = people(f"Name,{email},{phone}\nOpal Brandvold,opal@example.org,555-0140")
    assert found == [WITH_EMAILS[0]._replace(phone="555-0140")]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("email-home-heading.csv", 2),
        ("email-to-line.txt", 3),
        ("email-to-line-semi.txt", 3),
        ("email-to-line-two.txt", 2),
        ("two-per-row.csv", 4),
    ],
)
def test_each_person_gets_their_own_address(name, count):
    assert [each._replace(phone="") for each in people(sample(name))] == WITH_EMAILS[:count]


@pytest.mark.parametrize(
    "text",
    [
        "To: Brandvold, Opal <opal@example.org>; Tasker, Homer <homer@example.org>;",
        "'Opal Brandvold' <opal@example.org>,\r\nHomer Tasker <homer@example.org>\r\n",
        "To: Opal Brandvold <opal@example.org>, Homer\nTasker <homer@example.org>",
        "opal@example.org (Opal Brandvold), bare@example.org, Homer Tasker <homer@example.org>",
        "Opal Brandvold <opal@example.org<mailto:opal@example.org>>; "
        "Homer Tasker <homer@example.org<mailto:homer@example.org>>",
        "From: The Office <office@example.org>\nTo: =?utf-8?q?Opal_Brandvold?= <opal@example.org>\n"
        "Cc: Homer Tasker <homer@example.org>\nSubject: Cards\n\nSee you on Thursday",
        "Thursday card club\nOpal Brandvold <opal@example.org>,Homer Tasker <homer@example.org>",
    ],
)
def test_a_to_line_is_read_however_it_was_copied(text):
    assert people(text) == WITH_EMAILS[:2]


def test_a_table_with_two_addresses_in_a_cell_is_no_to_line():
    assert names('Name,Notes\nOpal Brandvold,"Al <a@example.org>; Cy <c@example.org>"') == FOUR[:1]


def test_a_to_line_may_have_names_or_addresses_alone():
    assert names("To: Opal Brandvold, Homer Tasker; Okafor, Lucille") == FOUR[:3]
    [bare] = preview("Opal Brandvold <opal@example.org>, bare@example.org").skipped
    assert (bare.person.name, bare.note) == ("bare@example.org", "It has no name.")


@pytest.mark.parametrize(
    "headings",
    [
        "Player 1,Email,Player 2,Email",
        "Name 1,Email 1,Name 2,Email 2",
        "Name,Email,Partner,Partner's email",
        "First player,First player email,Second player,Second player email",
    ],
)
def test_two_people_to_a_row_each_have_their_own_details(headings):
    rows = "Opal Brandvold,opal@example.org,Homer Tasker,homer@example.org\n"
    assert people(f"{headings}\n{rows}Lucille Okafor,lucille@example.org,,") == WITH_EMAILS[:3]


def test_a_spouse_is_offered_under_the_same_last_name():
    found = preview("First,Last,Phone,Spouse,Spouse phone\nHomer,Tasker,555-0141,Edith,555-0199")
    assert [line.person for line in found.new] == [Person("Homer Tasker", phone="555-0141")]
    assert [line.person for line in found.held] == [Person("Edith Tasker", phone="555-0199")]


def test_repeated_headings_are_asked_about_with_two_people_as_the_guess():
    text = "Name,Phone,Name,Phone\nOpal Brandvold,555-0140,Homer Tasker,555-0141"
    guess = reading(text).layout
    assert guess.doubt
    assert guess.words == {0: "name", 1: "phone", 2: "name2", 3: "phone2"}
    assert [line.person.phone for line in reading(text, guess.words).people.lines] == [
        "555-0140",
        "555-0141",
    ]


def test_numbered_stand_ins_are_names_and_not_headings():
    assert names("Player 1\nPlayer 2") == ["Player 1", "Player 2"]


def test_contact_cards_give_their_phones():
    assert [each.phone for each in people(sample("contacts.vcf"))] == [
        f"555-014{number}" for number in range(4)
    ]


@pytest.mark.parametrize(
    "lines",
    [
        "VERSION:2.1\nN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Mu=C3=B1=\noz;Jos=C3=A9;;;\n"
        "TEL;FAX:555-0199\nTEL;CELL:555-0140\nEMAIL;INTERNET:j@example.org\n"
        "PHOTO;ENCODING=BASE64;JPEG:AAA\n BBB\n\nAGENT:\nBEGIN:VCARD\nFN:Al Aide\nEND:VCARD",
        "VERSION:3.0\nN:Muñoz;José;;Mr.;\nFN:Muñoz\\, José\nTEL;type=WORK:555-0199\nno colon\n"
        "item1.TEL;type=CELL;type=pref:555-0140\nitem2.EMAIL;type=INTERNET:j@exam\n ple.org",
        'VERSION:4.0\nFN:José Muñoz\nTEL;VALUE=uri;PREF=1;TYPE="voice,home":tel:555-0140\n'
        "email:j@example.org",
    ],
    ids=["2.1", "3.0", "4.0"],
)
def test_every_version_of_contact_card_is_read_and_a_company_is_not_a_player(lines):
    company = "BEGIN:VCARD\nFN:Elm Pharmacy\nORG:Elm Pharmacy;\nEND:VCARD\n"
    cards = f"BEGIN:VCARD\n{lines}\nEND:VCARD\n{company}".replace("\n", "\r\n")
    assert people(cards) == [Person("José Muñoz", "", "555-0140", "j@example.org")]
    assert [line.person.name for line in preview(cards).skipped] == ["Elm Pharmacy"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped(**{"word/document.xml": ""}), "word processor"),
        (zipped(mimetype="application/vnd.oasis.opendocument.text"), "word processor"),
        (zipped(**{"Index/Document.iwa": ""}), "Numbers"),
        (zipped(**{"members.xlsx": workbook(Members=[["Opal"]])}), "ZIP folder"),
        (sample("numbers.xls")[:600], "damaged"),
        (sample("contacts.vcf")[:150], "cut short"),
        (b"BEGIN:VCARD\nFN;QUOTED-PRINTABLE:Jos=E9\nEND:VCARD", "Line 2"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_anything_else_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        reading(data)
