import re
from datetime import timedelta

import pytest
from django.urls import reverse

from tests import cast
from tests.pages import markup, rows, words, words_on
from tournaments.actions.nights import close_night, open_night
from tournaments.actions.players import add_player, retire_player, set_seating
from tournaments.models import Group, Night, Player, Stage
from tournaments.queries.room import room_of


@pytest.fixture
def tonight(club):
    return open_night(tables=2)


def url(night):
    return reverse("check-in", args=[night.pk])


def press(desk, night, **fields):
    return desk.post(url(night), fields, follow=True, headers={"Referer": url(night)})


def names(response):
    return list(
        map(words, re.findall(r'<button[^>]*name="player".*?</button>', response.text, re.S))
    )


def test_a_second_tap_shows_the_same_tile(desk, tonight):
    pages = [words_on(press(desk, tonight, player=cast.player(0).pk)) for _ in range(2)]
    visit = tonight.visits.get()
    for page in pages:
        assert f"The tile for Ada Example Table {visit.table.number} Seat {visit.seat}" in page


@pytest.mark.parametrize("typed", ["nguyen", "THI h", "Nguyen Thi Hao"])
def test_typed_letters_ignore_case_accents_and_a_slip(desk, tonight, typed):
    add_player("Nguyễn Thị Hoa")
    cast.player(0)
    assert names(desk.get(url(tonight), {"name": typed})) == ["Nguyễn Thị Hoa"]


def test_a_retired_player_is_found_only_by_typing(desk, tonight):
    retire_player(cast.player(0))
    assert names(desk.get(url(tonight))) == []
    assert names(desk.get(url(tonight), {"name": "ada"})) == ["Ada Example"]


def test_every_regular_is_on_exactly_one_page(desk, tonight):
    everyone = [cast.player(number).label for number in range(50)]
    letters = re.findall(r"\?letter=(\w)", desk.get(url(tonight)).text)
    shown = [name for each in letters for name in names(desk.get(url(tonight), {"letter": each}))]
    assert (len(letters), sorted(shown)) == (3, sorted(everyone))


def test_two_dozen_regulars_need_no_tabs_and_the_last_tab_ends_at_z(desk, tonight):
    for number in range(24):
        cast.player(number)
    assert len(names(desk.get(url(tonight)))) == 24
    add_player("王秀英")
    assert "M to Z" in words_on(desk.get(url(tonight)))


def test_an_empty_club_is_offered_the_import(desk, tonight):
    assert reverse("import-players") in desk.get(url(tonight)).text


@pytest.mark.parametrize(
    ("name", "said"), [("mary smith", "the same name"), ("Mary Smyth", "much like it")]
)
def test_the_same_name_is_told_from_one_like_it(desk, tonight, name, said):
    add_player("Mary Smith")
    assert said in words_on(press(desk, tonight, name=name, add=0))


def test_a_long_list_shows_only_those_who_came_lately(desk, club):
    for number in range(60):
        cast.player(number)
    cast.seated_night(2, day=club.today() - timedelta(days=7))
    assert names(desk.get(url(open_night(tables=2)))) == ["Ada Example", "Ben Example"]


@pytest.mark.parametrize("name", ["<b>Bo</b>", "O'Brien & Co", "=1+1"])
def test_a_newcomer_is_added_by_name_alone_and_shown_as_typed(desk, tonight, name):
    assert f"The tile for {name} Table" in words_on(press(desk, tonight, name=name, add=0))


def test_a_double_click_adds_a_newcomer_once_and_undo_takes_them_off_the_list(desk, tonight):
    press(desk, tonight, name="Nora Newcomer", add=0)
    assert "Is this someone new?" in words_on(press(desk, tonight, name="Nora Newcomer", add=0))
    page = press(desk, tonight, undo=tonight.visits.get().pk, added=1)
    assert not Player.objects.exists()
    assert 'value="Nora Newcomer"' in page.text  # ready for the spelling to be mended


def test_a_near_duplicate_is_pointed_out_before_anyone_is_added(desk, tonight):
    add_player("Mary Smith")
    assert names(press(desk, tonight, name="Mary Smyth", add=0)) == ["Mary Smith"]
    assert not tonight.visits.exists()
    assert "tile for Mary Smith (2)" in words_on(press(desk, tonight, name="Mary Smith", add=1))


@pytest.mark.parametrize(
    ("name", "said"),
    [("", "in the box first"), ("?!", "at least one letter"), ("x" * 101, "at most 100")],
)
def test_a_bad_name_is_explained_and_kept(desk, tonight, name, said):
    page = press(desk, tonight, name=name, add=0)
    assert said in words_on(page)
    assert f'name="name" value="{name}"' in markup(page)
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"player": "nobody"}, "no longer on the club's list"),
        ({"undo": "99999"}, "already been undone"),
        ({"tile": "1"}, "Choose a table and a seat"),
        ({"tile": "9-1"}, "Table 9 has no seat 1"),
        ({"tile": "1-1"}, "Ada Example already has table 1, seat 1"),
    ],
)
def test_a_stale_or_broken_form_changes_nothing(desk, night, fields, said):
    assert said in words_on(press(desk, night, **{"player": cast.player(8).pk} | fields))
    assert night.visits.count() == 8


def test_when_the_tiles_run_out_chairs_are_added_once(desk):
    night, ida = cast.seated_night(8), cast.player(8).pk
    assert "Add a chair to each instead" in words_on(press(desk, night, player=ida))
    for _ in range(2):
        assert "Table 1 Seat 9" in words_on(press(desk, night, player=ida, more="chairs"))
    assert cast.table(night).chairs == 9


