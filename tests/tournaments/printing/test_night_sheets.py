from datetime import UTC, datetime

import pytest

from games.refusal import Refusal
from tests import cast
from tests.pdfs import pages_of, paper_of, smallest_print, text_of
from tournaments.actions import money, nights, payments
from tournaments.models import Club, Game, Group, Night, Player
from tournaments.printing.certificates import night_certificates
from tournaments.printing.payout import payout_sheet
from tournaments.printing.seating import seats_by_name, seats_by_table, sign_in_sheet
from tournaments.printing.standings import night_standings

LISTS = [night_standings, payout_sheet, seats_by_name, seats_by_table, sign_in_sheet]


def test_seven_players_playing_three_games_put_in_and_take_out_6_30(club):
    night = cast.playing_night(7)
    for winner in ("Ada", "Ada", "Ben"):
        cast.win(night, winner)
    (page,) = pages_of(payout_sheet(cast.group(), night))
    assert "Ada Example 3 $0.90 $4.20 +$3.30" in page
    assert "Gus Example 3 $0.90 $0.00 −$0.90" in page
    assert "Total $6.30 $6.30 $0.00 Money in equals money out: $6.30." in page
    assert "paid at the tables" in page
    assert "Nothing is owed" in page
    assert "Organizer's signature" in page


def test_equal_players_share_a_place_on_paper(club):
    night = cast.playing_night(4)
    for winner in ("Dot", "Dot", "Ben", "Cy"):
        cast.win(night, winner)
    text = text_of(night_standings(cast.group(), night))
    assert "1 Dot Example 2 4 2 Ben Example 1 4 2 Cy Example 1 4 4 Ada" in text
    assert "Players rank by games won" in text


def test_a_night_on_chips_says_who_pays_who_collects_and_what_the_cash_box_needs(club):
    Group.objects.update(money="desk", door_fee=100, prize_shares=[100], centre_share=10)
    night = cast.playing_night(4)
    cast.win(night, "Ada")
    payments.tick_off(cast.visit(night, "Ben"), -130)
    money.give_award(night, "Door prize: fruit basket", cast.visit(night, "Cy"))
    text = text_of(payout_sheet(cast.group(), night))
    assert "Cost is buy-ins and the door fee of $1" in text
    assert "Cost Won Pays Collects Settled Ada Example $1.30 $5.10 $3.80 Ben" in text
    assert "Ben Example $1.30 $0.00 $1.30 Yes Cy Example $1.30 $0.00 $1.30 Dot" in text
    assert "Total $5.20 $5.10 $3.90 $3.80" in text
    assert "Still to come in: $2.60. Still to go out: $3.80." in text
    assert "Place Player Prize 1 Ada Example $4.00" in text
    assert "the cash box needs three $1 bills and 8 dimes" in text
    assert "Players who tie share their places' prizes" in text
    assert "Door prize: fruit basket — Cy Example" in text
    assert "To the center $0.10 Total in $5.20 Total out $5.20" in text


def test_each_row_adds_up_with_what_was_carried_or_settled_too_soon(club):
    Group.objects.update(money="desk")
    first = cast.playing_night(3)
    cast.win(first, "Ada")
    payments.tick_off(cast.visit(first, "Cy"), -30)
    nights.close_night(first)
    second = cast.playing_night(3)
    cast.win(second, "Ben")
    payments.tick_off(cast.visit(second, "Cy"), -30)
    cast.win(second, "Ben")
    text = text_of(payout_sheet(cast.group(), second))
    assert "Ada Example $0.60 $0.00 +$0.60 Even" in text
    assert "Ben Example $0.60 $1.80 −$0.30 $0.90 Cy Example $0.60 $0.00 $0.60 See note" in text
    assert "Where it says “See note”, go by the note below" in text
    assert "Note for Cy Example: Paid $0.30 of $0.60, so pays $0.30 more." in text
    assert "Once everyone has settled, the cash box should hold $0.30 less than it started" in text


def test_a_night_with_coins_lists_what_is_left_from_nights_on_chips(club):
    Group.objects.update(money="desk")
    first = cast.playing_night(2)
    cast.win(first, "Ada")
    nights.close_night(first)
    Group.objects.update(money="table")
    text = text_of(payout_sheet(cast.group(), cast.playing_night(3)))
    assert "earlier nights Player Pays Collects Settled Ada Example $0.30 Ben Example $0.30" in text


