import pytest
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tournaments.actions import games, nights
from tournaments.models import Award, Group, Payment
from tournaments.queries.payout import Payout


def pay_out(desk, night, name="pay-out"):
    return words_on(desk.get(reverse(name, args=[night.pk])))


def tick(desk, night, name, shown):
    link = reverse("tick-off", args=[night.pk, cast.visit(night, name).pk])
    back = {"referer": reverse("settle-up", args=[night.pk])}
    return words_on(desk.post(link, {"shown": shown}, follow=True, headers=back))


@pytest.fixture
def on_chips(club):
    """Ada has won the one game, and is to collect 30 cents each from Ben, Cy and Dot."""
    Group.objects.update(money="desk")
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    return night


def test_seven_players_playing_three_games_show_6_30_in_and_out_and_nothing_owed(desk):
    night = cast.playing_night(7)
    for winner in ("Ada", "Ada", "Ben"):
        cast.win(night, winner)
    text = pay_out(desk, night)
    assert "1 Ada Example 2 3 $0.90 $4.20 +$3.30" in text
    assert "Total $6.30 $6.30 $0.00" in text
    assert "Money in equals money out: $6.30." in text
    assert "paid at the tables" in text
    assert "Nothing is owed" in text
    assert "Settle up" not in text


def test_equal_players_share_a_place(desk):
    night = cast.playing_night(4)
    for winner in ("Dot", "Dot", "Ben", "Cy"):
        cast.win(night, winner)
    text = pay_out(desk, night)
    places = [text.index(each) for each in ("1 Dot", "2 Ben", "2 Cy", "4 Ada")]
    assert places == sorted(places)


def test_someone_who_finished_no_game_comes_last_with_no_place(desk, night):
    cast.win(night, "Eli", at=2)
    assert "−$0.30 Ada Example 0 0 $0.00 $0.00 $0.00" in pay_out(desk, night)


def test_an_unfinished_game_is_pointed_out(desk, night):
    cast.lose(night, "Ada")
    page = desk.get(reverse("pay-out", args=[night.pk]))
    assert "Table 1 has an unfinished game, which is not counted yet." in words_on(page)
    assert reverse("desk-table", args=[night.pk, 1]) in page.text


@pytest.mark.parametrize("name", ["pay-out", "settle-up"])
def test_a_final_is_pointed_out_until_it_is_played(desk, on_chips, name):
    on_chips.tables.update(final=True)
    assert "The final at table 1 has not been played." in pay_out(desk, on_chips, name)
    cast.win(on_chips, "Ben")
    assert "has not been played" not in pay_out(desk, on_chips, name)


def test_the_screen_redraws_only_when_the_night_has_changed(desk, night):
    link = reverse("pay-out", args=[night.pk])
    poll = {"query_params": {"since": desk.get(link).context["stamp"]}, "HTTP_HX_REQUEST": "true"}
    assert desk.get(link, **poll).status_code == 204
    cast.win(night, "Ada")
    assert words_on(desk.get(link, **poll)).startswith("Standings")


@pytest.mark.parametrize("name", ["pay-out", "settle-up", "awards"])
def test_a_tablet_cannot_open_the_desks_books(tablet, night, name):
    assert tablet.get(reverse(name, args=[night.pk])).status_code == 403


def test_ticking_someone_off_twice_records_one_payment_and_can_be_undone(desk, on_chips):
    assert "the cash box needs 9 dimes" in pay_out(desk, on_chips, "settle-up")
    assert "Ben Example paid $0.30." in tick(desk, on_chips, "Ben", -30)
    text = tick(desk, on_chips, "Ben", -30)
    assert "3 players have yet to settle up." in text
    assert Payment.objects.get().cents == -30
    desk.post(reverse("untick", args=[on_chips.pk, cast.visit(on_chips, "Ben").pk]))
    assert [each.cents for each in Payment.objects.all()] == [-30, 30]
    assert "4 players have yet to settle up." in pay_out(desk, on_chips, "settle-up")


@pytest.mark.parametrize(
    ("shown", "sentence"), [(-30, "has just changed"), ("lots", "couldn't be read")]
)
def test_nobody_is_ticked_off_for_an_amount_the_desk_did_not_see(desk, on_chips, shown, sentence):
    cast.win(on_chips, "Ada")
    assert sentence in tick(desk, on_chips, "Ben", shown)
    assert not Payment.objects.exists()


