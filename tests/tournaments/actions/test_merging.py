from datetime import date

import pytest
from django.apps import apps
from django.db.models import Max

from games.refusal import Refusal
from tests import cast
from tournaments.actions import check_in, nights
from tournaments.actions.merging import merge_players, undo_merge
from tournaments.actions.payments import reverse_payments, settle
from tournaments.actions.players import (
    add_player,
    edit_player,
    erase_player,
    set_seating,
    tell_apart,
)
from tournaments.calc.person import Person
from tournaments.models import (
    Award,
    FormerDetails,
    Game,
    GameStatus,
    Group,
    Merge,
    Money,
    Night,
    Payment,
    Player,
    Role,
    Visit,
)
from tournaments.queries.audit import audit_night, ledger_faults
from tournaments.queries.games import load_replay
from tournaments.queries.ledger import unsettled_with
from tournaments.queries.players import holder_of, search


def everything():
    """Every row of every table, but for the counters that make screens refresh."""
    models = apps.get_app_config("tournaments").get_models()
    return {
        model.__name__: [row | {"version": 0} for row in model.objects.order_by("pk").values()]
        for model in models
    }


def pay(player, night, cents=30, **more):
    more = {"currency": "USD"} | more
    return Payment.objects.create(
        group=cast.group(), player=player, night=night, cents=cents, **more
    )


@pytest.fixture
def two(club):
    """Ada played on two nights, and Eli at the other table on the second and alone on a third."""
    for day, sizes in ((1, [2]), (8, [4, 2])):
        night = cast.playing_night(*sizes, day=date(2020, 1, day))
        cast.win(night, "Ada")
        if day == 8:
            cast.win(night, "Eli", at=2)
            Award.objects.create(night=night, visit=cast.visit(night, "Eli"), text="Door prize")
        nights.close_night(night)
    ada, eli = cast.player(0), cast.player(4)
    third = cast.seated_night(2, day=date(2020, 1, 15))
    third.visits.filter(player=ada).update(player=eli)
    cast.win(nights.start_play(third), "Eli")
    nights.close_night(third)
    pay(ada, night), pay(eli, night), pay(eli, None)
    for player in Player.objects.annotate(day=Max("visits__night__date")):
        Player.objects.filter(pk=player.pk).update(last_came=player.day)
    edit_player(ada, Person("Ada Example", "", "555-0100", "", "0001"))
    edit_player(eli, Person("Eli Sample", "Bud", "555-0104", "eli@example.org", "0005"))
    set_seating(ada, cast.group(), fixed=(1, 1), companion=cast.player(1))
    set_seating(eli, cast.group(), fixed=(2, 2), companion=cast.player(2), is_host=True)
    tell_apart(eli, [cast.player(3).pk])
    return Player.objects.get(pk=ada.pk), Player.objects.get(pk=eli.pk)


@pytest.mark.parametrize("take", [(), ("phone", "member_number", "seat-{}", "companion")])
def test_undo_puts_back_every_row_as_it_was(two, take):
    before = everything()
    kept = merge_players(*two, [each.format(cast.group().pk) for each in take])
    assert (kept.visits.count(), kept.payments.count()) == (3, 3)
    assert not any(list(audit_night(night).faults()) for night in Night.objects.all())
    undo_merge(Merge.objects.get())
    assert everything() == before


def test_what_is_not_chosen_is_still_known(two):
    kept = merge_players(*two, ["phone", "companion"])
    assert kept.person == Person("Ada Example", "Bud", "555-0104", "eli@example.org", "0001")
    assert (kept.fixed_seats.get().table, kept.is_host, kept.companion) == (1, True, cast.player(2))
    assert (cast.player(1).companion, cast.player(2).companion) == (None, kept)
    for typed in ("Eli Sample", "Eli Example", "555-0100"):
        assert next(iter(search(typed))).id == kept.pk
    assert holder_of("0005") == kept


def test_weeks_later_each_gets_back_their_own_and_what_has_changed_since_stays(two):
    ada, eli = two
    own_night, own_payment = Night.objects.first(), eli.payments.get(night=None)
    merge_players(ada, eli)
    later = cast.playing_night(2, day=date(2020, 2, 5))
    nights.close_night(cast.win(later, "Bud").game.table.night)
    since = [pay(ada, own_night), pay(ada, None, -30, reverses=own_payment), pay(ada, later)]
    edit_player(ada, Player.objects.get(pk=ada.pk).person._replace(phone="555-0199"))
    set_seating(
        add_player("Eli Sample", "Bud"), cast.group(), fixed=(2, 2), companion=cast.player(2)
    )

    ada, eli = undo_merge(Merge.objects.get())
    days = [sorted(str(visit.night.date)[5:] for visit in each.visits.all()) for each in (ada, eli)]
    assert days == [["01-01", "01-08", "02-05"], ["01-08", "01-15"]]
    assert [Payment.objects.get(pk=each.pk).player for each in since] == [eli, eli, ada]
    assert ada.person == Person("Ada Example", "", "555-0199", "", "0001")
    assert (eli.label, eli.fixed_seats.first(), eli.companion) == (
        "Eli Sample (Bud) (2)",
        None,
        None,
    )
    assert (eli.last_came, eli.member_number) == (date(2020, 1, 15), "0005")
    assert not any(list(audit_night(night).faults()) for night in Night.objects.all())


