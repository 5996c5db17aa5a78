"""What the laptop makes of a tablet's outbox, and what the desk does with one that doesn't fit."""

import json
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import F
from django.test import Client

from tests import cast, drives
from tests.hall import HTMX
from tests.pages import markup
from tests.tablets import Outbox
from tests.tournaments.views.test_undo import everything, undo
from tournaments.actions import games, nights, pairing
from tournaments.actions.outboxes import MOST_CONFLICTS
from tournaments.actions.reseat import catch_up
from tournaments.actions.seats import swap_seats
from tournaments.models import Conflict, Device, LogLine
from tournaments.queries.audit import audit_night
from tournaments.queries.games import load_replays
from tournaments.queries.positions import Position

pytestmark = pytest.mark.usefixtures("data_folder")


@pytest.fixture
def outbox(tablet):
    return Outbox(tablet.get("/table/1/").text)


@pytest.fixture
def send(tablet, outbox):
    def send(sent=outbox, client=tablet):
        return client.post("/tablet/outbox/", sent.fields, headers=HTMX).get("Cardnight-Saved")

    return send


def played(night):
    """Each of table 1's games: its players' initials, its number of entries and who won."""
    assert not list(audit_night(cast.table(night).night).faults())
    return [
        (
            "".join(s.visit.player.name[0] for s in each.sittings),
            len(each.steps),
            "".join(s.visit.player.name[0] for s in each.sittings if s.won),
        )
        for each in load_replays(night, cast.table(night).games.all())
    ]


def page_of_conflict():
    conflict = Conflict.objects.unsettled().get()
    return f"/tonight/{conflict.table.night_id}/conflicts/{conflict.pk}/"


def choose(desk, *choices):
    shown = desk.get(page_of_conflict()).context["games"]
    fields = {each["game"].key: choice for each, choice in zip(shown, choices, strict=False)}
    return desk.post(page_of_conflict(), fields, follow=True)


def test_three_games_arrive_once_however_often_they_are_sent(night, outbox, send):
    outbox.lose("Ben", "Cy").tap("undo").win("Ada").start("2").win("Ben")
    assert send() == "yes"
    outbox.start("2").lose("Dot")
    assert [send(), send()] == ["yes", "yes"]
    assert played(night) == [("ABCD", 2, "A"), ("ABCD", 1, "B"), ("ABCD", 1, "")]


def test_games_played_before_the_tablet_heard_of_the_last_game_count(night, outbox, send):
    outbox.win("Ada").start().win("Ben").start()
    nights.call_last_game(night)
    assert send() == "yes"
    assert played(night) == [("ABCD", 1, "A"), ("ABCD", 1, "B")]


def test_games_that_the_desk_knew_were_dealt_take_their_rounds_unasked(night, outbox, send):
    outbox.lose("Ben").win("Ada").start("2").win("Ben").start("2").lose("Cy")
    catch_up(night, {1: Position(3, dealt=True)})
    assert send() == "yes"
    assert played(night) == [("ABCD", 2, "A"), ("ABCD", 1, "B"), ("ABCD", 1, "")]


def test_what_the_desk_entered_just_as_the_tablet_has_it_needs_no_question(night, outbox, send):
    outbox.win("Ada").start().win("Ben")
    cast.win(night, "Ada"), cast.win(night, "Ben")
    assert send() == "yes"
    assert played(night) == [("ABCD", 1, "A"), ("ABCD", 1, "B")]


