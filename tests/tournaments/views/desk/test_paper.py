from datetime import date

import pytest

from tests import cast
from tests.pages import markup
from tests.tournaments.views.desk.forms import at, faults, send
from tournaments.actions.check_in import check_in, go_home, sit_out
from tournaments.actions.nights import call_last_game, close_night
from tournaments.actions.seats import move, swap_seats
from tournaments.calc.seating.room import Tile
from tournaments.models import Game, Group, Night
from tournaments.queries.standings import night_standings


@pytest.fixture
def sheet(desk, night):
    return lambda: desk.get(at(night) + "winners/")


def ids(night, names):
    return [cast.visit(night, name).pk for name in names.split()]


def books(night):
    totals = (each.totals for each in night_standings(night))
    return {each.label.split()[0]: (each.buy_ins, each.winnings) for each in totals}


def test_each_game_takes_only_its_winner_even_after_the_last_is_called(desk, night, sheet):
    call_last_game(night)
    page = sheet()
    for winner in ("Ada", "Ben", "Ada"):
        page = send(desk, page, winners=ids(night, winner))
    assert "Game 3 is saved. Ada won $1.20." in page.text
    assert books(night) == {"Ada": (90, 240), "Ben": (90, 120), "Cy": (90, 0), "Dot": (90, 0)}
    assert not faults()


def test_the_same_form_sent_twice_is_one_game(desk, night, sheet):
    for _ in ("the running game", "a new one"):
        page = sheet()
        send(desk, page, winners=ids(night, "Ada"))
        assert "Ada won" in send(desk, page, winners=ids(night, "Ada")).text
    assert books(night)["Ada"] == (60, 240)


def test_someone_late_or_gone_early_pays_only_for_their_own_games(desk, night, sheet):
    go_home(cast.visit(night, "Dot"))
    check_in(night, cast.player(9))
    page = sheet()
    assert "Dot Example" in [row["visit"].player.name for row in page.context["form"].likely]
    page = send(desk, page, played=ids(night, "Ada Ben Cy Dot"), winners=ids(night, "Dot"))
    send(desk, page, played=ids(night, "Ada Ben Joe"), winners=ids(night, "Joe"))
    assert books(night).items() >= {"Dot": (30, 120), "Joe": (30, 90), "Ada": (60, 0)}.items()
    assert not faults()


def test_the_game_after_the_running_one_has_the_latecomer_and_not_the_leaver(desk, night, sheet):
    go_home(cast.visit(night, "Dot"))
    check_in(night, cast.player(9))
    page = send(desk, sheet(), played=ids(night, "Ada Ben Cy Dot"), winners=ids(night, "Dot"))
    for form in (page.context["form"], sheet().context["form"]):
        assert form.offered.played == set(ids(night, "Ada Ben Cy Joe"))
        notes = {row["visit"].player.name: row["note"][:7] for row in form.likely if row["note"]}
        assert notes == {"Dot Example": "Went ho", "Joe Example": "Came at"}


def test_a_sheets_next_game_starts_from_the_same_ticks(desk, night, sheet):
    page = send(desk, sheet(), winners=ids(night, "Ada"))
    go_home(cast.visit(night, "Dot"))
    page = send(desk, page, played=ids(night, "Ada Ben Dot"), winners=ids(night, "Dot"))
    assert page.context["form"].offered.played == set(ids(night, "Ada Ben Dot"))


def test_the_pot_line_names_those_who_share_a_win_and_nobody_else(desk, night):
    def line(winners):
        ticks = {"played": ids(night, "Ada Ben Cy"), "winners": ids(night, winners)}
        return desk.get(at(night) + "winners/", ticks, headers={"HX-Request": "true"}).text.strip()

    assert line("Ada") == "3 players at 30 cents. The pot is <b>$0.90</b>."
    assert line("Ada Cy").endswith("<b>Ada Example and Cy Example share the win.</b>")


