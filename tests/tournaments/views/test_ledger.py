"""Money stories: cash that changed hands stays on the books, and can be settled at any time."""

import csv
from datetime import date, timedelta

import pytest
from django.urls import reverse

from tests import cast
from tests.pages import rows, words_on
from tests.pdfs import text_of
from tests.tournaments.views.desk.forms import at, faults, send
from tournaments.actions import nights, payments
from tournaments.actions.check_in import replace_player
from tournaments.actions.club import set_stakes
from tournaments.actions.merging import merge_players
from tournaments.actions.players import erase_player
from tournaments.calc.cash import Amount
from tournaments.models import Group, Night, Payment
from tournaments.queries.audit import ledger_faults
from tournaments.queries.ledger import unsettled
from tournaments.queries.payout import Payout

MARCH_6, MARCH_13, MARCH_20 = (date(2025, 3, day) for day in (6, 13, 20))


@pytest.fixture(autouse=True)
def _on_chips_and_no_fault_afterward(club):
    Group.objects.update(money="desk")
    yield
    assert faults() + list(ledger_faults()) == []


def played(*winners, day=None, size=4):
    night = cast.playing_night(size, day=day)
    for winner in winners:
        cast.win(night, winner)
    return nights.close_night(night) if day else night


def link(name, night, who=None):
    return reverse(name, args=[night.pk, *([cast.visit(night, who).pk] if who else [])])


def tick(desk, night, who, shown, **more):
    return words_on(desk.post(link("tick-off", night, who), {"shown": shown, **more}, follow=True))


def settle_all(night):
    payments.tick_off_everyone(night, Payout(Night.objects.get(pk=night.pk)).settling.turnover)


def owing():
    return [each.todo.replace(" Example", "") for each in unsettled(cast.group())]


def cents():
    return [each.cents for each in Payment.objects.all()]


def account(number):
    return reverse("account", args=[cast.player(number).pk])


def change_winner(desk, night, game, slot, **answers):
    preview = send(desk, desk.get(at(night, game=game) + "1/change/"), players=slot)
    send(desk, preview, confirm=1, **answers)
    return preview


def test_undo_reverses_only_the_last_payment_and_the_history_has_each_with_its_time(desk):
    Group.objects.update(coin=25, door_fee=820)
    night = cast.playing_night(4)
    game = cast.win(night, "Ada")
    assert "Ben Example paid $8.95." in tick(desk, night, "Ben", -895)
    change_winner(desk, night, game, "2")
    assert "Ben Example collected $3.00." in tick(desk, night, "Ben", 300)
    for _ in range(2):
        undone = desk.post(
            link("untick", night, "Ben"),
            {"payment": Payment.objects.get(cents=300).pk},
            follow=True,
        )
    assert cents() == [-895, 300, -300]
    assert "Paid $8.95, but should now pay $5.95 in all, so collects $3.00 back." in words_on(
        undone
    )
    assert "Undo for Ben" not in words_on(undone)
    history = rows(desk.get(account(1)))[1:]
    assert [row[1] for row in history] == [
        "The collection of $3.00 by Ben Example is undone.",
        "Ben Example collected $3.00.",
        "Ben Example paid $8.95.",
    ]
    assert all(row[0].endswith((".m.", "noon", "midnight")) for row in history)
    assert [row[3] for row in history] == ["", "", "Undo"]


def test_a_paper_night_from_before_the_latest_payment_can_be_ticked_off(desk):
    played("Ada", day=MARCH_6)  # which nobody settled until the 20th
    latest = played("Ada", day=MARCH_20)
    settle_all(latest)
    paper = played("Ben", day=MARCH_13)
    listed = words_on(desk.get(link("settle-up", paper)))
    assert "Ben Example After what was settled on later nights, collects $0.90." in listed
    assert "Ben Example collected $0.90." in tick(desk, paper, "Ben", 90)
    assert owing() == ["Ada pays $0.30", "Cy pays $0.30", "Dot pays $0.30"]
    settle_all(paper)
    assert owing() == []
    assert [Payout(night).waiting for night in Night.objects.all()] == [[], [], []]


def test_a_paper_night_that_cancels_a_debt_paid_since_can_be_ticked_off(desk):
    played("Ada", day=MARCH_6, size=2)
    settle_all(played("Ada", day=MARCH_20, size=2))
    assert "Ben Example collected $0.30." in tick(
        desk, played("Ben", day=MARCH_13, size=2), "Ben", 30
    )