@pytest.mark.parametrize(
    ("choices", "games"),
    [
        (["tablet", "tablet"], [("ABCD", 2, "A"), ("ABCD", 1, "B")]),
        (["desk", "tablet"], [("ABCD", 1, "C"), ("ABCD", 1, "B")]),
        (["desk", "desk"], [("ABCD", 1, "C"), ("ABCD", 1, "D")]),
        (["tablet", "both"], [("ABCD", 2, "A"), ("ABCD", 1, "D"), ("ABCD", 1, "B")]),
    ],
)
def test_the_desk_chooses_game_by_game_and_a_resend_changes_nothing(
    night, desk, outbox, send, choices, games
):
    outbox.lose("Ben").win("Ada").start("2").win("Ben")
    cast.win(night, "Cy"), cast.win(night, "Dot")
    assert [send(), send()] == ["held", "held"]
    assert "Compare them" in desk.get("/players/").text
    assert "The desk is checking" in desk.get("/table/1/").text
    assert "don't count yet" in desk.get(f"/tonight/{night.pk}/close/").text
    assert "Compare them" not in choose(desk, *choices).text
    assert send() == "yes"
    assert played(night) == games


@pytest.mark.parametrize("choice", ["tablet", "desk", "both"])
@pytest.mark.parametrize("same_seats", [True, False])
def test_a_choice_is_undone_and_both_versions_are_back(
    night, desk, outbox, send, choice, same_seats
):
    outbox.lose("Ben", "Dot").win("Ada").start("2").win("Ben").start("3")
    cast.lose(night, "Ben", "Cy"), cast.win(night, "Cy")
    if not same_seats:
        swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    cast.win(night, "Ada")
    send()
    before, page = everything(), choose(desk, "tablet", choice)
    chosen = played(night)
    assert "everything is as it was" in undo(desk, page).text
    assert (everything(), send()) == (before, "held")
    choose(desk, "tablet", choice)
    assert (played(night), send()) == (chosen, "yes")


@pytest.mark.parametrize("choice", ["tablet", "desk"])
def test_a_choice_stands_once_the_table_has_played_on(night, desk, outbox, send, choice):
    outbox.lose("Ben")
    cast.lose(night, "Cy")
    send()
    page = choose(desk, choice)
    cast.lose(night, "Dot")
    assert "table 1 has played on, in game 1." in undo(desk, page).text
    assert (played(night), send()) == ([("ABCD", 2, "")], "yes")


def test_a_round_that_the_host_took_back_troubles_nobody(night, outbox, send):
    outbox.lose("Ben").tap("undo")
    cast.lose(night, "Cy")
    assert (send(), played(night)) == ("yes", [("ABCD", 1, "")])


def test_a_game_that_the_desk_finished_is_preferred_to_half_of_one(night, desk, outbox, send):
    outbox.lose("Ben", "Cy")
    cast.win(night, "Dot")
    send()
    choose(desk)
    assert played(night) == [("ABCD", 1, "D")]


def test_a_game_played_in_the_old_seats_is_shown_beside_the_new_ones(night, desk, outbox, send):
    outbox.win("Ada").start().lose("Dot")
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    assert send() == "held"
    page = markup(desk.get(page_of_conflict()))
    assert all(f"{name} Example (only here)" in page for name in ("Dot", "Eli"))
    assert "that Dot Example had left this table" in page
    choose(desk, "tablet")
    outbox.lose("Ben")  # before the tablet has heard of the choice
    assert send() == "yes"
    assert played(night) == [("ABCD", 1, "A"), ("ABCD", 2, "")]


def test_a_game_that_has_only_been_started_takes_the_new_seats(night, outbox, send):
    outbox.win("Ada").start()
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    assert send() == "yes"
    assert played(night) == [("ABCD", 1, "A"), ("ABCE", 0, "")]


def test_a_tablet_cannot_set_its_own_stakes(night, desk, outbox, send):
    outbox.win("Ada").start()
    outbox.game["rules"] = outbox.game["rules"] | {"coin": 500}
    assert send(outbox.win("Ben")) == "held"
    assert "$15.00 each" in desk.get(page_of_conflict()).text
    assert played(night) == [("ABCD", 1, "A"), ("ABCD", 0, "")]