def test_the_last_seat_is_kept_for_its_owner_unless_the_desk_gives_it_away(desk):
    night, hal, walt = cast.seated_night(7), cast.player(7).pk, add_player("Walt Sample")
    set_seating(walt, cast.group(), fixed=(1, 8))
    assert "Walt Sample’s, at table 1, seat 8" in words_on(press(desk, night, player=hal))
    press(desk, night, player=hal, tile="1-8")
    page = press(desk, night, player=walt.pk, more="chairs")
    assert "fixed seat, table 1, seat 8, is taken by Hal Example" in words_on(page)


def test_a_late_arrival_is_told_of_the_next_game_at_the_emptiest_table(desk):
    page = words_on(press(desk, cast.playing_night(5, 4), player=cast.player(9).pk))
    assert "Joe Example Table 2 Seat" in page
    assert "Joe joins the next game there." in page


def test_a_late_arrival_draws_a_real_tile_for_the_emptiest_table(desk):
    night = cast.playing_night(5, 4, real_tiles=True)
    assert "Tiles for the bag Table 2: seats 5 to 8 Tap" in words_on(desk.get(url(night)))
    assert "draw for table 2." in words_on(press(desk, night, player=cast.player(9).pk))


def test_undo_is_not_offered_to_someone_who_has_played(desk, night):
    cast.lose(night, "Ben")
    assert "Undo" not in words_on(press(desk, night, player=cast.player(0).pk))


def test_a_table_filled_in_wrongly_keeps_the_choices(desk, tonight):
    ada, fill = cast.player(0).pk, reverse("fill-table", args=[tonight.pk, 1])
    page = desk.post(fill, {"seat-1": ada, "seat-3": ada})
    assert "Ada Example is down for two seats." in words_on(page)
    assert page.text.count(f'value="{ada}" selected') == 2
    assert not tonight.visits.exists()


@pytest.mark.parametrize(
    ("sizes", "moves", "after"),
    [((3, 2, 2, 2), 4, [5, 4]), ((8, 8, 8, 8, 1), 5, [7, 7, 7, 6, 6])],
)
def test_start_play_offers_the_fewest_moves(desk, sizes, moves, after):
    night = cast.seated_night(*sizes)
    page = desk.post(reverse("start-play", args=[night.pk]), follow=True)
    assert len([row for row in rows(page) if row[0].endswith("Example")]) == moves
    offer = page.context["offer"]
    accepted = {"aim": offer.aim, "plan": offer.plan.key, "start": ""}
    desk.post(reverse("even-out", args=[night.pk]), accepted)
    assert [len(cast.game(night, n).sittings) for n in room_of(night).tables] == after


@pytest.mark.parametrize(("sizes", "fields"), [((6, 5), {}), ((8, 2), {"as-they-sit": ""})])
def test_play_starts_at_once_if_the_tables_are_even_or_the_desk_says_so(desk, sizes, fields):
    night = cast.seated_night(*sizes)
    started = desk.post(reverse("start-play", args=[night.pk]), fields)
    assert started.url == reverse("play", args=[night.pk])
    assert len(cast.game(night).sittings) == sizes[0]


def test_a_paper_night_is_seated_as_it_was_played(desk, club):
    night = open_night(tables=2, day=club.today() - timedelta(days=1))
    assert "Which tile for Ada" in words_on(press(desk, night, player=cast.player(0).pk))
    seats = {f"seat-{number + 1}": cast.player(number).pk for number in range(3)}
    desk.post(reverse("fill-table", args=[night.pk, 2]), seats)
    desk.post(reverse("start-play", args=[night.pk]))
    assert Night.objects.get().stage == Stage.PLAY
    assert cast.table(night, 2).visits.count() == 3


def test_a_closed_night_shows_its_seats_and_takes_nobody(desk, night):
    close_night(night)
    assert "when the night closed" in words_on(press(desk, night, player=cast.player(8).pk))
    assert night.visits.count() == 8


def test_a_poll_hears_of_another_desks_check_in(desk, tonight):
    since = {"since": desk.get(url(tonight)).context["stamp"]}
    headers = {"HX-Request": "true", "HX-Target": "filling"}
    assert desk.get(url(tonight), since, headers=headers).status_code == 204
    press(cast.paired(), tonight, player=cast.player(0).pk)
    assert words_on(desk.get(url(tonight), since, headers=headers)).startswith("1 checked in")


def test_with_real_tiles_the_desk_holds_out_the_one_beside_a_companion(desk):
    night = open_night(tables=2, real_tiles=True)
    set_seating(cast.player(0), cast.group(), is_host=False, fixed=None, companion=cast.player(1))
    page = words_on(press(desk, night, player=cast.player(0).pk, tile="2-3"))
    assert "Take the tile for table 2, seat 4 out of the bag. It is kept for Ben Example." in page
    page = words_on(press(desk, night, player=cast.player(2).pk))
    assert "Table 2, seat 4 is kept for Ben Example." in page


@pytest.mark.parametrize(("typed", "focused"), [("mary sm", "<input"), ("mary sto", "<button")])
def test_enter_checks_in_a_lone_match_but_never_picks_among_several(desk, tonight, typed, focused):
    for name in ("Mary Smith", "Mary Smith", "Mary Stone"):
        add_player(name)
    page = press(desk, tonight, name=typed).text
    assert re.findall(r"(<\w+)[^>]* autofocus", page) == [focused]


def test_the_door_fee_is_asked_for_with_the_tile(desk):
    Group.objects.update(door_fee=200)
    page = press(desk, open_night(tables=1), player=cast.player(0).pk)
    assert "The door fee is $2" in words_on(page)
