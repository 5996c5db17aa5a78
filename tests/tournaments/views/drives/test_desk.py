import re

import pytest
from django.urls import reverse

from tests import cast, drives
from tests.routes import routes
from tests.tournaments.views.desk.forms import faults
from tests.tournaments.views.drives.desk import boxes, change, grid, save, scores, words
from tests.tournaments.views.test_undo import everything, undo
from tournaments.actions import nights
from tournaments.models import Club, Game, Group, Night
from tournaments.queries.drive_scores import scores_of
from tournaments.queries.money import night_books

pytestmark = pytest.mark.usefixtures("club")


def points_of(night, name):
    return scores_of([night])[cast.visit(night, name).pk].points


def test_a_finished_table_says_who_goes_where_and_the_desk_whom_it_waits_for(desk):
    night = drives.playing(12)
    a, b, c, d = drives.names_at(night, 1, 3)
    page = words(save(desk, grid(desk, night, 1), scores(3, 4, 9)))
    assert f"{a} and {c} stay. {b} and {d} go to table 1." in page
    assert "Waiting for tables 1 and 2." in page
    board = words(cast.paired("board").get("/board/"))
    assert f"Next here: {b} and {d}." in board or f"Next here: {d} and {b}." in board


def test_a_row_that_does_not_add_up_is_kept_as_typed_and_the_others_are_saved(desk):
    night = drives.playing(12, "whist")
    page = save(desk, grid(desk, night, 1), scores(1, 8, 6) | scores(2, 7, 6) | scores(3, 9, ""))
    assert "The scores add up to 14, but must add up to 13." in words(page)
    assert "There is no score for" in words(page)
    assert boxes(page)["table-1-score-2"] == "6"
    assert drives.room(night).waiting_for(1) == [1, 3]
    save(desk, page, scores(1, 8, 5) | scores(3, 9, 4))
    assert drives.room(night).current == 2


def test_scores_are_read_as_they_are_written_and_a_slip_is_pointed_out(desk):
    night = drives.playing(16, "five-hundred")
    typed = scores(1, "−240", " 310") | scores(2, 420, 80) | scores(3, 260, 190)
    page = save(desk, grid(desk, night, 1), typed | scores(4, "3,400", 150))
    assert "Check game 1 at table 4. 3,400 is far from" in words(page)
    assert points_of(night, drives.names_at(night, 1, 1)[0]) == -240
    assert "must be a whole number" in words(save(desk, page, scores(1, "3,5", 1)))


def test_after_a_tie_the_side_that_won_the_cut_moves(desk):
    night = drives.playing(8)
    _, b, _, d = drives.names_at(night, 1, 1)
    page = save(desk, grid(desk, night, 1), scores(1, 7, 7) | {"table-1-cut": 2})
    assert f"{b} and {d} go to table 2." in words(page)


def test_an_old_grid_overwrites_nothing_that_it_did_not_know(desk):
    night = drives.playing(8)
    old = grid(desk, night, 1)
    drives.score(night, 1, 1, 9, 2)
    first = drives.names_at(night, 1, 1)[0]
    page = save(desk, old, scores(1, 3, 4))
    assert "changed these meanwhile" in words(page)
    assert points_of(night, first) == 9
    save(desk, page, {})
    assert points_of(night, first) == 3


@pytest.mark.parametrize("dealt", [True, False])
def test_a_correction_that_changes_the_winners_asks_whether_the_next_game_is_dealt(desk, dealt):
    night = drives.playing(8)
    drives.play(night, 1)
    winner, before = drives.names_at(night, 1, 1)[1], drives.names_at(night, 2, 2)
    page = save(desk, grid(desk, night, 1), scores(1, 5, 8))
    assert "Has game 2 been dealt?" in words(page)
    assert drives.names_at(night, 2, 2) == before
    page = change(desk, f"/tonight/{night.pk}/drive/1/move/1/", {"dealt": 1} if dealt else {})
    assert "been dealt?" not in words(page)
    assert (winner in drives.names_at(night, 2, 2)) != dealt
    assert faults() == []


