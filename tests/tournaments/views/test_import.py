import os
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.pages import rows, words
from tests.tournaments.calc.roster.lists import ANSWERS, MORE, SAMPLES, workbook
from tournaments.actions.merging import merge_players
from tournaments.actions.players import add_player, edit_player, retire_player
from tournaments.calc.person import Person
from tournaments.models import Player
from tournaments.queries.players import holder_of

PATH = "/players/import/"


def upload(desk, data):
    return desk.post(PATH, {"file": SimpleUploadedFile("members", data)})


def press(desk, page, **choices):
    """Send the page's form as a browser would, with these changes."""
    form = {}
    for tag in re.findall(r"<input [^>]*>", page.text):
        given = {key: unescape(value) for key, value in re.findall(r'(\w+)="([^"]*)"', tag)}
        if given["type"] == "hidden" or " checked" in tag:
            form.setdefault(given["name"], []).append(given.get("value", ""))
    return desk.post(PATH, form | choices, follow=True)


def members():
    return list(Player.objects.order_by("pk").values_list("name", flat=True))


@pytest.mark.parametrize("sample", ["outlook.csv", "members.xlsx"])
def test_a_list_is_previewed_then_added_and_twice_adds_nobody(desk, sample):
    preview = upload(desk, (SAMPLES / sample).read_bytes())
    assert f"{len(ANSWERS[sample])} new, 0 already" in preview.text
    assert members() == []
    assert f"Added {len(ANSWERS[sample])} new players." in press(desk, preview, step="add").text
    assert "counts only once" in press(desk, preview, step="add").text
    assert "Everyone is already" in upload(desk, (SAMPLES / sample).read_bytes()).text
    assert members() == ANSWERS[sample]


def test_pasted_names_are_sorted_into_new_known_and_skipped_and_can_be_left_out(desk):
    add_player("Alvin Boone")
    preview = desk.post(PATH, {"names": "DORIS FELD\r\nalvin boone\r\nFeld, Doris\r\nOtis Pike"})
    assert "2 new, 1 already on your list, 1 row skipped." in preview.text
    assert rows(preview)[1:] == [["3", "Doris Feld", "The same name is in row 1."]]
    press(desk, preview, step="add", row="4")
    assert members() == ["Alvin Boone", "Otis Pike"]


def test_unclear_columns_are_asked_about_and_the_answer_is_kept_to_the_end(desk):
    question = upload(desk, b"Feld,Doris,555-0100\nBoone,Alvin,555-0101")
    assert "Which column is which?" in question.text
    assert "Feld · Boone" in question.text
    assert "Choose the column that holds the names." in press(desk, question).text
    preview = press(desk, question, **{"column-0": "last", "column-1": "first"})
    assert '<option value="last" selected>' in press(desk, preview, step="columns").text
    press(desk, preview, step="add")
    assert members() == ["Doris Feld", "Alvin Boone"]


def test_a_workbook_with_two_lists_asks_which_and_the_choice_can_be_changed(desk):
    book = workbook(Now=[["Name"], ["Doris Feld"]], Before=[["Name"], ["Alvin Boone"]])
    question = upload(desk, book)
    assert "Which sheet has the players?" in question.text
    again = press(desk, press(desk, question, sheet="Now"), step="sheet")
    press(desk, press(desk, again, sheet="Before"), step="add")
    assert members() == ["Alvin Boone"]


def test_a_file_just_under_the_limit_goes_all_the_way(desk):
    lines = (f"Ada{number} Example,{os.urandom(26_000).hex()}" for number in range(100))
    press(desk, upload(desk, "\n".join(["Name,Notes", *lines]).encode()), step="add")
    assert len(members()) == 100


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        (b"", "That file is empty."),
        (b"%PDF-1.7", "That is a PDF."),
        (b"x" * (5 * 2**20 + 1), "over 5 MB"),
        (b"Ada Example\n" * 20_001, "more than 20,000 rows"),
    ],
    ids=["empty", "pdf", "big", "long"],
)
def test_a_file_that_cannot_be_read_says_why(desk, data, sentence):
    assert sentence in words(upload(desk, data).text)


def test_typed_names_are_kept_when_they_are_refused(desk):
    assert "Choose a file, or type some names." in desk.post(PATH).text
    page = desk.post(PATH, {"names": "Doris Feld", "file": SimpleUploadedFile("list", b"Al")})
    assert "one list at a time" in page.text
    assert "Doris Feld</textarea>" in page.text


