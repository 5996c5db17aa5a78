from datetime import timedelta

import pytest
from django.utils import timezone

from games.oh_hell import Bids, Tricks
from tests import cast
from tests.tournaments.views.desk.forms import at, faults, send
from tournaments.actions.games import start_game
from tournaments.actions.nights import close_night
from tournaments.actions.rounds import add_entries
from tournaments.models import Device, LogLine

ADA, BEN, CY, DOT = "1234"  # their slots
DOT_WINS = ["Ada"] * 4 + ["Ben"] * 4 + ["Cy"] * 4


def fix(desk, night, game, path):
    return desk.get(at(night, game=game) + path, follow=True)


def coins(night):
    return list(cast.game(night).state.scores.values())


def changes(page):
    return {row.what: row.after for row in page.context["differences"] if row.changes}


def test_the_history_says_what_when_and_from_where(desk, night, tablet):
    post = tablet.get("/table/1/").context["post"]
    tablet.post("/table/1/record/", post | {"kind": "low", "players": BEN})
    tablet.post("/table/1/undo/", tablet.get("/table/1/").context["post"])
    text = fix(desk, night, cast.lose(night, "Cy"), "").text
    assert "Cy paid one dime." in text
    assert "Took back “Ben had the low card.”" in text
    assert ".m., Table 1 tablet" in text


def test_rounds_that_no_longer_fit_are_shown_before_anything_changes(desk, night):
    game = cast.lose(night, "Ada", "Ben", "Ada", "Ada", "Cy", "Ada")
    preview = send(desk, fix(desk, night, game, "2/change/"), players=ADA)
    assert preview.context["dropped"] == ["Round 6: “Ada had the low card.” Ada is already out."]
    assert changes(preview)["Ben Example"] == "3 dimes"
    assert LogLine.objects.count() == 6
    for _ in range(2):
        assert "What was undone or corrected" in send(desk, preview, confirm=1).text
    assert (coins(night), LogLine.objects.count()) == ([0, 3, 2, 3], 8)


def test_a_missed_round_is_put_in_and_an_extra_one_removed(desk, night):
    game = cast.lose(night, "Ada", "Ben")
    preview = send(desk, fix(desk, night, game, "2/insert/"), players=[CY, DOT])
    for _ in range(2):
        send(desk, preview, confirm=1)
    send(desk, fix(desk, night, game, "1/remove/"), confirm=1)
    assert [step.entry.players for step in cast.game(night).steps] == [(CY, DOT), (BEN,)]


def test_a_change_of_winner_shows_the_money_and_moves_it(desk, night):
    game = cast.lose(night, *DOT_WINS[:-1], "Dot", "Dot", "Dot", "Cy")
    preview = send(desk, fix(desk, night, game, "15/change/"), players=DOT)
    assert changes(preview) == {
        "The game": "Cy won",
        "Cy Example": "1st place, takes $1.20",
        "Dot Example": "2nd place",
    }
    send(desk, preview, confirm=1)
    assert [each.payout for each in cast.game(night).sittings] == [0, 0, 120, 0]
    assert not faults()


def test_a_game_with_a_later_one_must_be_given_a_winner(desk, night):
    first = cast.lose(night, *DOT_WINS)
    cast.win(night, "Ada")
    asked = fix(desk, night, first, "12/remove/")
    assert "a later one has begun. Who won?" in asked.text
    assert "Choose who won." in send(desk, asked, confirm=1).text
    preview = send(desk, asked, **{"ended-by": CY})
    assert changes(preview)["Cy Example"] == "1st place, takes $1.20"
    assert "Game 1 is corrected. Cy won." in send(desk, preview, confirm=1).text
    assert not faults()


def test_with_no_later_game_begun_it_simply_goes_on(desk, night):
    first = cast.lose(night, *DOT_WINS)
    start_game(cast.table(night))
    send(desk, fix(desk, night, first, "12/remove/"), confirm=1)
    assert (cast.game(night).game.number, cast.game(night).game.over) == (1, False)