def test_a_settled_night_stays_settled_when_a_later_one_is_paid_in_part(desk):
    first = played("Ada", day=MARCH_6)
    settle_all(first)
    tick(desk, played("Ada"), "Ben", -30, amount="10c")
    assert Payout(first).waiting == []


def test_part_of_an_amount_is_settled_from_the_night_and_the_rest_from_their_page(desk):
    night = played("Ada", "Ada", day=MARCH_6)
    listed = send(desk, desk.get(link("tick-off", night, "Ben")), amount=".25")
    assert "Ben Example Paid $0.25 of $0.60, so pays $0.35 more. Pays $0.35" in words_on(listed)
    page = desk.get(account(1))
    assert 'value="0.35"' in page.text
    rest = {"shown": -35, "currency": "dollar", "amount": "0.35"}
    for _ in range(2):
        assert "There is nothing to settle." in words_on(desk.post(account(1), rest, follow=True))
    assert cents() == [-25, -35]
    assert "Ben Example Paid $0.60 Yes" in words_on(desk.get(link("settle-up", night)))
    desk.post(account(1) + "undo/")
    assert "Ben pays $0.35" in owing()


@pytest.mark.parametrize(
    ("typed", "sentence"),
    [("", "Type the amount."), ("0", "up to $0.30"), ("$5", "up to $0.30"), ("20", "Does “20”")],
)
def test_a_part_that_is_unclear_or_too_much_is_asked_about_and_kept(desk, typed, sentence):
    played("Ada")
    page = send(desk, desk.get(account(1)), amount=typed)
    assert sentence in words_on(page)
    assert (page.context["forms"][0]["amount"].value(), cents()) == (typed, [])


def test_a_page_that_is_out_of_date_settles_nothing(desk):
    night = played("Ada")
    page = desk.get(account(1))
    cast.win(night, "Ada")
    send(desk, page)
    assert cents() == []


@pytest.fixture
def with_a_prize():
    """Coins on the table. Ada is down as winning the one game, and with it a prize of $4.00."""
    Group.objects.update(money="table", door_fee=100, prize_shares=[100])
    night = cast.playing_night(4)
    return night, cast.win(night, "Ada")


@pytest.mark.parametrize(
    ("answer", "left"), [("out", ["Ada pays $4.00", "Ben collects $4.00"]), ("not-yet", [])]
)
@pytest.mark.parametrize("asked", ["on reopening", "in the preview"])
def test_a_prize_that_moves_is_owed_back_if_it_was_handed_out(
    desk, with_a_prize, asked, answer, left
):
    night, game = with_a_prize
    if asked == "on reopening":
        nights.close_night(night)
        send(desk, desk.get(link("reopen-night", night)), prizes=answer)
    preview = change_winner(
        desk, night, game, "2", **({"prizes": answer} if asked == "in the preview" else {})
    )
    assert ["Prize for Ada Example", "$4.00", "None"] in rows(preview)
    assert owing() == left
    nights.close_night(night)
    assert owing() == left


def test_prizes_ticked_off_show_who_owes_what_until_it_is_put_right(desk, with_a_prize):
    night, game = with_a_prize
    for _ in range(2):
        desk.post(link("tick-off-prizes", night))
    assert (cents(), owing()) == ([400], [])
    preview = change_winner(desk, night, game, "2")
    assert ["Ada Example, at the desk", "Nothing to settle", "Pays $4.00"] in rows(preview)
    assert "handed out?" not in preview.text
    note = "Collected $4.00, but should now be even, so pays $4.00 back."
    assert note in words_on(desk.get(link("settle-up", night)))
    assert note in text_of(desk.get(f"/print/{night.pk}/payout-sheet.pdf").content)
    settle_all(night)
    assert (sorted(cents()), owing()) == ([-400, 400, 400], [])


@pytest.mark.parametrize(
    ("answer", "ledger", "left"),
    [({}, [-30], ["Ben collects $0.30"]), ({"cash": "reverse"}, [-30, 30], [])],
)
@pytest.mark.django_db(transaction=True)
def test_removing_a_night_keeps_its_payments_or_reverses_them_knowingly(
    desk, data_folder, answer, ledger, left
):
    night = played("Ada")
    tick(desk, night, "Ben", -30)
    page = desk.get(link("remove-night", night))
    assert "Cash was ticked off on this night. Ben Example paid $0.30." in words_on(page)
    assert ["Ben Example, at the desk", "Nothing to settle", "Collects $0.30"] in rows(page)
    send(desk, page, sure=1, **answer)
    assert (Night.objects.count(), cents(), owing()) == (0, ledger, left)
    assert "A night since removed" in desk.get(account(1)).text


