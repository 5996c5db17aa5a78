import json
from datetime import date

import pytest

from cardnight.export import export_club
from tests import cast, groups
from tests.pages import rows, words_on
from tests.pdfs import pages_of
from tests.tournaments.views.desk.forms import send
from tournaments.actions import nights, payments
from tournaments.actions.check_in import check_in
from tournaments.actions.merging import merge_players, undo_merge
from tournaments.actions.players import erase_player, retire_player, set_seating
from tournaments.calc.cash import Amount
from tournaments.models import FixedSeat, Merge, Payment, Player
from tournaments.queries.audit import ledger_faults
from tournaments.queries.dues import dues
from tournaments.queries.ledger import unsettled
from tournaments.queries.money import night_books
from tournaments.queries.room import room_of

A_TUESDAY = date(2025, 3, 11)


@pytest.fixture
def both(club):
    """Between the two Thursdays, Ben beat Ada and Dot on a Tuesday, also on chips."""
    groups.thursdays()
    thursday, tuesday = groups.two_groups(money="desk")
    groups.play(tuesday, A_TUESDAY, 1, 0, 3)
    return thursday, tuesday


def owing(group):
    return {each.player.name.split()[0]: each.amount.cents for each in unsettled(group)}


def on_the_list(night):
    return {due.account.totals.label.split()[0]: due.left for due in dues(night_books(night))}


def seats():
    kept = FixedSeat.objects.all()
    return [(s.group.name[:3], s.player.name.split()[0], s.table, s.seat) for s in kept]


def test_money_owed_in_one_group_never_carries_into_another(desk, both):
    thursday, tuesday = both
    assert owing(thursday) == on_the_list(thursday.nights.first())
    assert owing(thursday) == {"Ada": 120, "Ben": -60, "Cy": -60}
    assert owing(tuesday) == on_the_list(tuesday.nights.get())
    assert owing(tuesday) == {"Ada": -30, "Ben": 60, "Dot": -30}
    page = words_on(desk.get(f"/players/{cast.player(1).pk}/"))
    assert "desk of Thursday Cards: Ben Example pays $0.60." in page
    assert "desk of Tuesday Cards: Ben Example collects $0.60." in page


def test_cash_settles_only_its_own_group_even_once_its_night_is_removed(desk, both):
    thursday, tuesday = both
    before = groups.all_about(thursday)
    send(desk, desk.get(f"/players/{cast.player(0).pk}/money/", {"group": tuesday.pk}))
    assert owing(tuesday) == {"Ben": 60, "Dot": -30}
    nights.remove_night(nights.reopen_night(tuesday.nights.get()))
    assert owing(tuesday) == {"Ada": 30}
    assert groups.all_about(thursday) == before
    assert on_the_list(thursday.nights.first()) == {"Ada": 120, "Ben": -60, "Cy": -60}


def test_a_later_payment_in_another_group_leaves_a_nights_list_alone(desk, both):
    thursday, tuesday = both
    payments.tick_off_everyone(thursday.nights.first(), 240)
    assert on_the_list(tuesday.nights.get()) == {"Ada": -30, "Ben": 60, "Dot": -30}
    page = desk.get("/reports/nights/", {"group": tuesday.pk, "first_day": "2025-03-10"})
    assert ["Less cash paid to the desk", "$0.00"] in rows(page)
    desk.post(f"/players/{cast.player(0).pk}/money/undo/")
    assert owing(thursday) == {}


def test_each_group_has_its_own_seasons_and_standings(desk, both):
    thursday, tuesday = both
    desk.get("/seasons/", {"group": tuesday.pk})
    spring = {"name": "Spring", "first_day": "2025-03-01", "last_day": "2025-05-31"}
    desk.post("/seasons/dates/new/", spring)
    assert [each.seasons.get().name for each in both] == ["Spring", "Spring"]
    assert [row[1] for row in rows(desk.get("/seasons/"))[1:]] == [
        f"{name} Example" for name in ("Ben", "Ada", "Dot")
    ]
    assert "came to Tuesday Cards" in words_on(desk.get("/reports/newsletter/"))
    page = desk.get("/seasons/", {"season": thursday.seasons.get().pk})
    assert [row[1].split()[0] for row in rows(page)[1:]] == ["Ada", "Ben", "Cy"]