def test_a_round_recorded_during_the_preview_means_looking_again(desk, night):
    preview = fix(desk, night, cast.lose(night, "Ada"), "1/remove/")
    cast.lose(night, "Ben")
    preview = send(desk, preview, confirm=1)
    assert "moved on meanwhile" in preview.text
    assert coins(night) == [2, 2, 3, 3]
    send(desk, preview, confirm=1)
    assert coins(night) == [3, 2, 3, 3]


def test_two_in_each_others_seats_keep_their_dimes_and_the_deal_is_put_right(desk, night):
    game = cast.lose(night, "Ben", "Ben", "Cy")
    page = fix(desk, night, game, "seat-order/")
    seats = {"seat-1": ADA, "seat-2": CY, "seat-3": BEN, "seat-4": DOT, "dealer": ADA}
    assert "Give each player one seat" in send(desk, page, **seats | {"seat-3": ADA}).text
    preview = send(desk, page, **seats | {"seat-3": CY})  # one seat changed is a swap
    assert changes(preview)["Next to deal"] == "Cy"
    send(desk, preview, confirm=1)
    state = cast.game(night).state
    assert (state.dealer, state.scores[BEN], state.scores[CY]) == (CY, 1, 2)
    assert (cast.visit(night, "Cy").seat, cast.visit(night, "Ben").seat) == (2, 3)


def test_the_first_deal_can_go_with_the_seat(desk, night):
    page = fix(desk, night, cast.lose(night, "Dot"), "seat-order/")
    seats = {"seat-1": CY, "seat-2": BEN, "seat-3": ADA, "seat-4": DOT, "dealer": CY}
    preview = send(desk, page, **seats)
    assert (changes(preview)["Next to deal"], cast.game(night).state.dealer) == ("Cy", ADA)
    send(desk, preview, confirm=1)
    assert cast.game(night).state.dealer == CY


def test_someone_who_was_never_there_is_taken_out_and_pays_nothing(desk, night):
    cast.lose(night, "Ben", "Ada")
    page = fix(desk, night, cast.win(night, "Cy"), "seat-order/")
    seats = {"seat-1": "nobody", "seat-2": BEN, "seat-3": CY, "seat-4": DOT}
    assert "first dealer must be" in send(desk, page, **seats, dealer=ADA).text
    alone = seats | {"seat-3": "nobody", "seat-4": "nobody"}
    assert "players, not 1" in send(desk, page, **alone, dealer=BEN).text
    preview = send(desk, page, **seats, dealer=BEN)
    assert (changes(preview)["Ada Example"], len(preview.context["dropped"])) == ("Didn't play", 1)
    send(desk, preview, confirm=1)
    assert [each.payout for each in cast.game(night).sittings] == [0, 90, 0]
    assert cast.visit(night, "Ada").seat == 1
    assert not faults()


def oh_hell(hands):
    """Ada bids and takes every trick."""
    night = cast.playing_night(3, game="oh-hell")
    for cards in range(1, hands + 1):
        numbers = {ADA: cards, BEN: 0, CY: 0}
        add_entries(cast.game(night).game, Bids(numbers), Tricks(numbers))
    return night, cast.game(night)


def test_a_missed_hand_of_oh_hell_goes_in_whole_and_one_that_no_longer_fits_goes_out_whole(desk):
    night, game = oh_hell(3)
    bids = fix(desk, night, game, "4/insert/")
    assert bids.context["fixing"].name == "Hand 2"
    assert "from 0 to 2" in send(desk, bids, **{"bids-1": 3, "bids-2": 2, "bids-3": 1}).text
    tricks = send(desk, bids, **{"bids-1": 0, "bids-2": 2, "bids-3": 1})
    tricks = send(desk, tricks, **{"tricks-1": 0, "tricks-2": 2, "tricks-3": 1})
    assert "must add up to 2" in tricks.text
    preview = send(desk, tricks, **{"tricks-1": 0, "tricks-2": 2, "tricks-3": 0})
    assert [each.split(":")[0] for each in preview.context["dropped"]] == ["Bids", "Hand 2"]
    assert LogLine.objects.count() == 6
    for _ in range(2):
        send(desk, preview, confirm=1)
    assert coins(night) == [11 + 10 + 13, 10 + 12 + 10, 10 + 0 + 10]
    assert not faults()