def test_someone_unticked_stays_so_when_the_desk_comes_back_to_the_sheet(desk, night, sheet):
    send(desk, sheet(), winners=ids(night, "Ada"))
    move(cast.visit(night, "Dot"), Tile(1, 8))
    next_page = send(desk, sheet(), played=ids(night, "Ada Ben Cy"), winners=ids(night, "Ada"))
    assert "Dot Example sits out until you tick them again." in next_page.text
    for offered in (page.context["form"].offered for page in (next_page, sheet())):
        assert offered.played == set(ids(night, "Ada Ben Cy"))
        assert offered.notes[cast.visit(night, "Dot").pk] == "Sitting out"


AWAY_AND_BACK = {
    "sitting out": (sit_out, lambda dot: sit_out(dot, False)),
    "home": (go_home, lambda dot: check_in(dot.night, dot.player, tile=Tile(1, 4))),
    "moved": (lambda dot: move(dot, Tile(2, 8)), lambda dot: move(dot, Tile(1, 4))),
    "swapped": (lambda dot: swap_seats(dot, cast.visit(dot.night, "Eli")),) * 2,
}


@pytest.mark.parametrize("way", AWAY_AND_BACK)
def test_someone_the_desk_brings_back_is_ticked_again(desk, night, sheet, way):
    away, back = AWAY_AND_BACK[way]
    send(desk, sheet(), winners=ids(night, "Ada"))
    away(cast.visit(night, "Dot"))
    send(desk, sheet(), played=ids(night, "Ada Ben Cy"), winners=ids(night, "Ada"))
    back(cast.visit(night, "Dot"))
    assert "Ada won $1.20." in send(desk, sheet(), winners=ids(night, "Ada")).text
    send(desk, sheet(), played=ids(night, "Ada Ben Cy"), winners=ids(night, "Ada"))
    assert sheet().context["form"].offered.played == set(ids(night, "Ada Ben Cy"))


def test_a_game_whose_tablet_died_is_finished_with_its_rounds_kept(desk, night, sheet):
    cast.lose(night, *["Ada"] * 4)
    page = sheet()
    assert "Ada is already out" in send(desk, page, winners=ids(night, "Ada")).text
    send(desk, page, winners=ids(night, "Cy"), played=ids(night, "Cy"))
    assert [each.place for each in cast.game(night).sittings] == [4, 2, 1, 2]


def test_a_winner_is_refused_if_the_tablet_got_there_first(desk, night, sheet):
    page = sheet()
    cast.win(night, "Ben")
    assert "had already ended" in send(desk, page, winners=ids(night, "Ada")).text
    assert books(night)["Ben"] == (30, 120)


@pytest.mark.parametrize(
    ("played", "won", "sentence"),
    [
        ("Ada Ben Eli", "", "Choose who won."),
        ("Ada Ben Eli", "Cy", "must be one of those who played"),
        ("Ada", "Ada", "for 2 to 12 players, not 1"),
    ],
)
def test_a_bad_sheet_says_why_and_keeps_the_ticks(desk, night, sheet, played, won, sentence):
    page = send(desk, sheet(), played=ids(night, played), winners=ids(night, won))
    assert sentence in page.text
    assert page.context["form"].players == len(played.split())
    assert (len(cast.game(night).sittings), books(night)) == (4, {})


def test_a_paper_games_players_and_winner_can_be_changed_later(desk, night):
    first = cast.win(night, "Ada")
    cast.win(night, "Ben")
    page = desk.get(at(night, game=first) + "winners/")
    assert "what it says already" in send(desk, page, winners=ids(night, "Ada")).text
    assert page.context["form"].named == []
    before = books(night)
    preview = send(desk, page, played=ids(night, "Ben Cy Eli"), winners=ids(night, "Cy"))
    assert {row.what: row.after for row in preview.context["differences"] if row.changes} == {
        "The game": "Cy won",
        "The pot": "$0.90",
        "Ada Example": "Didn't play",
        "Cy Example": "1st place, takes $0.90",
        "Dot Example": "Didn't play",
        "Eli Example": "2nd place, pays 30 cents",
    }
    assert send(desk, preview, back=1).context["form"].players == 3
    assert books(night) == before
    for _ in range(2):
        page = send(desk, preview, confirm=1)
    assert "Took back “someone since taken out was named the winner.”" in page.text
    assert books(night).items() >= {"Ada": (30, 0), "Cy": (60, 90)}.items()
    assert not faults()