def test_emptying_a_row_takes_back_its_scores_and_the_games_that_followed(desk):
    night = drives.playing(8)
    drives.play(night, 1)
    save(desk, grid(desk, night, 1), scores(1, "", ""))
    assert list(drives.room(night).games) == [(1, 1), (1, 2)]


def test_people_who_sat_down_differently_are_swapped_and_move_on_from_there(desk):
    night = drives.playing(9)
    room = drives.room(night)
    seated, resting = room.lineups[1, 1][1], next(p for p, at in room.seatings[1].items() if at.bye)
    change(desk, f"/tonight/{night.pk}/drive/1/swap/", {"one": seated, "other": resting})
    drives.play(night, 1)
    after = scores_of([night])
    assert (after[seated].byes, after[resting].points) == (1, 8)
    assert drives.room(night).seatings[2][resting].table == 2


@pytest.mark.parametrize("scored", [False, True])
@pytest.mark.parametrize("table", [1, 2])
@pytest.mark.parametrize("movement", ["winners-up", "pairs"])
def test_a_swap_is_undone_until_the_room_has_played_on(desk, movement, table, scored):
    night = drives.playing(8, movement=movement)
    lineups, swap = drives.room(night).lineups, f"/tonight/{night.pk}/drive/1/swap/"
    two = {"one": lineups[1, 1][1], "other": lineups[1, table][2]}
    if scored:
        drives.play(night, 1)
    before, page = everything(), change(desk, swap, two)
    assert drives.room(night).lineups[1, 1][1] == two["other"]
    assert "That is undone" in words(undo(desk, page))
    assert (everything(), faults()) == (before, [])

    page = change(desk, swap, two)
    drives.play(night, 1 + scored)
    assert "can't be undone" in words(undo(desk, page))


def test_a_choice_of_partners_is_undone(desk):
    night = drives.checked_in(8, movement="pairs")
    ada, ben, cy = (cast.visit(night, name).pk for name in ("Ada", "Ben", "Cy"))
    choosing = reverse("drive-partner", args=[night.pk, ada])
    change(desk, choosing, {"partner": ben})
    undo(desk, change(desk, choosing, {"partner": cy}))
    assert dict(night.visits.exclude(partner=None).values_list("pk", "partner")) == {
        ada: ben,
        ben: ada,
    }


@pytest.mark.parametrize(("dealt", "tables"), [(False, [1, 2]), (True, [1])])
def test_a_latecomer_opens_a_table_for_the_next_game_to_be_dealt(desk, dealt, tables):
    night = drives.playing(7)
    drives.play(night, 1)
    change(desk, f"/tonight/{night.pk}/check-in/", {"player": cast.player(7).pk}, 2, dealt)
    room = drives.room(night)
    assert (room.tables(2), room.tables(3)) == (tables, [1, 2])


def test_a_leaver_closes_a_table_and_the_chart_lists_the_cards_to_print_again(desk):
    night = drives.playing(12, "party-bridge")
    drives.play(night, 1)
    second, ada = drives.room(night).seatings[2], cast.visit(night, "Ada")
    page = change(desk, f"/tonight/{night.pk}/seats/{ada.pk}/", {"do": "home"}, game=2)
    room = drives.room(night)
    assert (room.seatings[2], room.tables(3)) == (second, [1, 2])
    assert "Print these tally cards again: Ben Example;" in words(page)
    assert "cards again" not in words(change(desk, f"/tonight/{night.pk}/drive/printed/", {}))
    drives.play(night, 2, 3)
    assert scores_of([night])[ada.pk].missed


def test_pairs_are_chosen_at_check_in_and_one_left_over_needs_a_stand_in(desk):
    night = drives.checked_in(9, movement="pairs")
    ada, hal = cast.visit(night, "Ada"), cast.visit(night, "Hal")
    page = change(desk, f"/tonight/{night.pk}/drive/partner/{ada.pk}/", {"partner": hal.pk})
    assert "Ida Example has no partner. Check in a stand-in." in words(page)
    nights.start_play(night)
    drives.play(night, 1)
    change(desk, f"/tonight/{night.pk}/check-in/", {"player": cast.player(9).pk}, 2, False)
    drives.play(night, 2, 3, 4, 5, 6)
    for seating in drives.room(night).seatings.values():
        assert seating[hal.pk] in (seating[ada.pk].opposite, (0, 0, True))
    assert cast.visit(night, "Ida").partner == cast.visit(night, "Joe")


