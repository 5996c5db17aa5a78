import pytest
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tournaments.models import Group


def save(desk, **changes):
    """Change these answers on the page, and leave the others as it shows them."""
    link = reverse("money-settings")
    shown = {field.name: field.value() for field in desk.get(link).context["form"]}
    return desk.post(link, shown | changes, follow=True)


def test_saving_the_page_as_it_is_changes_nothing(desk):
    Group.objects.update(centre_share=20, door_fee=125, prize_shares=[60, 40])
    before = Group.objects.get().stakes()
    assert "Saved. A game costs each player 30 cents: 3 dimes." in words_on(save(desk))
    assert Group.objects.get().stakes() == before


@pytest.mark.parametrize("typed", [".30", "30c", "$0.30", "0,30"])
def test_an_amount_can_be_typed_in_many_ways(desk, typed):
    save(desk, coin=typed)
    assert Group.objects.get().coin == 30


@pytest.mark.parametrize(
    ("field", "typed", "sentence"),
    [
        ("coin", "30", "Does “30” mean 30 cents or $30.00?"),
        ("coin", "0", "To play for nothing, choose"),
        ("coin", "£0.10", "This money is dollars and cents"),
        ("coin", "$101", "It can be up to $100.00"),
        ("coins", "11", "a whole number from 1 to 10"),
        ("centre_share", "25c", "try 20 cents or 30 cents"),
        ("door_fee", "-1.00", "is not an amount"),
        ("prize_shares", "60, 50", "add up to 110%"),
        ("prize_shares", "half", "whole percentages"),
        ("prize_shares", "1 " * 11, "Up to 10 places"),
        ("prize_amounts", "5, 3, 2", "Does “5” mean 5 cents or $5.00?"),
        ("prize_amounts", "50%, 30%", "Type only the amounts, such as $5.00, $3.00, $2.00."),
        ("prize_amounts", "$5, -$3", "Type only the amounts"),
        ("prize_amounts", "$1,000", "A prize can be from 1 cent to $100.00."),
        ("prize_amounts", "$1 " * 11, "Up to 10 places"),
        ("welfare", " ", "Type a word"),
    ],
)
def test_a_bad_answer_is_explained_and_kept_and_saves_nothing(desk, club, field, typed, sentence):
    response = save(desk, money="desk", **{field: typed})
    assert sentence in words_on(response)
    assert f'value="{typed}"' in response.text
    assert Group.objects.get().stakes() == Group().stakes()


def test_a_club_can_play_for_10p_and_be_on_their_honour(desk):
    words = {"coin_name": "10p", "coin_plural": "10ps", "welfare": "their honour"}
    assert "costs each player 30p" in words_on(save(desk, currency="pound", **words))
    night = cast.playing_night(4)
    cast.lose(night, "Ada", "Ada", "Ada")
    assert "their honour" in words_on(desk.get(reverse("table", args=[1])))
    cast.win(night, "Ben")
    assert "money out: £1.20" in words_on(desk.get(reverse("pay-out", args=[night.pk])))


def test_the_share_and_the_door_fee_are_off_at_first_and_come_with_a_word_on_the_law(desk, club):
    group = Group.objects.get()
    assert (group.centre_share, group.door_fee, group.prize_shares) == (0, 0, [])
    response = save(desk, centre_share="10c", door_fee="$1", prize_shares="50% 30%, 20%")
    assert "Local law may restrict" in response.text
    group.refresh_from_db()
    assert (group.centre_share, group.door_fee, group.prize_shares) == (10, 100, [50, 30, 20])


def test_chips_only_puts_the_amounts_away_until_money_comes_back(desk):
    Group.objects.update(door_fee=100)
    response = save(desk, money="none", coin="nonsense")
    assert "starts a game with 3 chips, and no money is used" in response.text
    assert "door_fee" not in response.text
    assert "30 cents: 3 dimes. The door fee is $1.00." in words_on(save(desk, money="table"))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"coin": "25c"}, "75 cents: 3 quarters"),
        ({"coin": "1c"}, "3 cents: 3 pennies"),
        ({"currency": "euro"}, "30 cents: 3 coins"),
        ({"coin": "25c", "coin_name": "button", "coin_plural": "buttons"}, "75 cents: 3 buttons"),
    ],
)
def test_the_coins_name_follows_its_worth_unless_the_club_has_its_own(desk, changes, said):
    assert said in words_on(save(desk, **changes))


def test_the_word_for_welfare_may_be_typed_with_its_on(desk):
    save(desk, welfare="On their honour")
    assert Group.objects.get().welfare == "their honour"