def test_changing_only_who_played_keeps_the_winner(desk, night):
    page = desk.get(at(night, game=cast.win(night, "Ada")) + "winners/")
    assert "<b>Ada Example</b> won. To change that" in markup(page)
    assert "one of those who played" in send(desk, page, played=ids(night, "Ben Cy")).text
    send(desk, send(desk, page, played=ids(night, "Ada Ben Cy")), confirm=1)
    assert books(night)["Ada"] == (30, 90)


def test_a_chips_only_club_sees_no_pot(desk):
    Group.objects.update(money="none")
    night = cast.playing_night(4)
    page = send(desk, desk.get(at(night) + "winners/"), winners=ids(night, "Ada"))
    assert "Ada won." in page.text
    assert "$" not in page.text


def test_a_form_with_a_key_that_is_not_its_own_is_refused(desk, night, sheet):
    cast.win(night, "Ada")
    for key in ("a/b", cast.game(night, 2).game.key):
        page = send(desk, sheet(), game=key, winners=ids(night, "Ada"))
        assert "Nothing was entered." in page.text


def test_a_closed_night_takes_no_sheet(desk, night, sheet):
    page = sheet()
    close_night(night)
    assert "This night is closed" in send(desk, page, winners=ids(night, "Ada")).text
    assert not Game.objects.exists()


def test_an_earlier_night_is_entered_round_by_round_under_its_own_date(desk):
    desk.post("/past-nights/new/", {"day": "2020-01-02", "tables": 1, "chairs": 8})
    night = cast.playing_night(2, day=date(2020, 1, 2))
    page = send(desk, desk.get(at(night) + "winners/"), rounds=1)
    assert "Tap who had the low card first" in send(desk, page).text
    assert "Were they all Kings?" in send(desk, page, players=[1, 2]).text
    page = send(desk, page, players=2)
    undo = page.context["undo_post"]
    page = desk.post(at(night, game=cast.game(night)) + "undo/", undo, follow=True)
    for _ in range(4):
        page = send(desk, page, players=1)
    assert "Game 1 is saved. Ben won $0.60." in page.text
    assert (Night.objects.get().date, cast.game(night).game.rounds) == (date(2020, 1, 2), 4)


def test_rounds_are_not_begun_with_someone_still_playing_elsewhere(desk, night, sheet):
    cast.lose(night, "Eli", at=2)
    cast.win(night, "Ada")
    swap_seats(cast.visit(night, "Ada"), cast.visit(night, "Fay"))
    page = send(desk, sheet(), rounds=1, played=ids(night, "Ben Fay"))
    assert "Fay Example is still in the game at table 2" in page.text


@pytest.mark.parametrize("day", ["", "2999-01-01", "0001-01-01", "soon"])
def test_a_paper_night_needs_a_day_gone_by(desk, day):
    page = desk.post("/past-nights/new/", {"day": day, "tables": 7, "chairs": 8})
    assert list(page.context["form"].errors) == ["day"]
    assert 'aria-invalid="true"' in page.text
    assert not Night.objects.exists()


def test_new_seats_between_paper_games_are_pointed_out(night, sheet):
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    swap_seats(cast.visit(night, "Ada"), cast.visit(night, "Fay"))
    rows = sheet().context["form"].likely
    notes = {row["visit"].player.name: row["note"] for row in rows if row["note"]}
    assert notes == {"Ada Example": "Now at table 2", "Fay Example": "Moved here"}