def test_rounds_from_a_closed_night_wait_for_it_to_be_reopened(night, desk, outbox, send):
    outbox.win("Ada")
    nights.close_night(night)
    assert send() == "yes"  # the laptop has them, so the tablet may forget
    assert "This night is closed" in choose(desk, "tablet").text
    assert "everything is as it was" in undo(desk, choose(desk, "desk")).text
    nights.reopen_night(night)
    choose(desk, "tablet")
    assert played(night) == [("ABCD", 1, "A")]


def test_a_tablet_that_has_moved_table_hands_its_rounds_to_the_desk(
    night, desk, tablet, outbox, send
):
    outbox.lose("Ben")
    tablet.get(cast.link("table", 2))
    outbox.data["ticket"] = Outbox(tablet.get("/table/2/").text).data["ticket"]
    assert (send(), played(night)) == ("yes", [("ABCD", 0, "")])
    choose(desk)
    assert played(night) == [("ABCD", 1, "")]


def test_a_tap_that_no_version_can_take_is_listed_and_the_rest_count(club, desk):
    night = cast.playing_night(4, game="damn")
    tablet = cast.paired("table", 1)
    outbox = Outbox(tablet.get("/table/1/").text)
    for slot in ("1", "1", "undo", "1", "2"):
        outbox.tap(slot) if slot == "undo" else outbox.tap(
            "record", {"kind": "finished", "players": slot}
        )
    assert tablet.post("/tablet/outbox/", outbox.fields)["Cardnight-Saved"] == "held"
    assert desk.get(page_of_conflict()).text.count("Ada is already out.") == 1
    choose(desk)
    assert played(night) == [("ABCD", 2, "")]


def test_a_host_who_is_still_waiting_is_told_instead_of_the_desk(night, tablet, outbox):
    outbox.lose("Ben").sent["waited"] = False
    cast.lose(night, "Cy")
    answer = tablet.post("/tablet/outbox/", outbox.fields, headers=HTMX)
    assert "The last thing recorded: Cy paid one dime." in answer.text
    assert (answer["Cardnight-Saved"], Conflict.objects.count()) == ("no", 0)


def test_a_drives_scores_that_differ_from_the_desks_are_put_to_it_too(club, desk):
    night = drives.playing(8, "whist", scoring="tablets")
    tablet = cast.paired("table", 1)
    outbox = Outbox(tablet.get("/table/1/").text)
    outbox.tap("record", {"kind": "scores", "score-1": 9, "score-2": 4})
    drives.score(night, 1, 1, 8, 5)
    assert tablet.post("/tablet/outbox/", outbox.fields)["Cardnight-Saved"] == "held"
    choose(desk, "tablet")
    [first] = load_replays(night, cast.table(night).games.filter(number=1))
    assert set(first.state.scores.values()) == {9, 4}
    assert "Points" in tablet.get("/table/1/standings/").text


def first_release(outbox, after):
    outbox.sent |= {"night": "", "games": []}
    outbox.sent["taps"][0] |= {"after": after, "said": "Low card: Ben"}
    return outbox


def test_the_first_releases_queue_is_put_to_the_desk_if_the_game_has_moved_on(
    night, desk, outbox, send
):
    first_release(outbox.lose("Ben", "Dot"), after=cast.lose(night, "Ada").last_key)
    cast.lose(night, "Cy")
    assert send() == "held"
    choose(desk, "tablet")
    assert list(cast.game(night).state.scores.values()) == [2, 2, 3, 2]


def test_the_first_releases_queue_is_shown_in_words_if_its_game_has_gone(night, desk, outbox, send):
    first_release(outbox.lose("Ben"), after="")
    cast.table(night).games.all().delete()
    assert send() == "held"
    assert "Low card: Ben" in desk.get(page_of_conflict()).text


def test_the_first_releases_queue_does_not_fall_on_new_seats(night, outbox, send):
    first_release(outbox.lose("Ben"), after="")
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    games.say_not_dealt(cast.table(night))
    assert (send(), played(night)) == ("held", [("ABCE", 0, "")])