def test_merges_are_undone_latest_first_even_if_an_id_was_handed_out_again(two):
    ada, eli = two
    third = add_player("Addie Example")
    merge_players(third, merge_players(ada, eli))
    first, second = Merge.objects.all()
    with pytest.raises(Refusal, match="later merge first"):
        undo_merge(first)
    stranger = Player.objects.create(pk=eli.pk, name="Al Ames", label="Al Ames", key="al ames")
    undo_merge(second)
    ada, eli = undo_merge(Merge.objects.get())
    assert [each.visits.count() for each in (third, ada, eli, stranger)] == [0, 2, 2, 0]


def test_companions_of_each_other_are_so_again(club):
    ada, ben = cast.player(0), cast.player(1)
    set_seating(ada, cast.group(), companion=ben)
    before = everything()
    assert merge_players(ada, ben).companion is None
    undo_merge(Merge.objects.get())
    assert everything() == before


def test_a_seat_that_was_given_away_since_is_not_taken_back(club):
    night = cast.seated_night(2)
    seat = cast.visit(night, "Ben").seat
    merge_players(cast.player(0), cast.player(1))
    check_in.fill_table(night, 1, {1: cast.player(0), seat: cast.player(2)})
    _, ben = undo_merge(Merge.objects.get())
    assert Visit.objects.get(player=ben).seat is None


def test_an_undo_that_would_change_a_closed_nights_door_fees_is_refused(club):
    Group.objects.update(door_fee=100, prize_shares=[100])
    night = cast.seated_night(3)
    merge_players(cast.player(0), cast.player(2))
    cast.win(nights.start_play(night), "Ada")
    nights.close_night(night)
    before = everything()
    with pytest.raises(Refusal, match="Reopen that night"):
        undo_merge(Merge.objects.get())
    assert everything() == before


def test_erasing_leaves_nothing_of_either(two):
    erase_player(merge_players(*two))
    assert (FormerDetails.objects.count(), Merge.objects.count()) == (0, 0)
    stored = str(everything())
    assert not any(each in stored for each in ("Ada", "Eli", "Bud", "555-010", "eli@", "'0005'"))


@pytest.mark.parametrize(("size", "left"), [(2, []), (3, [["Ben", "Cy"]])])
def test_a_game_that_was_never_dealt_does_not_make_two_people_of_one(club, size, left):
    night = cast.playing_night(size)
    cast.paired(Role.TABLE, 1)  # so that its game outlasts the night
    ada, ben = cast.player(0), cast.player(1)
    with pytest.raises(Refusal, match="Undo the check-in that was a mistake"):
        merge_players(ben, ada)
    nights.close_night(night)
    assert Game.objects.get().proposed
    merge_players(ben, ada)
    states = [load_replay(night, game).state for game in Game.objects.all()]
    assert [[*map(each.words.name, each.players)] for each in states] == left
    undo_merge(Merge.objects.get())
    assert night.visits.count() == size
    assert not list(audit_night(night).faults())


def test_a_game_that_awaits_its_winner_leaves_the_seat_to_the_game_being_played(club):
    night = cast.playing_night(3, 3)
    cast.lose(night, "Ben")
    other = cast.player(3)
    with pytest.raises(Refusal, match="each have a place in a game now"):
        merge_players(other, cast.player(0))
    Game.objects.filter(table__number=2).update(status=GameStatus.ENDED)
    with pytest.raises(Refusal, match="played in the same game"):
        merge_players(other, cast.player(4))
    visit = merge_players(other, cast.player(0)).visits.get()
    assert (visit.table.number, visit.seat, visit.sittings.count()) == (1, 1, 2)
    kept, ada = undo_merge(Merge.objects.get())
    assert [each.visits.get().table.number for each in (kept, ada)] == [2, 1]
    assert [each.visits.get().sittings.get().game.table.number for each in (kept, ada)] == [2, 1]


def test_part_payments_add_up_in_a_merge_and_go_back_to_whoever_made_them(club):
    def left(player):
        return sum(each.amount.cents for each in unsettled_with(player, cast.group()))

    def pay_part(player, cents):
        return settle(player, cast.group(), unsettled_with(player, cast.group())[0].amount, cents)

    Group.objects.update(money=Money.DESK)
    first = cast.playing_night(2, day=date(2020, 1, 1))
    nights.close_night(cast.win(first, "Ada").night)
    ben, cy = cast.player(1), cast.player(2)
    second = cast.seated_night(2, day=date(2020, 1, 8))
    second.visits.filter(player=ben).update(player=cy)
    nights.close_night(cast.win(nights.start_play(second), "Ada").night)
    pay_part(cy, 10)
    # As when Ben paid for a night, and a correction then took him off it.
    strays = [pay(ben, second, cents, currency=second.currency) for cents in (-5, -1)]
    assert (left(ben), left(cy)) == (-24, -20)

    assert left(merge_players(ben, cy)) == -44
    pay_part(ben, 15)
    reverse_payments(strays[1:])
    ben, cy = undo_merge(Merge.objects.get())
    assert (left(ben), left(cy)) == (-25, -5)

    erase_player(merge_players(ben, cy))
    assert left(ben) == -30
    assert not list(ledger_faults())
    assert not any(each in str(everything()) for each in ("Ben", "Cy"))
