"""One tap puts back everything that a desk action changed, or says why it can't."""

import re
from datetime import date

import pytest
from django.urls import reverse

from games.entries import Dealer, Left
from tests import cast
from tests.pages import words_on
from tests.tournaments.views.desk.forms import answer, asked_about, at, faults, send
from tournaments.actions.check_in import check_in, go_home, undo_check_in
from tournaments.actions.games import start_game
from tournaments.actions.groups import add_group
from tournaments.actions.money import give_award
from tournaments.actions.players import erase_player, set_seating
from tournaments.actions.rounds import add_entries
from tournaments.calc.seating.offers import offers
from tournaments.calc.seating.room import Tile
from tournaments.models import (
    Award,
    Club,
    Game,
    Group,
    Night,
    Payment,
    Player,
    Season,
    Sitting,
    Table,
    Undo,
    Visit,
)
from tournaments.queries.games import load_replays
from tournaments.queries.room import room_of


@pytest.fixture
def night(club):
    """Table 1 is in game 2 on a tablet, table 2 is on paper, and two play on a tablet at 3."""
    Group.objects.update(other_games=True)
    night = cast.playing_night(6, 3, 2)
    cast.paired("table", 1), cast.paired("table", 3)
    cast.win(night, "Ada", "Ben")
    start_game(cast.table(night))
    cast.lose(night, "Ben")
    add_entries(cast.game(night, 2).game, Dealer("2"))
    cast.lose(night, "Joe", at=3)
    set_seating(cast.player(0), cast.group(), fixed=(1, 1), companion=cast.player(1))
    return night


def everything():
    models = (Club, Group, Night, Table, Visit, Game, Sitting, Player, Season, Award, Payment)
    rows = [
        row | {"version": 0} for model in models for row in model.objects.order_by("pk").values()
    ]
    games = load_replays(Night.objects.get(), Game.objects.order_by("pk"))
    return rows, [[step.entry for step in each.steps] for each in games]


def press(desk, path, told=(3, True), **fields):
    seen = re.search(r'name="seen" value="(\d+)"', desk.get("/settings/club/").text)[1]
    page = desk.post(path, {"seen": seen, **fields}, follow=True)
    return answer(desk, page, dict.fromkeys(asked_about(page), told)) if asked_about(page) else page


def undo(desk, page):
    [address] = re.findall(r'action="(/undo/\d+/)"', page.text)
    return desk.post(address, follow=True)


def seat(night, name):
    return f"/tonight/{night.pk}/seats/{cast.visit(night, name).pk}/"


def even_out(night):
    offer = offers(room_of(night), every_table=True)[0]
    return f"/tonight/{night.pk}/even-out/", {"aim": offer.aim, "plan": offer.plan.key}


def season(night):
    day = date(2020, 1, 1)
    made = Season.objects.create(
        group=cast.group(), name="Winter", first_day=day, last_day=day, best_nights=3
    )
    return reverse("edit-season", args=[made.pk]), {"remove": ""}


def season_dates(night):
    dates = {"first_day": "2020-01-01", "last_day": "2020-03-01"}
    return season(night)[0], {"name": "Spring", **dates}


def group_name(night):
    group = add_group("Tuesday Trash", "pass-the-trash")
    return reverse("edit-group", args=[group.pk]), {"name": "Friday Trash", "weekday": 4}


def award(night):
    given = give_award(night, "Door prize", cast.visit(night, "Cy"))
    return reverse("remove-award", args=[night.pk, given.pk]), {}


def replace(night):
    Payment.objects.create(
        group=cast.group(), night=night, player=cast.player(2), cents=-30, currency="dollar"
    )
    return seat(night, "Cy") + "replace/", {"name": "Nora Newcomer"}


def take_back(night):
    """Cy is down for a finished game, which he left between two rounds, and for one in play."""
    add_entries(cast.game(night).game, Left("3"))
    cast.lose(night, "Dot")
    cast.win(night, "Ada", "Ben")
    start_game(cast.table(night))
    cast.lose(night, "Eli")
    give_award(night, "Best hat", cast.visit(night, "Cy"))
    return seat(night, "Cy") + "take-back/", {}


ACTIONS = {
    "home in mid-game": lambda night: (seat(night, "Cy"), {"do": "home"}),
    "home, which ends a game": lambda night: (seat(night, "Kay"), {"do": "home"}),
    "home from paper": lambda night: (seat(night, "Gus"), {"do": "home"}),
    "home before the deal": lambda night: (seat(night, "Hal"), {"do": "home", "told": (1, False)}),
    "sit out": lambda night: (seat(night, "Gus"), {"do": "sit-out"}),
    "swap": lambda night: (
        seat(night, "Gus"),
        {"to": f"1-3:{cast.player(2).pk}", "told": (1, False)},
    ),
    "even out": even_out,
    "draw again": lambda night: (f"/tonight/{night.pk}/draw-again/", {}),
    "collect tiles": lambda night: (
        f"/tonight/{night.pk}/draw-again/",
        {"real-tiles": "", "told": (1, False)},
    ),
    "final": lambda night: (f"/tonight/{night.pk}/final/", {"size": 3, "table": 0}),
    "another game": lambda night: (
        f"/tonight/{night.pk}/tables/2/game/",
        {"slug": "rummy", "told": (1, False)},
    ),
    "wrong person": replace,
    "check-in taken back": take_back,
    "check-in taken back before a deal": lambda night: (seat(night, "Gus") + "take-back/", {}),
    "retire": lambda night: (f"/players/{cast.player(0).pk}/retire/", {}),
    "companion": lambda night: (
        f"/players/{cast.player(0).pk}/seating/",
        {"companion": cast.player(6).pk},
    ),
    "season": season,
    "season dates": season_dates,
    "group name": group_name,
    "award": award,
}