def test_removing_a_hand_of_oh_hell_takes_its_bids_too(desk):
    night, game = oh_hell(2)
    send(desk, fix(desk, night, game, "4/remove/"), confirm=1)
    assert [step.name for step in cast.game(night).steps] == ["Bids", "Hand 1"]


def test_a_change_that_is_none_or_impossible_is_refused(desk, night):
    page = fix(desk, night, cast.lose(night, *["Ada"] * 4, "Ben"), "5/change/")
    assert "what it says already" in send(desk, page, players=BEN).text
    assert "Ada is already out" in send(desk, page, players=ADA).text
    assert "Tap who had the low card first" in send(desk, page, players=[]).text


def test_all_kings_survives_the_preview(desk, night):
    page = fix(desk, night, cast.lose(night, "Ada"), "1/change/")
    preview = send(desk, page, players=[ADA, BEN, CY, DOT], answer="kings")
    send(desk, preview, confirm=1)
    assert coins(night) == [3, 3, 3, 3]


def test_a_running_or_a_finished_game_can_be_canceled(desk, night):
    for game in (cast.win(night, "Ada"), cast.lose(night, "Eli", at=2)):
        preview = desk.get(at(night, game.game.table.number, game) + "cancel/")
        assert "Gets 30 cents back" in preview.text
        assert "is corrected. Canceled." in send(desk, preview, confirm=1).text
    assert not night.visits.filter(sittings__place__isnull=False).exists()
    assert not faults()


@pytest.mark.parametrize("at_the_desk", [True, False])
def test_taking_back_a_cancel_brings_back_the_finished_game(desk, night, tablet, at_the_desk):
    game = cast.lose(night, *DOT_WINS)
    send(desk, fix(desk, night, game, "cancel/"), confirm=1)
    if at_the_desk:
        assert '/13/remove/">Take back the cancel' in fix(desk, night, game, "").text
        send(desk, fix(desk, night, game, "13/remove/"), confirm=1)
    else:
        undo = tablet.get("/table/1/").context["undo_post"]
        for _ in ("the tap", "its resend"):
            assert tablet.post("/table/1/undo/", undo).status_code == 302
    replay = cast.game(night)
    assert [(each.place, each.payout) for each in replay.sittings if each.won] == [(1, 120)]
    assert (len(replay.steps), faults()) == (12, [])


def test_an_ending_that_no_longer_fits_is_not_brought_back(desk, night, tablet):
    cast.lose(night, "Ada", "Ada", "Ada")
    game = cast.win(night, "Ada")
    send(desk, fix(desk, night, game, "cancel/"), confirm=1)
    send(desk, send(desk, fix(desk, night, game, "1/insert/"), players=ADA), confirm=1)
    for rounds in (4, 3):
        tablet.post("/table/1/undo/", tablet.get("/table/1/").context["undo_post"])
        replay = cast.game(night)
        assert (replay.state.rounds, replay.game.over, faults()) == (rounds, False, [])


def test_the_history_of_a_game_for_points_has_the_numbers(desk):
    night = cast.playing_night(3, game="oh-hell")
    game = add_entries(cast.game(night).game, Bids({ADA: 0, BEN: 1, CY: 1}))
    assert "The bids were Ada 0, Ben 1 and Cy 1." in fix(desk, night, game, "").text


def test_a_closed_night_is_read_only(desk, night):
    game = cast.win(night, "Ada")
    preview = fix(desk, night, game, "cancel/")
    close_night(night)
    assert "This night is closed" in send(desk, preview, confirm=1).text
    assert "/change/" not in fix(desk, night, game, "").text
    assert cast.game(night).sittings[0].won


def test_a_correction_keeps_the_next_game_of_a_silent_tablet(desk, night, tablet):
    game = cast.lose(night, *DOT_WINS)
    following = start_game(cast.table(night))
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(minutes=10))
    preview = fix(desk, night, game, "1/remove/")
    assert "a later one has begun. Who won?" in preview.text
    send(desk, send(desk, preview, **{"ended-by": DOT}), confirm=1)
    assert cast.game(night).game == following.game
    assert LogLine.objects.filter(verb="void").count() == 1
