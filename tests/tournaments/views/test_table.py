"""What a tablet's posts do, whatever order they arrive in and however often."""

from datetime import timedelta

import pytest
from django.db.models import F

from tests import cast
from tournaments.actions import nights
from tournaments.actions.check_in import sit_out
from tournaments.forms.posts import blank_post
from tournaments.models import Device, Game, LogLine, Player

HTMX = {"HX-Request": "true"}


def form(night, *first_names, kind="low", **more):
    """What the screen would post if it were drawn now."""
    replay = cast.game(night)
    fields = blank_post(replay) | {"kind": kind}
    return fields | {"players": cast.slots(replay, *first_names)} | more


def post(tablet, fields, to="record"):
    return tablet.post(f"/table/1/{to}/", fields, headers=HTMX)


def saved(response):
    return response.headers.get("Cardnight-Saved")


def test_a_round_that_arrives_twice_counts_once(tablet, night):
    first = form(night, "Ben")
    post(tablet, first)
    post(tablet, form(night, "Cy"))
    assert saved(post(tablet, first)) == "yes"
    assert len(cast.game(night).steps) == 2


def test_a_key_used_again_for_another_round_is_not_called_saved(tablet, night):
    first, second = form(night, "Ben"), form(night, "Cy")
    post(tablet, first)
    assert saved(post(tablet, second | {"key": first["key"]})) == "no"
    assert len(cast.game(night).steps) == 1


def test_a_stale_screen_is_told_why_and_shown_the_game(tablet, night):
    stale = form(night, "Ben")
    cast.lose(night, "Cy")
    response = post(tablet, stale)
    assert saved(response) == "no"
    assert "changed from another screen (Desk)" in response.text
    assert "The last thing recorded: Cy paid one dime." in response.text
    assert "Round 2" in response.text
    assert len(cast.game(night).steps) == 1


def test_the_same_round_from_a_second_device_counts_only_if_its_host_says_so(tablet, night):
    second, stale = cast.paired("table", 1), form(night, "Ben")
    post(tablet, form(night, "Ben"))
    for fields in (stale, form(night, "Ben")):
        assert "Is yours a new round?" in post(second, fields).text
    assert saved(post(second, form(night, "Ben") | {"meant-twice": "yes"})) == "yes"
    LogLine.objects.update(at=F("at") - timedelta(minutes=1))
    assert saved(post(tablet, form(night, "Ben"))) == "yes"
    assert len(cast.game(night).steps) == 3


def test_a_second_device_that_sends_the_same_winner_is_told_calmly(tablet, night):
    second, stale = cast.paired("table", 1), form(night, "Ben", kind="winner")
    post(tablet, form(night, "Ben", kind="winner"))
    answer = post(second, stale).text
    assert ("It counts once." in answer, "Not recorded" in answer) == (True, False)


def test_a_second_device_is_asked_before_it_undoes_another_round(tablet, night):
    cast.lose(night, "Ben", "Cy")
    post(tablet, blank_post(cast.game(night)), "undo")
    answer = post(cast.paired("table", 1), blank_post(cast.game(night)), "undo")
    assert "Undo the one before it too?" in answer.text
    assert len(cast.game(night).steps) == 1


def test_an_undo_that_arrives_twice_undoes_once(tablet, night):
    cast.lose(night, "Ben", "Cy")
    undo = form(night)
    assert [saved(post(tablet, undo, "undo")) for _ in range(2)] == ["yes", "yes"]
    assert len(cast.game(night).steps) == 1


def test_undo_reaches_into_the_last_game_while_the_next_is_empty(tablet, night):
    cast.win(night, "Ada")
    undo = form(night)
    assert "Undo end of game 1" in post(tablet, {"game": undo["game"]}, "start").text
    post(tablet, undo, "undo")
    assert [game.over for game in cast.table(night).games.all()] == [False]


def test_start_tapped_twice_starts_one_game(tablet, night):
    start = {"game": cast.win(night, "Ada").game.key}
    post(tablet, start, "start")
    cast.win(night, "Ben")
    post(tablet, start, "start")
    assert cast.table(night).games.count() == 2