def test_a_total_from_a_card_replaces_the_sum_and_shows_the_difference(desk):
    night = drives.playing(4)
    drives.play(night, 1)
    name = drives.names_at(night, 1, 1)[0]
    field, page = (
        f"card_total-{cast.visit(night, name).pk}",
        desk.get(f"/tonight/{night.pk}/drive/totals/"),
    )
    page = save(desk, page, {field: 7})
    assert f"{name} Example 8 −1" in words(page)
    assert points_of(night, name) == 7
    save(desk, page, {field: ""})
    assert points_of(night, name) == 8


def test_closing_early_gives_a_bye_to_a_table_that_did_not_finish(desk):
    night = drives.playing(8)
    drives.play(night, 1)
    drives.score(night, 2, 1, 10, 3)
    assert "Those without scores for it get a bye." in words(
        desk.get(f"/tonight/{night.pk}/close/")
    )
    slow = drives.names_at(night, 2, 2)[0]
    had = points_of(night, slow)
    desk.post(f"/tonight/{night.pk}/close/")
    assert points_of(night, slow) == 2 * had
    assert faults() == []
    nights.reopen_night(night)
    assert drives.room(night).current == 3
    assert Game.objects.filter(number=3).count() == 2


def test_a_new_club_can_choose_euchre_and_never_meets_a_dime(db, data_folder):
    desk = cast.paired()
    Club.objects.all().delete()
    desk.post("/first-run/?new&drive", {"name": "Example Center", "drive": "euchre"})
    desk.post("/tonight/open/", {"seen": 0})
    night = Night.objects.get()
    for number in range(9):
        desk.post(f"/tonight/{night.pk}/check-in/", {"player": cast.player(number).pk})
    desk.post(f"/tonight/{night.pk}/start/")
    drives.play(night, 1)
    parts = {
        "night_id": night.pk,
        "key": drives.room(night).games[1, 1].key,
        "visit_id": night.visits.first().pk,
        "player_id": cast.player(0).pk,
    }
    seen = 0
    for route in routes():
        if not route.pattern.startswith(("/practice/", "/count/", "/pair/")):
            page = desk.get(route.path(**parts), follow=True)
            if page.status_code == 200 and "html" in page["Content-Type"]:
                found = re.findall(r"(?i)\bdimes?\b|welfare|buy-in|\btiles?\b", words(page))
                assert not found, route.pattern
                seen += 1
    assert seen > 40


@pytest.mark.parametrize("table", [1, 2])
def test_no_other_games_form_can_harm_a_drive(desk, data_folder, table):
    night = drives.playing(8, "cribbage")
    drives.score(night, 1, 1, 121, 95)
    before, key = drives.room(night).lineups, drives.room(night).games[1, table].key
    parts = {"night_id": night.pk, "key": key, "number": table, "visit_id": before[1, table][1]}
    sent = {"slug": "damn", "aim": "fewest-moves", "table": table, "game": key, "slot": 1}
    sent |= {"visit": before[1, 3][1], "to": "3-1", "confirm": 1}
    for route in routes():
        if route.pattern.startswith(("/tonight/<", "/table/")) and "night" not in route.name:
            desk.post(route.path(**parts), sent)
    assert drives.room(night).lineups == before
    assert faults() == []


def test_a_night_keeps_the_definition_it_began_with(desk):
    night = drives.checked_in(4)
    form = desk.get("/settings/drive/?from=cribbage").context["form"]
    fields = {name: "" if value is None else value for name, value in form.initial.items()}
    page = desk.post("/settings/drive/", fields | {"movement": "ladder"})
    assert "Without partners, people move by a chart." in words(page)
    desk.post("/settings/drive/", fields)
    nights.start_play(night)
    desk.post("/settings/drive/", fields | {"name": "Crib", "games": 3})
    assert (Night.objects.get().drive.name, Group.objects.get().drive.games) == ("Cribbage", 3)
    assert drives.room(night).tables(6) == [1, 2]