def test_a_long_list_has_boxes_for_its_first_500_and_still_names_and_adds_everyone(desk):
    names = [f"Ada{number} Example" for number in range(502)]
    preview = desk.post(PATH, {"names": "\n".join([*names, "Al & <Bo>"])})
    assert preview.text.count('type="checkbox"') == 500
    assert "3 more who will be added too" in preview.text
    assert "Row 503: Al &amp; &lt;Bo&gt; — This may be two people." in preview.text
    press(desk, preview, step="add")
    assert members() == [*names, "Al & <Bo>"]


def details():
    return list(Player.objects.order_by("pk").values_list("label", "phone", "email"))


def test_a_missing_detail_is_filled_in_and_a_newer_one_is_only_offered(desk):
    add_player("Jose Munoz", email="old@example.org")
    listed = "Name,Phone,Email\nJosé Muñoz,555-0100,new@example.org".encode()
    preview = upload(desk, listed)
    offer = "Use new@example.org in place of old@example.org. You have them as Jose Munoz."
    assert f"{offer} Adds 555-0100." in words(preview.text)
    assert details() == [("Jose Munoz", "", "old@example.org")]
    assert "Saved new details for 1 player." in press(desk, preview, step="add").text
    assert details() == [("Jose Munoz", "555-0100", "old@example.org")]
    press(desk, upload(desk, listed), step="add", update="2")
    assert details() == [("Jose Munoz", "555-0100", "new@example.org")]
    assert "Everyone is already" in upload(desk, listed.replace(b"new@", b"old@")).text


def test_a_maybe_is_asked_about_and_either_answer_is_remembered(desk):
    elizabeth, _ = add_player("Elizabeth Norgaard"), add_player("Joan Carver")
    listed = b"Name,Phone\nBetsy Norgaard,555-0100\nJohn Carver,555-0101"
    preview = upload(desk, listed)
    assert "Yes, this is Elizabeth Norgaard One first name can be a nick" in words(preview.text)
    assert "Left out 2 names" in press(desk, preview, step="add").text
    assert details() == [("Elizabeth Norgaard", "", ""), ("Joan Carver", "", "")]
    done = press(desk, preview, step="add", **{"is-2": elizabeth.pk, "is-3": "new"})
    assert [each[1] for each in details()] == ["555-0100", "", "555-0101"]
    assert "may be one person" not in done.text
    assert "Everyone is already" in upload(desk, listed).text


def test_a_second_card_on_the_list_is_kept_beside_the_first(desk):
    earl, listed = (
        add_player("Earl Dunphy", member_number="1001"),
        b"Name,Barcode\nEarl Dunphy,2087",
    )
    press(desk, upload(desk, listed), step="add", **{"is-2": earl.pk})
    assert holder_of("1001") == holder_of("2087") == earl
    assert "Everyone is already" in upload(desk, listed).text


def test_a_list_adds_nobody_after_a_rename_a_merge_and_a_retirement(desk):
    listed = (
        b"Name,Phone\nMary Smith,555-0101\nMary Smith,555-0102\nPeg Hale,555-0103\n"
        b"Margaret Rennick,555-0104\nOtis Pike,"
    )
    press(desk, upload(desk, listed), step="add", row=["2", "3", "4", "5", "6"])
    mary, second_mary, peg, margaret, otis = Player.objects.order_by("pk")
    assert second_mary.label == "Mary Smith (2)"
    edit_player(mary, Person("Mary Jones", phone="555-0177"))
    merge_players(margaret, peg)
    retire_player(otis)
    before, preview = details(), upload(desk, listed)
    assert "0 new, 5 already on your list" in preview.text
    assert (
        "Mary Smith You have them as Mary Jones. Mary Smith You have them as Mary Smith (2)."
        in (words(preview.text))
    )
    press(desk, preview, step="add", update=["2", "3", "4", "5"])
    assert details() == before
    assert Player.objects.get(retired=True) == otis


def test_hidden_rows_are_added_only_if_checked_and_a_format_that_cannot_tell_says_so(desk):
    preview = upload(desk, (MORE / "hidden-rows.xlsx").read_bytes())
    assert "Homer Tasker" in words(preview.text).partition("Hidden rows")[2]
    press(desk, preview, step="add")
    assert members() == ["Opal Brandvold", "Lucille Okafor"]
    press(desk, preview, step="add", row="3")
    assert members()[2:] == ["Homer Tasker"]
    assert "which rows of this workbook" in upload(desk, (MORE / "members.xlsb").read_bytes()).text


def test_the_second_person_on_a_row_has_a_box_of_their_own(desk):
    preview = upload(desk, (MORE / "two-per-row.csv").read_bytes())
    press(desk, preview, step="add", row=["2", "3.2"])
    assert details() == [
        ("Opal Brandvold", "", "opal@example.org"),
        ("Vernon Quill", "", "vernon@example.org"),
    ]
