"""The books follow the room: a dealt game never changes, and the desk is asked when it must be."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.entries import Winner
from tests import cast
from tests.pages import words_on
from tests.tournaments.views.desk.forms import answer, asked_about, at, faults, send
from tests.tournaments.views.desk.test_paper import books, ids
from tournaments.actions.games import WhoPlays, start_game
from tournaments.actions.nights import call_last_game
from tournaments.actions.rounds import add_entries
from tournaments.actions.seats import move
from tournaments.calc.seating.room import Tile
from tournaments.models import Device, Game, Group, Night, Player


@pytest.fixture
def night(club):
    """Ada, Ben, Cy, Dot and Eli at table 1; Fay, Gus and Hal at table 2."""
    return cast.playing_night(5, 3)


@pytest.fixture
def press(desk, night):
    """Send one of the night's forms, from a page that is up to date."""

    def press(path, **fields):
        seen = re.search(r'name="seen" value="(\d+)"', desk.get("/settings/club/").text)[1]
        return desk.post(f"/tonight/{night.pk}/{path}", {"seen": seen, **fields}, follow=True)

    return press


@pytest.fixture
def tap(press, night):
    return lambda name, **fields: press(f"seats/{cast.visit(night, name).pk}/", **fields)


def enter(desk, night, winner, number=1):
    """The next winner from a table's sheet, with the ticks left as they come."""
    return send(desk, desk.get(at(night, number) + "winners/"), winners=ids(night, winner))


def games(night, number=1):
    return [(g.status, g.sittings.count()) for g in cast.table(night, number).games.all()]


def names(night, number=1):
    return " ".join(cast.game(night, number).state.words.names.values())


def test_five_play_on_paper_and_one_goes_home_in_the_middle(desk, night, tap):
    question = tap("Eli", do="home")
    assert "Which game is table 1 on?" in question.text
    assert cast.visit(night, "Eli").table
    assert "Their 30 cents in unfinished games stays in the pot." in send(desk, question).text
    assert "Ada won $1.50." in enter(desk, night, "Ada").text
    assert "Ada won $1.20." in enter(desk, night, "Ada").text
    assert books(night)["Eli"] == (30, 0)
    assert not faults()


def test_someone_who_goes_before_the_deal_pays_nothing(desk, night, tap):
    answer(desk, tap("Eli", do="home"), {1: (1, False)})
    assert "Ada won $1.20." in enter(desk, night, "Ada").text


def test_a_latecomer_pays_from_the_first_game_dealt_to_them(desk, night, press):
    question = press("check-in/", player=cast.player(9).pk)
    assert "Joe joins the next game" in answer(desk, question, {2: (3, True)}).text
    assert games(night, 2) == [("ended", 3), ("ended", 3), ("dealt", 3)]
    assert "2 winners to enter" in words_on(desk.get(f"/tonight/{night.pk}/play/"))
    pots = [re.search(r"Fay won (\S+)\.", enter(desk, night, "Fay", 2).text)[1] for _ in range(4)]
    assert pots == ["$0.90", "$0.90", "$0.90", "$1.20"]


def test_a_newcomer_is_added_only_once_the_question_is_answered(desk, press):
    question = press("check-in/", name="Nora Newcomer", add=0)
    assert not Player.objects.filter(name="Nora Newcomer").exists()
    for _ in range(2):
        assert "The tile for" in send(desk, question).text
    assert Player.objects.filter(name="Nora Newcomer").count() == 1


def test_the_draw_that_is_asked_about_is_the_one_made(desk, club, press, night):
    night.visits.filter(table__number=1, seat__gt=3).update(presence="home", table=None, seat=None)
    for number in range(9, 14):
        question = press("check-in/", player=cast.player(number).pk)
        [table] = asked_about(question)
        assert send(desk, question).context["tile"].table == table


def test_each_game_on_a_late_sheet_keeps_whoever_sat_there_for_it(desk, night, tap):
    answer(desk, tap("Eli", to="2-4:"), {1: (2, True), 2: (2, False)})
    question = tap("Dot", do="sit-out")
    assert question.context["which_game"].initial == {"asked-game-1": 2, "asked-dealt-1": True}
    answer(desk, question, {1: (4, False)})
    for _ in range(4):
        enter(desk, night, "Ada")
    for _ in range(2):
        enter(desk, night, "Fay", 2)
    assert [size for _, size in games(night) + games(night, 2)] == [5, 5, 4, 3, 3, 4]