def test_attendance_counts_a_person_once_for_the_whole_center(desk, both):
    page = desk.get("/reports/", {"group": both[1].pk})
    assert [row for row in rows(page) if row[1] != "Nights"] == [
        ["March 2025", "1", "3", "3"],
        ["In all", "1", "3", "3"],
        ["Thursday Cards", "2", "6", "3"],
        ["Tuesday Cards", "1", "3", "3"],
        ["In all", "3", "9", "4"],
        ["March 2025", "3", "9", "4"],
        ["In all", "3", "9", "4"],
    ]
    own, center = pages_of(desk.get("/print/season/attendance.pdf").content)
    assert "Example Senior Center · Tuesday Cards" in own
    assert "Thursday Cards 2 6 3 Tuesday Cards 1 3 3 In all 3 9 4" in center
    assert desk.get("/reports/spreadsheets/center-months.csv").text.splitlines()[1:] == [
        "All groups,2025,3,3,9,4",
        "Thursday Cards,2025,3,2,6,3",
        "Tuesday Cards,2025,3,1,3,3",
    ]
    visits = desk.get("/reports/spreadsheets/center-attendance.csv").text.splitlines()
    assert (len(visits), visits[4]) == (10, "2025-03-11,Tuesday Cards,Ada Example")
    named = desk.get("/reports/spreadsheets/attendance.csv")["Content-Disposition"]
    assert "tuesday-cards-attendance" in named


def test_a_fixed_seat_is_kept_in_its_own_group_only(desk, both):
    thursday, tuesday = both
    ada, ben = cast.player(0), cast.player(1)
    set_seating(ada, thursday, fixed=(1, 1))
    for player, seat in ((ben, 1), (ada, 5)):
        page = desk.get(f"/players/{player.pk}/seating/", {"group": tuesday.pk})
        said = words_on(send(desk, page, fixed_table=1, fixed_seat=seat))
    assert "Always table 1, seat 1 in Thursday Cards. Always table 1, seat 5 in Tuesday" in said
    night = nights.open_night(tuesday)
    assert [check_in(night, each).seat for each in (ada, ben)] == [5, 1]
    assert list(room_of(nights.open_night(thursday)).saved()) == [(1, 1)]


@pytest.mark.parametrize("leave", [retire_player, erase_player])
def test_someone_who_leaves_frees_every_groups_seat_and_each_still_balances(both, leave):
    for group in both:
        set_seating(cast.player(0), group, fixed=(1, 1))
    leave(cast.player(0))
    assert seats() == []
    assert [sorted(owing(each).values()) for each in both] == [[-60, -60, 120], [-30, -30, 60]]


def test_a_merge_joins_each_groups_seats_and_money_and_its_undo_parts_them(desk, both):
    thursday, tuesday = both
    cy, dot = cast.player(2), cast.player(3)
    for player, group, seat in ((cy, thursday, 1), (dot, thursday, 2), (dot, tuesday, 3)):
        set_seating(player, group, fixed=(1, seat))
    payments.settle(dot, tuesday, Amount(-30, "dollar"), 10)
    before = seats(), owing(thursday), owing(tuesday)
    page = desk.get(f"/players/{cy.pk}/merge/", {"other": dot.pk})
    assert "Fixed seat in Tuesday Cards None Table 1, seat 3" in words_on(page)
    send(desk, page, **{f"seat-{thursday.pk}": dot.pk})
    assert seats() == [("Thu", "Cy", 1, 2), ("Tue", "Cy", 1, 3)]
    assert (owing(thursday)["Cy"], owing(tuesday)["Cy"]) == (-60, -20)
    undo_merge(Merge.objects.get())
    assert (seats(), owing(thursday), owing(tuesday)) == before


def test_an_undone_merge_takes_no_seat_from_a_third_person(both):
    cy, dot, eli = map(cast.player, (2, 3, 4))
    set_seating(cy, both[0], fixed=(1, 1))
    set_seating(dot, both[0], fixed=(1, 2))
    merge_players(cy, dot, [f"seat-{both[0].pk}"])
    set_seating(eli, both[0], fixed=(1, 1))
    undo_merge(Merge.objects.get())
    assert seats() == [("Thu", "Eli", 1, 1), ("Thu", "Dot", 1, 2)]


def test_the_audit_finds_cash_in_the_wrong_groups_books(both):
    thursday, tuesday = both
    paid = payments.settle(cast.player(3), tuesday, Amount(-30, "dollar"))
    assert list(ledger_faults()) == []
    Payment.objects.update(group=thursday)
    assert "in the books of Thursday Cards, but its night isn't" in next(ledger_faults())
    payments.reverse_payments([paid])
    Payment.objects.filter(pk=paid.pk).update(group=tuesday)
    assert "isn't the reverse" in next(ledger_faults())


def test_the_export_names_each_things_group(both, capsys):
    thursday, tuesday = both
    ada = cast.player(0)
    set_seating(ada, tuesday, fixed=(2, 4))
    payments.settle(ada, thursday, Amount(120, "dollar"))
    export_club()
    export = json.loads(capsys.readouterr().out)
    assert (export["club"]["name"], export["center"]["name"]) == (thursday.name, thursday.club.name)
    assert [each["group"] for each in export["nights"]] == [g.name for g in (*both, thursday)]
    assert {each["group"] for each in export["seasons"] + export["payments"]} == {thursday.name}
    assert [(each["weekday"], each["fixed_seats"]) for each in export["groups"]] == [
        (None, []),
        ("Tuesday", [{"player": ada.pk, "table": 2, "seat": 4}]),
    ]
    assert [each["fixed_table"] for each in export["players"]] == [None] * Player.objects.count()