def test_a_drives_draw_passes_over_those_with_a_prize(desk):
    drives.take_up()
    prizes = {"prize_amounts": "$4, $2", "lowest_prize": "1.00", "draw_prize": "0.75"}
    page = desk.post("/settings/money/", {"currency": "dollar", "one_prize_each": "on", **prizes})
    assert page.status_code == 302
    night = drives.playing(5)
    drives.score(night, 1, 1, 9, 0)
    drives.score(night, 2, 1, 9, 1)
    assert "The draw for 75 cents has no winner yet." in words(
        desk.get(f"/tonight/{night.pk}/pay-out/")
    )
    desk.post(f"/tonight/{night.pk}/door-prize/", {"what": ""})
    won = night_books(night).prize_list
    assert sum(prize.cents for prize in won) == 775
    assert len({prize.person for prize in won}) == len(won)


def test_going_home_can_be_undone_until_a_table_has_played_on(desk):
    night = drives.playing(8)
    before, ada = drives.room(night), cast.visit(night, "Ada")
    before = before.seatings, before.lineups
    page = change(desk, f"/tonight/{night.pk}/seats/{ada.pk}/", {"do": "home"}, 1, False)
    assert drives.room(night).tables(1) == [1]
    assert "That is undone" in words(undo(desk, page))
    assert (drives.room(night).seatings, drives.room(night).lineups) == before

    page = change(desk, f"/tonight/{night.pk}/seats/{ada.pk}/", {"do": "home"}, 1, False)
    drives.play(night, 1)
    assert "can't be undone" in words(undo(desk, page))
    assert faults() == []


def test_a_mistaken_check_in_gives_its_seat_to_someone_who_was_sitting_out(desk):
    night = drives.playing(5)
    seats = drives.room(night).lineups[1, 1]
    change(desk, f"/tonight/{night.pk}/check-in/", {"undo": seats[2]}, 1, False)
    after = drives.room(night).lineups[1, 1]
    assert [after[seat] == seats[seat] for seat in seats] == [True, False, True, True]


def test_a_night_of_totals_is_not_removed_without_asking(desk):
    night = drives.playing(4, scoring="totals")
    night.visits.update(card_total=40)
    assert "Nothing was removed" in words(change(desk, f"/tonight/{night.pk}/remove/", {}))


def test_the_desk_says_where_someone_comes_back_in(desk):
    night = drives.playing(9)
    drives.play(night, 1)
    room = drives.room(night)
    back = next(person for person, place in room.seatings[1].items() if place.bye)
    told = f"{room.names[back]} goes to table {room.seatings[2][back].table} for game 2."
    assert told in words(grid(desk, night, 1))


def test_the_newsletter_names_everyone_with_a_prize_and_no_money(desk):
    stakes = {"prize_amounts": [400, 300, 200, 100], "count_prize": 100, "lowest_prize": 100}
    night = drives.playing(8, stakes=stakes, scoring="totals")
    for visit, total in zip(night.visits.order_by("pk"), range(70, 62, -1), strict=True):
        night.visits.filter(pk=visit.pk).update(card_total=total, card_count=min(70 - total, 6))
    nights.close_night(night)
    assert (
        "Dot Example took 4th place with 67 points. "
        "The prize for most loners went to Gus Example and Hal Example, with 6. "
        "The prize for lowest score went to Hal Example, with 63."
    ) in words(desk.get("/reports/newsletter/"))


def test_going_home_once_the_cards_are_coming_in_misses_no_game(desk):
    night = drives.playing(8, "whist", scoring="totals")
    ada = cast.visit(night, "Ada")
    night.visits.filter(pk=ada.pk).update(card_total=140)
    url = f"/tonight/{night.pk}/seats/{ada.pk}/"
    asked = desk.post(url, {"seen": 10**6, "do": "home"}).context["which_game"].initial
    assert asked == {"asked-game-0": 24, "asked-dealt-0": True}
    change(desk, url, {"do": "home"}, game=24)
    assert not scores_of([night])[ada.pk].missed