@pytest.mark.parametrize("mode", ["table", "desk"])
def test_the_payout_sheet_lists_each_player_once_however_they_pay(club, mode):
    Group.objects.update(money=mode, door_fee=100, prize_shares=[100])
    night = cast.playing_night(8, 8, 8)
    cast.win(night, "Ada")
    pages = pages_of(payout_sheet(cast.group(), night))
    assert " ".join(pages).count("Ben Example") == 1
    assert len(pages) <= 3


def test_twenty_players_with_coins_on_the_table_fit_on_one_page(club):
    night = cast.playing_night(7, 7, 6)
    cast.win(night, "Ada")
    assert len(pages_of(payout_sheet(cast.group(), night))) == 1


def test_books_that_do_not_balance_are_not_said_to(club, night):
    cast.win(night, "Ada")
    Game.objects.update(centre=10)
    assert "The books are out by $0.10" in text_of(payout_sheet(cast.group(), night))


def test_a_game_still_being_played_is_pointed_out(club, night):
    cast.lose(night, "Ada", "Ben")
    assert "Table 1 has an unfinished game" in text_of(payout_sheet(cast.group(), night))


def test_a_night_for_chips_only_has_no_payout_sheet(club):
    Group.objects.update(money="none")
    with pytest.raises(Refusal, match="chips only"):
        payout_sheet(cast.group(), cast.playing_night(4))


def test_sixty_players_all_print_large_with_headings_on_every_page(club):
    night = cast.playing_night(*[12] * 5)
    for number, winner in enumerate(("Ada", "Max", "Ada1", "Max1", "Ada2"), 1):
        cast.win(night, winner, at=number)
    long_name = "Wilhelmina Featherstonehaugh-Cholmondeley III"
    Player.objects.filter(name="Ben Example").update(label=long_name)
    labels = list(Player.objects.exclude(label=long_name).values_list("label", flat=True))
    for printout in LISTS:
        pdf = printout(cast.group(), night)
        pages = pages_of(pdf)
        assert len(pages) > 1
        for number, page in enumerate(pages, 1):
            assert f"{club.name} · {night} Page {number} of {len(pages)}" in page
            assert "Player" in page or "Money in" in page
        text = " ".join(pages).replace("- ", "-")
        assert [label for label in [*labels, long_name] if label not in text] == []
        assert smallest_print(pdf) >= 16


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842))])
def test_the_clubs_paper_is_used(club, night, paper, size):
    Club.objects.update(paper=paper)
    assert paper_of(night_standings(cast.group(), night)) == size


@pytest.mark.parametrize("printout", [*LISTS, night_certificates])
def test_a_reopened_night_says_when_it_was_corrected_in_the_clubs_own_time(club, night, printout):
    cast.win(night, "Ada")
    assert "orrect" not in text_of(printout(cast.group(), nights.close_night(night)))
    assert "Reopened for correction" in text_of(printout(cast.group(), nights.reopen_night(night)))
    nights.close_night(night)
    Night.objects.update(corrected_at=datetime(2026, 3, 6, 1, 5, tzinfo=UTC))
    Club.objects.update(time_zone="America/Phoenix")
    text = text_of(printout(cast.group(), Night.objects.get()))
    assert "Corrected on March 5, 2026 at 6:05 p.m." in text


def test_the_finals_winner_is_the_champion_whoever_leads_the_standings(club, night):
    cast.win(night, "Ada")
    cast.win(night, "Ada")
    final = cast.win(night, "Eli", at=2)
    Game.objects.filter(pk=final.game.pk).update(final=True)
    assert "Champion of the final table: Eli Example" in text_of(
        night_standings(cast.group(), night)
    )
    (certificate,) = pages_of(night_certificates(cast.group(), night))
    assert "Eli Example won the final table" in certificate


def test_players_who_share_first_place_each_get_a_certificate(club, night):
    cast.win(night, "Ada")
    cast.win(night, "Eli", at=2)
    ada, eli = pages_of(night_certificates(cast.group(), night))
    assert "Ada Example shared first place, with 1 win" in ada
    assert "Eli Example" in eli


def test_there_is_no_certificate_before_anyone_has_won(club, night):
    with pytest.raises(Refusal, match="Nobody has won"):
        night_certificates(cast.group(), night)


def test_the_sign_in_sheet_leaves_out_retired_players(club, night):
    Player.objects.filter(name="Ben Example").update(retired=True)
    assert "Ada Example Cy Example" in text_of(sign_in_sheet(cast.group(), None))


def test_seats_are_listed_by_name_and_by_table(club, night):
    assert "Dot Example 1 4 Eli Example 2 1" in text_of(seats_by_name(cast.group(), night))
    assert "Table 2 Seat Player 1 Eli Example 2 Fay" in text_of(seats_by_table(cast.group(), night))