def test_a_game_after_ticking_off_leaves_only_the_difference(desk, on_chips):
    tick(desk, on_chips, "Ben", -30)
    cast.win(on_chips, "Ben")
    text = tick(desk, on_chips, "Cy", -60)
    assert "Paid $0.30, but should now collect $0.60 in all, so collects $0.90. Collects" in text


def test_the_list_can_be_checked_against_the_cash_box(desk, on_chips):
    tick(desk, on_chips, "Ada", 90)
    cast.win(on_chips, "Ben")
    text = tick(desk, on_chips, "Cy", -60)
    assert "Collected $0.90, but should now collect $0.60 in all, so pays $0.30 back." in text
    assert "Ben Example Collects $0.60" in text
    assert "Still to come in $0.90 Still to go out $0.60" in text
    assert "settled, the cash box should hold the same as it started with." in text
    assert "For now it should hold $0.30 less than it started with." in text


def test_everyone_can_be_ticked_off_at_once(desk, on_chips):
    link = reverse("tick-off-everyone", args=[on_chips.pk])
    desk.post(link, {"shown": 170})
    assert not Payment.objects.exists()
    assert "Everyone has settled up." in words_on(desk.post(link, {"shown": 180}, follow=True))
    assert sorted(Payment.objects.values_list("cents", flat=True)) == [-30, -30, -30, 90]


def test_what_is_unpaid_carries_to_the_next_night(desk, on_chips):
    tick(desk, on_chips, "Cy", -30)
    nights.close_night(on_chips)
    following = cast.playing_night(4)
    cast.win(following, "Dot")
    text = tick(desk, following, "Ben", -60)
    assert "Ben Example Includes $0.30 to pay from earlier nights. Paid $0.60 Yes" in text
    assert "Cy Example Pays $0.30" in text
    before = pay_out(desk, on_chips, "settle-up")
    assert "Ben Example Paid $0.30 On a later night" in before
    assert "Dot Example Counting later nights too, collects $0.60 in all. Pays $0.30" in before


def test_an_award_is_shown_as_typed_and_can_be_removed(desk, night):
    given = {"text": "<b>Pie</b> & cream", "visit": cast.visit(night, "Cy").pk}
    for _ in range(2):
        desk.post(reverse("awards", args=[night.pk]), given)
    assert "Awards <b>Pie</b> & cream — Cy Example" in pay_out(desk, night)
    removal = reverse("remove-award", args=[night.pk, Award.objects.get().pk])
    assert [desk.post(removal).status_code for _ in range(2)] == [302, 302]
    assert not Award.objects.exists()


def test_a_refused_award_keeps_what_was_typed(desk, night):
    nights.close_night(night)
    response = desk.post(reverse("awards", args=[night.pk]), {"text": "Fruit basket"})
    assert "This night is closed" in response.text
    assert 'value="Fruit basket"' in response.text
    assert not Award.objects.exists()


def test_the_cash_box_line_names_the_prizes_beside_what_is_collected(desk, on_chips):
    nights.close_night(on_chips)
    Group.objects.update(money="table", door_fee=100, prize_shares=[100])
    night = cast.playing_night(4)
    cast.win(night, "Ben")
    assert "To hand out the prizes and pay those who collect," in pay_out(desk, night, "settle-up")


def test_many_unfinished_games_take_one_sentence(desk):
    night = cast.playing_night(2, 2, 2)
    for table, name in enumerate(("Ada", "Cy", "Eli"), 1):
        cast.lose(night, name, at=table)
    assert Payout(night).unfinished == "3 tables have a game to finish, which is not counted yet."


@pytest.mark.parametrize(("on_paper", "stake"), [(False, "30 cents"), (True, "60 cents")])
def test_someone_going_home_is_told_of_what_is_not_yet_counted(desk, on_chips, on_paper, stake):
    seat = reverse("seat", args=[on_chips.pk, cast.visit(on_chips, "Ben").pk])
    playing = cast.table(on_chips).games.count() + 1 + on_paper
    if not on_paper:
        games.start_game(cast.table(on_chips))
        cast.lose(on_chips, "Cy")
    fields = {"seen": 0, "do": "home", "asked-game-1": playing, "asked-dealt-1": True}
    page = words_on(desk.post(seat, fields, follow=True))
    warning = f"Their {stake} in unfinished games is added when they have a winner."
    assert f"So far they have $0.30 to pay: see Settle up, under Pay out. {warning}" in page