def test_a_later_answer_puts_an_earlier_one_right_but_not_against_a_winner(desk, night, tap):
    answer(desk, tap("Eli", do="sit-out"), {1: (9, True)})
    answer(desk, tap("Dot", do="sit-out"), {1: (2, False)})
    assert games(night) == [("ended", 5), ("proposed", 3)]
    enter(desk, night, "Ada")
    refused = answer(desk, tap("Cy", do="home"), {1: (1, False)})
    assert "Table 1 has played game 1." in refused.text
    assert cast.visit(night, "Cy").table


@pytest.mark.parametrize("number", ["", "0", "32", "two", "9" * 30])
def test_a_bad_answer_is_asked_for_again(desk, night, tap, number):
    again = answer(desk, tap("Eli", do="home"), {1: (number, True)})
    assert "Give a whole number from 1 to 31." in again.text
    assert "has gone home" in answer(desk, again, {1: (1, True)}).text


def test_nothing_is_asked_when_it_cannot_matter_or_a_tablet_can_say(night, tap, press):
    assert asked_about(tap("Ada", to="1-8:")) == []
    assert asked_about(press("seats/", open="")) == []
    assert asked_about(tap("Ada", to="3-1:")) == [1]
    cast.paired("table", 1)
    assert asked_about(press("draw-again/")) == [2]
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(minutes=5))
    assert asked_about(press("draw-again/")) == [1, 2]


def test_a_new_draw_from_the_bag_asks_once(desk, night, press):
    Night.objects.update(real_tiles=True)
    answer(desk, press("draw-again/", **{"real-tiles": ""}), {1: (1, True), 2: (2, False)})
    for number in range(8):
        page = press(
            "check-in/", player=cast.player(number).pk, tile=f"{number % 2 + 1}-{number + 1}"
        )
        assert asked_about(page) == []
    assert ["$1.50" in enter(desk, night, "Ada").text for _ in range(2)] == [True, False]
    assert asked_about(press("check-in/", player=cast.player(9).pk, tile="1-2")) == [1]


def test_a_refused_change_stores_no_answer(desk, night, tap):
    question = tap("Ada", to="2-8:")
    move(cast.visit(night, "Ben"), Tile(2, 8))
    assert "already has table 2, seat 8" in answer(desk, question, {1: (3, True)}).text
    assert games(night) == [("proposed", 5)]


def test_closing_asks_for_the_winner_of_a_paper_game_under_way(desk, night):
    enter(desk, night, "Fay", 2)
    page = send(desk, desk.get(f"/tonight/{night.pk}/close/"))
    assert "Game 1 at table 1 was dealt, and has no winner yet." in page.text
    assert not Night.objects.get().closed
    winners = desk.get(at(night, game=cast.game(night)) + "winners/?closing=1")
    page = answer(desk, send(desk, winners, winners=ids(night, "Ada")), {2: (2, True)})
    assert "Game 2 at table 2 was dealt" in page.text
    cancel = desk.get(at(night, 2, cast.game(night, 2)) + "cancel/?closing=1")
    assert "The night is closed." in send(desk, send(desk, cancel, confirm=1)).text
    assert (books(night)["Ada"], books(night)["Gus"], faults()) == ((30, 150), (30, 0), [])


def test_a_game_said_not_to_be_dealt_at_closing_is_not_offered_as_dealt_again(desk, night):
    close = f"/tonight/{night.pk}/close/"
    answer(desk, desk.get(close), {1: (4, False), 2: (1, False)})
    for _ in range(3):
        enter(desk, night, "Ada")
    assert "The night is closed." in send(desk, desk.get(close)).text
    assert (games(night), games(night, 2)) == ([("ended", 5)] * 3, [])


def test_the_winners_form_names_the_final_and_the_game_before_it(desk, night, press):
    enter(desk, night, "Ada Ben")
    call_last_game(night)
    answer(desk, press("final/", size=2, table=1), {1: (2, True), 2: (1, True)})
    assert "Who won game 2?" in desk.get(at(night) + "winners/").text
    assert "Who won the final?" in enter(desk, night, "Cy").text
    assert "The final is saved. Ben won $0.60." in enter(desk, night, "Ben").text
    assert "Who won game 4?" in desk.get(at(night) + "winners/").text


def test_two_tabs_on_the_same_game_record_it_once(desk, night):
    enter(desk, night, "Ada")
    tabs = [desk.get(at(night) + "winners/") for _ in range(3)]
    send(desk, tabs[0], winners=ids(night, "Ben"))
    assert "counts only once" in send(desk, tabs[1], winners=ids(night, "Ben")).text
    refused = send(desk, tabs[2], winners=ids(night, "Cy"))
    assert "Game 2 had already been entered: Ben won. Nothing was entered." in refused.text
    assert len(games(night)) == 2


