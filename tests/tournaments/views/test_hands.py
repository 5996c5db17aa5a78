"""Oh Hell, the rummies and Damn at a table, as plain forms."""

import pytest

from games.damn import Finished
from games.entries import Left
from games.knock_rummy import Knock
from games.oh_hell import Bids, Tricks
from games.rummy import WentOut
from tests import cast
from tournaments.actions import rounds
from tournaments.forms.entries import FORMS
from tournaments.forms.posts import blank_post
from tournaments.models import Group


class Host:
    """The tablet at a table of Ada (1, who deals), Ben (2) and Cy (3)."""

    def __init__(self, slug, players=3):
        self.night = cast.playing_night(players, game=slug)
        self.tablet = cast.paired("table", 1)

    @property
    def game(self):
        return cast.game(self.night)

    def post(self, kind, *numbers, to="record", **fields):
        fields |= {f"{kind}-{slot}": number for slot, number in enumerate(numbers, 1)}
        fields |= blank_post(self.game) | {"kind": kind}
        return self.tablet.post(f"/table/1/{to}/", fields, follow=True).text


pytestmark = pytest.mark.usefixtures("club")


def test_a_hand_of_oh_hell_is_bids_then_tricks_that_start_from_made_it():
    host = Host("oh-hell")
    page = host.post("bids", 0, 1, 1)
    assert "The bids add up to 2, with 1 trick to take." in page
    assert page.count('<option value="1" selected>') == 2
    assert "Ada and Ben made their bid." in host.post("tricks", 0, 1, 0)
    assert host.game.state.scores == {"1": 10, "2": 11, "3": 0}


@pytest.mark.parametrize(
    ("bids", "sentence"),
    [
        ((1, "", ""), "There is no bid for Ben and Cy."),
        ((1, 2, 0), "Ben&#x27;s bid must be from 0 to 1."),
        ((1, "²", 0), "Ben&#x27;s bid must be from 0 to 1."),
        ((1, 0, 0), "so Ada, the dealer, can&#x27;t bid 1."),
    ],
)
def test_refused_bids_come_back_as_they_were_given(club, bids, sentence):
    Group.objects.update(house_rules={"oh-hell": {"hook": True}})
    host = Host("oh-hell")
    page = host.post("bids", *bids)
    assert sentence in page
    assert '<option value="1" selected>' in page
    assert not host.game.steps


def test_going_rummy_doubles_the_others_counts():
    page = Host("rummy").post("went-out", 12, "", 30, player="2", rummy="on")
    assert "Ben went rummy and scored 84 points" in page


def test_a_hand_with_nobody_going_out_keeps_its_counts():
    page = Host("rummy").post("went-out", 12, "", 30)
    assert "Tap who went out first." in page
    assert '<option value="30" selected>' in page


def test_a_knock_is_explained():
    page = Host("knock-rummy").post("knock", 9, 4, 20, player="1")
    assert "Ada knocked with 9, but Ben undercut with 4" in page
    assert "Ben gets 31 points: Cy loses 16 and Ada loses 15." in page


@pytest.mark.parametrize(("number", "kept"), [("", ("AS", "KD")), (11, ("AS", "KD")), (7, 7)])
def test_tapped_cards_are_the_count_unless_another_number_was_chosen(number, kept):
    host = Host("rummy")
    host.post("went-out", "", number, 5, player="1", **{"cards-2": "AS KD"})
    assert host.game.steps[0].entry.counts == {"2": kept, "3": 5}


def test_the_last_one_holding_cards_at_damn_is_named_the_loser():
    host = Host("damn")
    host.post("finished", players="3")
    assert "Ben is left holding cards and loses. Cy wins." in host.post("finished", players="1")


def test_undo_brings_back_the_numbers_of_the_hand_it_undid():
    host = Host("rummy")
    host.post("went-out", 12, "", 30, player="2", rummy="on")
    page = host.post("", to="undo")
    assert all(f'<option value="{count}" selected>' in page for count in (12, 30))
    assert page.count(" checked") == 2
    assert "Undone:</b> Ben went rummy, leaving Ada 12 and Cy 30." in page
    page = host.post("went-out", 12, "", 3, player="2")
    assert '<option value="12" selected>' not in page
    rounds.add_entries(host.game.game, Left("3"))
    assert " checked" not in host.post("", to="undo")


def test_a_table_can_change_its_game_after_undoing_its_only_hand(club):
    Group.objects.update(other_games=True)
    host = Host("knock-rummy")
    host.post("knock", 9, 4, 20, player="1")
    host.post("", to="undo")
    page = host.post("", to="game", slug="oh-hell")
    assert "What did each player bid?" in page
    assert "Undone" not in page


def test_someone_who_left_is_not_asked_for_a_number():
    host = Host("oh-hell", 4)
    rounds.add_entries(host.game.game, Left("4"))
    assert "bids-4" not in host.tablet.get("/table/1/").text
    assert "The bids add up to 0" in host.post("bids", 0, 0, 0)


@pytest.mark.parametrize(
    ("slug", "entries"),
    [
        ("oh-hell", [Bids({"1": 0, "2": 1, "3": 1})]),
        ("oh-hell", [Bids({"1": 0, "2": 1, "3": 1}), Tricks({"1": 1, "2": 0, "3": 0})]),
        ("rummy", [WentOut("2", {"1": 8, "3": ("AS", "10H")}, rummy=True)]),
        ("knock-rummy", [Knock("3", {"1": 0, "2": 14, "3": ("4S", "5S", "6S", "2D")})]),
        ("damn", [Finished("2")]),
    ],
)
def test_a_form_filled_from_an_entry_gives_that_entry_back(slug, entries):
    step = rounds.add_entries(Host(slug).game.game, *entries).steps[-1]
    form = FORMS[step.entry.kind]
    shown = {field.name: field.value() for field in form(step.before, entry=step.entry)}
    assert form(step.before, shown).entry() == entries[-1]


@pytest.mark.parametrize(("slug", "total"), [("rummy", 36), ("knock-rummy", 9)])
def test_count_my_cards_finds_melds_only_where_they_count(desk, slug, total):
    page = desk.get(f"/count/{slug}/", {"card": ["4S", "5S", "6S", "4H", "4D", "4C", "9D"]}).text
    assert f'data-comes-to="{total}"' in page


def test_count_my_cards_refuses_what_is_not_a_hand(desk):
    assert "not a card" in desk.get("/count/rummy/", {"card": "1X"}).text
    eleven = [f"{rank}S" for rank in "A23456789JQ"]
    assert "more than 10 cards" in desk.get("/count/rummy/", {"card": eleven}).text
    assert desk.get("/count/damn/").status_code == 404


def test_with_scripts_off_counting_cards_records_nothing_and_loses_nothing():
    host = Host("knock-rummy")
    page = host.post("knock", 23, to="count", player="1", card=["4S", "5S", "6S", "9D"])
    assert 'data-comes-to="9"' in page
    assert '<option value="23" selected>' in page
    assert not host.game.steps


def test_the_score_sheet_has_the_latest_totals_first():
    host = Host("knock-rummy")
    assert "No hand has been scored" in host.tablet.get("/table/1/scores/").text
    host.post("knock", 2, 4, 20, player="1")
    rounds.add_entries(host.game.game, Left("3"))
    assert "/table/1/scores/" in host.post("knock", 9, 4, player="2")
    page = host.tablet.get("/table/1/scores/").text
    assert page.index("<b>15</b> <span>−5") < page.index("<td>Left") < page.index("<b>−18</b>")