@pytest.mark.parametrize("action", ACTIONS)
def test_undo_restores_everything(desk, night, action):
    path, fields = ACTIONS[action](night)
    before = everything()
    page = press(desk, path, **fields)
    assert everything() != before
    assert "everything is as it was" in undo(desk, page).text
    assert (everything(), faults()) == (before, [])
    assert "undone already" in undo(desk, page).text


def test_the_same_form_works_again_after_an_undo(desk, night):
    page = desk.get(seat(night, "Cy"))
    undo(desk, send(desk, page, do="home"))
    assert "counts only once" not in send(desk, page, do="home").text
    assert cast.visit(night, "Cy").presence == "home"


def test_rounds_played_meanwhile_stay_and_the_log_only_grows(desk, night):
    page = press(desk, seat(night, "Cy"), do="home")
    cast.lose(night, "Dot")
    undo(desk, page)
    replay = cast.game(night)
    assert [line.verb for line in replay.lines] == ["add", "add", "add", "void"]
    assert (len(replay.still_in), replay.state.rounds) == (6, 2)


def test_a_game_that_a_leaver_ended_carries_on_though_the_next_was_set_up(desk, night):
    check_in(night, cast.player(20), tile=Tile(3, 5))
    page = press(desk, seat(night, "Kay"), do="home")
    start_game(cast.table(night, 3))
    undo(desk, page)
    assert [game.status for game in cast.table(night, 3).games.all()] == ["dealt"]


@pytest.mark.parametrize("games", [1, 2])
def test_later_play_is_the_reason_and_its_correction_is_offered(desk, night, games):
    page = press(desk, seat(night, "Cy"), do="home")
    last = [cast.win(night, "Ada") for _ in range(games)][-1]
    before, refused = everything(), undo(desk, page)
    assert f"because table 1 has played on, in game {last.game.number}." in words_on(refused)
    assert at(night, game=last) in refused.text
    assert everything() == before


def test_a_seat_that_has_been_given_away_is_not_taken_back(desk, night):
    page = press(desk, seat(night, "Cy"), do="home")
    check_in(night, cast.player(20), tile=Tile(1, 3))
    assert "its place has been taken" in undo(desk, page).text
    assert cast.visit(night, "Cy").presence == "home"


def test_a_later_change_to_the_same_person_stands(desk, night):
    page = press(desk, seat(night, "Cy"), to="1-8:")
    go_home(cast.visit(night, "Cy"))
    assert "changed again since" in undo(desk, page).text


def test_erasing_someone_leaves_nothing_to_undo_with_their_name(desk, night):
    press(desk, f"/players/{cast.player(20).pk}/retire/")
    erase_player(cast.player(20))
    assert not Undo.objects.exists()


def test_an_award_is_not_given_back_to_someone_whose_check_in_is_gone(desk, night):
    visit = check_in(night, cast.player(20))
    given = give_award(night, "Fruit basket", visit)
    page = press(desk, reverse("remove-award", args=[night.pk, given.pk]))
    undo_check_in(visit)
    assert "Too late to undo" in undo(desk, page).text
    assert not Award.objects.exists()


@pytest.mark.parametrize(("first", "second"), [("Cy", "Dot"), ("Gus", "Hal")])
def test_two_changes_at_one_table_are_undone_last_first(desk, night, first, second):
    check_in(night, cast.player(20), tile=Tile(2, 8))
    before = everything()
    earlier = press(desk, seat(night, first), do="home")
    later = press(desk, seat(night, second), told=(3, False), do="home")
    check = [undo(desk, page).text for page in (later, earlier)]
    assert all("everything is as it was" in text for text in check)
    assert (everything(), faults()) == (before, [])


def test_a_leaver_whose_line_was_taken_out_and_put_back_is_left_to_a_correction(desk, night):
    page = press(desk, seat(night, "Cy"), do="home")
    undo(desk, press(desk, seat(night, "Cy") + "take-back/"))
    assert "table 1 has played on, in game 2." in undo(desk, page).text


def test_paper_games_that_a_later_change_relies_on_are_not_taken_back(desk, night):
    page = press(desk, seat(night, "Gus"), do="sit-out")
    press(desk, f"/tonight/{night.pk}/check-in/", player=cast.player(20).pk, tile="2-8")
    assert "table 2 has been changed again since" in undo(desk, page).text
    assert [game.sittings.count() for game in cast.table(night, 2).games.all()] == [3, 3, 3]


@pytest.mark.parametrize("asked", [True, False])
def test_evening_out_as_play_starts_is_undone_with_the_start(desk, club, asked):
    night = cast.seated_night(7, 2)
    before, (path, fields) = everything(), even_out(night)
    if not asked:
        path, fields = f"/tonight/{night.pk}/start/", {"even": ""}
    page = press(desk, path, start="", **fields)
    assert Game.objects.exists()
    assert "everything is as it was" in undo(desk, page).text
    assert everything() == before