def test_a_page_from_before_an_upgrade_is_loaded_again(tablet):
    old = HTMX | {"HX-Current-URL": "http://testserver/table/1/"}
    assert tablet.get("/table/1/?since=0", headers=old)["HX-Refresh"] == "true"
    assert "HX-Refresh" not in tablet.get("/table/1/?since=0", headers=HTMX)


def test_a_ticket_connects_its_tablet_at_a_new_address_until_it_is_disconnected(outbox, send):
    moved = Client(enforce_csrf_checks=True)
    assert send(outbox.lose("Ben"), moved) == "yes"
    assert "Round 2" in moved.get("/table/1/").text
    pairing.disconnect(Device.objects.get(table=1))
    assert Client().post("/tablet/outbox/", outbox.lose("Cy").fields).status_code == 403


def test_a_desks_ticket_opens_no_desk(night, desk, send):
    stranger = Client()
    send(Outbox(desk.get("/table/1/").text).lose("Ben"), stranger)
    assert stranger.get("/tonight/").status_code == 403


def test_rounds_of_a_night_that_a_restore_has_replaced_stay_on_the_tablet(night, tablet, outbox):
    type(night).objects.update(opened_at=F("opened_at") + timedelta(days=7))
    answer = tablet.post("/tablet/outbox/", outbox.lose("Ben").fields)
    assert (answer.status_code, LogLine.objects.count()) == (409, 0)


def test_a_table_holds_only_so_many_conflicts(night, tablet, outbox, send):
    outbox.lose("Ben")
    cast.lose(night, "Cy")
    for number in range(MOST_CONFLICTS + 1):
        outbox.sent["id"] = str(number)
        assert send() == ("held" if number < MOST_CONFLICTS else None)


def spoiled(whole):
    """Copies of some JSON, each with one part replaced by something that it shouldn't be."""
    parts = whole.items() if isinstance(whole, dict) else enumerate(whole[:2])
    for name, part in parts:
        wrong = [None, 10**30, "\ud800", "\0"]
        for other in [*wrong, *(spoiled(part) if isinstance(part, dict | list) else ())]:
            copy = deepcopy(whole)
            copy[name] = other
            yield copy


def test_no_spoiled_outbox_breaks_the_laptop_or_the_desks_page(night, desk, tablet):
    cast.lose(night, "Ben")
    outbox = Outbox(tablet.get("/table/1/").text).win("Ada").start().lose("Cy")
    cast.lose(night, "Dot")  # so that whatever can be read is put to the desk
    for text in ["", "[" * 50_000, *map(json.dumps, spoiled(outbox.sent))]:
        with transaction.atomic():
            answer = tablet.post("/tablet/outbox/", outbox.fields | {"outbox": text})
            assert answer.status_code in (200, 409), text
            if answer.get("Cardnight-Saved") == "held":
                assert choose(desk).status_code == 200, text
            transaction.set_rollback(True)


def test_the_shell_is_the_same_for_everyone_and_may_be_kept(night, tablet, client):
    paired, stranger = tablet.get("/tablet/"), client.get("/tablet/")
    assert paired.content == stranger.content
    assert "max-age=31536000" in paired["Cache-Control"]
    assert (paired["Vary"], paired.cookies) == ("Accept-Encoding", {})
    assert "no-store" in tablet.get("/table/1/")["Cache-Control"]


def test_a_late_undo_goes_in_though_one_of_its_players_has_since_moved_on(night, tablet, send):
    cast.lose(night, "Cy")
    cast.win(night, "Fay", at=2)
    outbox = Outbox(tablet.get("/table/1/").text)
    swap_seats(cast.visit(night, "Dot"), cast.visit(night, "Eli"))
    games.start_game(cast.table(night, 2), games.WhoPlays(with_awaited=True))
    cast.lose(night, "Dot", at=2)
    assert send(outbox.lose("Ben").tap("undo").win("Ada")) == "yes"
    assert played(night) == [("ABCD", 2, "A")]