@pytest.mark.parametrize(
    "change",
    [
        {"players": []},
        {"players": ["99"]},
        {"players": ["\0"]},
        {"kind": "bids"},
        {"key": ""},
        {"key": "k" * 500},
        {"game": "\0"},
        {"game": "gone"},
    ],
)
def test_a_bad_form_records_nothing(tablet, night, change):
    response = post(tablet, form(night, "Ben") | change)
    assert (response.status_code, saved(response)) == (200, "no")
    assert "Not recorded" in response.text
    assert not LogLine.objects.exists()


def test_a_tablet_cannot_record_in_another_tables_game(night):
    other = cast.paired("table", 2)
    assert post(other, form(night, "Ben")).status_code == 403
    assert saved(other.post("/table/2/record/", form(night, "Ben"), headers=HTMX)) == "no"
    assert not LogLine.objects.exists()


def test_the_clubs_own_tablet_learns_what_was_saved_before_closing(tablet, night):
    Device.objects.update(night=None)
    in_time = form(night, "Ada", kind="winner")
    post(tablet, in_time)
    too_late = in_time | {"key": "another"}
    nights.close_night(night)
    assert saved(post(tablet, in_time)) == "yes"
    assert saved(post(tablet, too_late)) is None

    cast.playing_night(4)
    assert saved(post(tablet, in_time)) == "yes"
    assert saved(post(tablet, too_late | {"waited": "1"})) == "no"
    assert Game.objects.exclude(ending="").count() == 1


def test_an_unchanged_table_answers_a_poll_with_nothing(tablet, night):
    poll = f"/table/1/?since={tablet.get('/table/1/').context['stamp']}"
    cast.lose(night, "Eli", at=2)
    assert tablet.get(poll, headers=HTMX).status_code == 204
    cast.lose(night, "Ben")
    assert tablet.get(poll, headers=HTMX).status_code == 200


def test_names_are_text(tablet, night):
    Player.objects.filter(name="Ada Example").update(name="<b>&", label="<b>&")
    page = tablet.get("/table/1/").text
    assert "&lt;b&gt;&amp;" in page
    assert "<b>&" not in page.replace("<b>&lt;", "")


def test_calling_the_organizer_and_stopping(tablet, night):
    assert "Organizer called" in post(tablet, {}, "call").text
    post(tablet, {"stop": "1"}, "call")
    assert cast.table(night).calling_since is None


def dealt_in(night):
    return list(cast.game(night).state.words.names.values())


def test_only_a_tick_that_the_host_took_off_ends_sitting_out(tablet, night):
    start = {"game": cast.win(night, "Ada").game.key}
    sit_out(ben := cast.visit(night, "Ben"))
    assert f'name="was-out" value="{ben.pk}"' in tablet.get("/table/1/").text
    sit_out(cast.visit(night, "Dot"))  # after the screen was drawn
    post(tablet, start | {"was-out": ben.pk}, "start")
    assert dealt_in(night) == ["Ada", "Ben", "Cy"]


def test_someone_who_leaves_before_the_deal_pays_nothing(tablet, night):
    replay = cast.game(night)
    for _ in range(2):
        post(tablet, {"game": replay.game.key, "slot": cast.slots(replay, "Dot")}, "not-playing")
    assert (dealt_in(night), cast.game(night).game.proposed) == (["Ada", "Ben", "Cy"], True)
    assert cast.visit(night, "Dot").presence == "sitting-out"
    cast.lose(night, "Ben")
    late = post(tablet, {"game": replay.game.key, "slot": cast.slots(replay, "Cy")}, "not-playing")
    assert "nobody was taken out" in late.text
    assert dealt_in(night) == ["Ada", "Ben", "Cy"]


def test_help_is_on_the_way_wears_off_by_itself(tablet, night):
    nights.call_organizer(cast.table(night))
    nights.answer_call(cast.table(night))
    page = tablet.get("/table/1/")
    assert "Help is on the way" in page.text
    night.tables.update(answered_at=F("answered_at") - timedelta(minutes=3))
    poll = tablet.get("/table/1/", {"since": page.context["stamp"]}, headers=HTMX)
    assert (poll.status_code, "Help is on the way" in poll.text) == (200, False)