def test_cash_from_a_removed_night_carries_to_the_next_and_outlasts_erasing(desk):
    night = played("Ada")
    tick(desk, night, "Ben", -30)
    tick(desk, night, "Cy", -30)
    nights.remove_night(night)
    assert [due.left for due in Payout(cast.playing_night(2)).waiting] == [30]
    cy = cast.player(2)
    erase_player(cy)
    assert owing() == ["Ben collects $0.30", "Former player collects $0.30"]
    payments.settle(cy, cast.group(), Amount(30, "dollar"))
    assert owing() == ["Ben collects $0.30"]


def test_payments_follow_the_right_person_and_a_merge(desk):
    night = played("Ada", size=2)
    tick(desk, night, "Ben", -30)
    replace_player(cast.visit(night, "Ben"), cast.player(2))
    merge_players(cast.player(3), cast.player(2))
    assert (Payment.objects.get().player, owing()) == (cast.player(3), ["Ada collects $0.30"])


def test_a_night_on_chips_only_still_lists_what_is_owed(desk):
    played("Ada", day=MARCH_6)
    set_stakes(cast.group(), {"money": "none"})
    night = played("Ben")
    assert "4 players have yet to settle up." in words_on(desk.get(link("pay-out", night)))
    assert "Ben Example paid $0.30." in tick(desk, night, "Ben", -30)


def test_two_currencies_are_never_added_or_relabeled(desk):
    tick(desk, played("Ada", day=MARCH_6, size=2), "Ada", 30, amount=".10")
    set_stakes(cast.group(), {"currency": "pound", "coin": 20})
    night = played("Ada", size=2)
    assert owing() == [
        "Ada collects $0.20",
        "Ada collects £0.60",
        "Ben pays $0.30",
        "Ben pays £0.60",
    ]
    listed = words_on(desk.get(link("settle-up", night)))
    assert "another currency Ada Example collects $0.20 Ben Example pays $0.30" in listed
    assert "Ben Example Pays £0.60" in listed
    assert "Net money +$0.30 Net money +£0.60" in words_on(
        desk.get(f"/players/{cast.player(0).pk}/")
    )
    report = rows(desk.get("/reports/nights/"))
    assert ["1 night in £", "2", "1", "£1.20", "£1.20"] in report
    assert ["1 night in $", "2", "1", "$0.60", "$0.60"] in report
    assert "1 night in $ 2 1 $0.60 $0.60" in text_of(
        desk.get("/print/season/night-totals.pdf").content
    )

    def sheet(name):
        text = desk.get(f"/reports/spreadsheets/{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(text.splitlines()))

    ada = sheet("standings")[0]
    assert (ada["Winnings"], ada["Currency"], ada["Winnings ($)"]) == ("1.20", "pound", "0.60")
    assert [each["Currency"] for each in sheet("nights")] == ["dollar", "pound"]
    assert [each["Currency"] for each in sheet("payouts")] == ["dollar"] * 2 + ["pound"] * 2
    assert [(each["Paid by the desk"], each["Currency"]) for each in sheet("payments")] == [
        ("0.10", "dollar")
    ]
    desk.post(account(1), {"shown": -30, "currency": "dollar", "amount": ".30"})
    assert [each for each in owing() if "Ben" in each] == ["Ben pays £0.60"]


def test_the_treasurers_report_leads_from_what_was_owed_to_what_is_owed(desk):
    Group.objects.update(door_fee=100)
    tick(desk, played("Ada", day=MARCH_6), "Ben", -130)
    second = played("Ada", "Ada", day=MARCH_13)
    tick(desk, second, "Ada", 70)
    tick(desk, second, "Cy", -290, amount="$2")
    tick(desk, second, "Dot", -290)
    desk.post(link("untick", second, "Dot"))
    page = desk.get("/reports/nights/", {"first_day": MARCH_13 - timedelta(1)})
    assert rows(page)[-5:] == [
        ["Owed to the desk at the start", "$2.70"],
        ["Plus what these nights made due", "$4.00"],
        ["Less cash paid to the desk", "$2.00"],
        ["Plus cash paid out by the desk", "$0.70"],
        ["Owed to the desk at the end", "$5.40"],
    ]
    assert owing() == ["Ben pays $1.60", "Cy pays $0.90", "Dot pays $2.90"]
