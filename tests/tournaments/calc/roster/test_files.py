import csv
import zipfile
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.refusal import Refusal
from tests.tournaments.calc.roster.lists import ANSWERS, SAMPLES, names, sheet_of, workbook
from tournaments.calc import roster
from tournaments.calc.roster.columns import find_layout
from tournaments.calc.roster.people import read_people

ENCODINGS = ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")
TITLES = ([], [["Thursday card club"], ["Updated 3/12/2026, by the office"], []])


def saved(rows, separator=",", line_end="\r\n", **options):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end, **options).writerows(rows)
    return text.getvalue()


def cells_of(sample):
    rows = sheet_of((SAMPLES / sample).read_bytes()).rows
    width = max(len(row.cells) for row in rows)
    return [[row.cell(i).replace("\n", "\r\n") for i in range(width)] for row in rows]


@pytest.mark.parametrize("sample", ANSWERS)
def test_every_sample_gives_its_right_answer(sample):
    assert names((SAMPLES / sample).read_bytes()) == ANSWERS[sample]


@pytest.mark.parametrize("sample", ANSWERS)
def test_a_sample_saved_again_another_way_gives_the_same_answer(sample):
    rows = cells_of(sample)
    for separator, end, titles in product(",;\t|", ("\n", "\r\n", "\r"), TITLES):
        text = saved(titles + rows, separator, end)
        for encoding in ENCODINGS:
            with suppress(UnicodeEncodeError):  # Windows-1252 has no Chinese
                assert names(text.encode(encoding)) == ANSWERS[sample], (separator, end, encoding)
    assert names(saved(rows, quoting=csv.QUOTE_ALL)) == ANSWERS[sample]
    assert names(workbook(Members=TITLES[1] + rows)) == ANSWERS[sample]


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_excels_macintosh_and_dos_csv_are_refused_with_the_way_to_save_them(encoding):
    with pytest.raises(Refusal, match="Save the list as “CSV UTF-8”"):
        names(saved(cells_of("clean.csv")).encode(encoding))


@pytest.mark.parametrize("name", ["Nguyễn Thị Hoa", "Inés Ibáñez", "ÉMILE Côté", "Lan Hà"])
def test_one_name_is_enough_to_tell_utf_8(name):
    assert sheet_of(f"{name}\r\n").rows[0].cells == [name]


@pytest.mark.parametrize(
    ("encoding", "guess"), [("utf-8", ""), ("utf-16", ""), ("cp1252", "Windows-1252")]
)
def test_only_an_encoding_that_the_file_leaves_in_doubt_is_called_a_guess(encoding, guess):
    assert sheet_of("Name\nRenée Müller\n".encode(encoding)).guessed_encoding == guess
    assert sheet_of(b"Name\nDoris Feld\n").guessed_encoding == ""


def test_rows_added_in_another_encoding_are_mended():
    mixed = "Name\nRenée Müller\n".encode("cp1252") + "José Muñoz\n".encode()
    assert names(mixed) == ["Renée Müller", "José Muñoz"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ольга Орлова", "cp1251"), ("王秀英 陈丽华", "gbk"), ("Ewa Kałużna", "cp1250")],
)
def test_another_alphabets_old_encoding_is_refused_and_not_misread(name, encoding):
    with pytest.raises(Refusal, match=r"encoding .* Save the list as “CSV UTF-8”"):
        names(f"Name\n{name}\n".encode(encoding))


@pytest.mark.parametrize(
    "text", ["sep=;\nLast;First\nFeld;Doris", "First name   Last name\nDoris        Feld"]
)
def test_a_stated_separator_and_lined_up_columns_are_read(text):
    assert names(text) == ["Doris Feld"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n,,\r\n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "damaged"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "a picture"),
        (b"PK\x03\x04 and no more", "damaged"),
        (b'Name,Phone\n"Doris Feld,1\nAlvin Boone,2\n', "Row 2 opens a quotation mark"),
        pytest.param(b"x" * (roster.MOST_BYTES + 1), "over 5 MB", id="huge"),
        pytest.param(b"Name\n" + b"Doris Feld\n" * 20_001, "20,000 rows", id="a row too many"),
        pytest.param(b"Doris Feld\n" * 400_000, "20,000 rows", id="far too many rows"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        roster.read_list(data, None, None)


def test_a_small_workbook_that_unpacks_to_too_much_is_refused_unparsed():
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 30_000_000)
    assert packed.tell() < 100_000
    with pytest.raises(Refusal, match="unpacks"):
        names(packed.getvalue())


def test_the_sheet_with_names_is_found_and_two_such_are_asked_about():
    members = [["Name"], ["Doris Feld"]]
    assert names(workbook(Notes=[["Bring cake"]], Members=members, Blank=[])) == ["Doris Feld"]
    assert sheet_of(workbook(Members=members, Former=members)) is None


PIECES = [
    *',;\t"\n\r -(é@.',
    "Name",
    "Last",
    "First",
    "Phone",
    "Jr.",
    "Ann",
    "555-0100",
    "sep=",
    "To:",
    "<a@b.c>",
]


@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode))
def test_any_bytes_give_sound_names_or_a_refusal(data):
    with suppress(Refusal):
        sheet = sheet_of(data)
        layout = find_layout(sheet.rows)
        lines, skipped = read_people(sheet, layout)
        assert all(line.person == line.person.checked() for line in lines)
        assert len(sheet.rows) - len({line.row for line in lines + skipped}) in (0, 1)  # headings