@pytest.mark.parametrize("who", ["desk, on paper", "desk, with a tablet", "host"])
def test_damn_is_finished_before_the_next_game_is_played(desk, who):
    Group.objects.update(other_games=True)
    night = cast.playing_night(4, game="damn")
    key, tablet = cast.game(night).game.key, "paper" not in who and cast.paired("table", 1)
    if who == "host":
        send(tablet, tablet.get("/table/1/game/"), slug="rummy", dealt="yes")
    else:
        page = send(desk, desk.get(f"/tonight/{night.pk}/tables/1/game/"), slug="rummy")
        assert asked_about(page) == ([] if tablet else [1])
        if not tablet:
            send(desk, page)
    assert (cast.win(night, "Ada").game.key, cast.win(night, "Ada").game.slug) == (key, "rummy")


@pytest.mark.parametrize(("dealt", "winners"), [(False, 2), (True, 1)])
def test_a_house_rule_applies_from_the_next_deal(desk, night, dealt, winners):
    cast.paired("table", 2)
    page = send(desk, desk.get("/settings/rules/"), **{"pass-the-trash-winners": 2})
    assert "from each table" in answer(desk, page, {1: (1, dealt)}).text
    assert [cast.game(night, n).game.rules["winners"] for n in (1, 2)] == [winners, 2]


@pytest.mark.parametrize(("to", "winners"), [("dealt", 1), ("new-seats", 2)])
def test_a_host_who_taps_just_the_winners_says_whether_new_rules_apply(
    desk, night, tablet, to, winners
):
    night.tables.update(just_winners=True)
    send(desk, send(desk, desk.get("/settings/rules/"), **{"pass-the-trash-winners": 2}))
    assert "Has game 1 been dealt?" in words_on(tablet.get("/table/1/"))
    tablet.post(f"/table/1/{to}/", {"game": cast.game(night).game.key})
    assert cast.game(night).game.rules["winners"] == winners


@pytest.mark.parametrize(("to", "pot"), [("dealt", 150), ("new-seats", 120)])
def test_a_host_says_whether_a_leaver_was_dealt_in(night, tap, tablet, to, pot):
    assert "in game 1 at table 1 only if it has been dealt" in tap("Eli", do="home").text
    assert "Has game 1 been dealt? If not: Eli: Went home." in words_on(tablet.get("/table/1/"))
    for _ in range(2):
        page = tablet.post(f"/table/1/{to}/", {"game": cast.game(night).game.key}, follow=True)
    assert "been dealt?" not in page.text
    assert len(cast.game(night).still_in) == 4
    assert cast.win(night, "Ada").sittings[0].payout == pot


def test_a_first_round_deals_the_game_as_it_was_set_up(night, tap, tablet):
    tap("Eli", do="home")
    cast.lose(night, "Ben")
    assert "Eli Example went home. Take them out" in words_on(tablet.get("/table/1/"))
    tablet.post("/table/1/dealt/", {"game": cast.game(night).game.key})
    assert (len(cast.game(night).still_in), cast.game(night).state.pot) == (4, 150)


def test_whoever_sits_out_one_game_is_not_offered_for_it_again(night, tap, tablet):
    cast.win(night, "Ada")
    start_game(cast.table(night), WhoPlays(ids(night, "Ben")))
    assert "been dealt?" not in tablet.get("/table/1/").text
    tap("Cy", do="home")
    tablet.post("/table/1/new-seats/")
    assert names(night) == "Ada Dot Eli"


def test_a_silent_tablets_rounds_still_fit_a_game_that_the_desk_says_is_over(
    desk, night, tap, tablet
):
    first = cast.lose(night, "Ben")
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(minutes=5))
    answer(desk, tap("Eli", do="home"), {1: (2, False)})
    assert "The desk has yet to enter its winner." in tablet.get("/table/1/").text
    start_game(cast.table(night))
    assert add_entries(first.game, Winner(cast.slots(first, "Eli"))).sittings[4].payout == 150
    assert (games(night), faults()) == ([("ended", 5), ("proposed", 4)], [])


@pytest.mark.parametrize(
    ("fields", "sizes"),
    [({"dealt": "no"}, [4, 4]), ({"dealt": "yes"}, [5, 3]), ({"dealt": "no", "begun": 2}, [4, 3])],
)
def test_the_first_releases_fields_still_answer(desk, night, fields, sizes):
    desk.post(f"/tonight/{night.pk}/seats/{cast.visit(night, 'Ada').pk}/", {"to": "2-8", **fields})
    assert [game.sittings.count() for game in Game.objects.order_by("table")] == sizes
