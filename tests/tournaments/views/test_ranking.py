"""Who comes where: by wins, by the tie-break if it is fair, and with the finalists first."""

import pytest
from django.urls import reverse

from tests import cast
from tests.pages import words_on, words_to_read
from tests.pdfs import text_of
from tests.tournaments.views.test_night_details import correct
from tournaments.actions import final, games, nights
from tournaments.models import Group, Night
from tournaments.queries.audit import audit_night
from tournaments.queries.final import wrong_finalists
from tournaments.queries.money import night_books
from tournaments.queries.newsletter import paragraph


def places(night):
    standings = night_books(Night.objects.get(pk=night.pk)).standings
    return " ".join(f"{rank}{totals.label.split()[0]}" for rank, totals in standings)


def on_every_page(desk, night):
    return [
        words_on(desk.get(reverse("pay-out", args=[night.pk]))),
        words_on(desk.get("/board/")),
        *[words_on(desk.get("/table/1/standings/"))] * night.live,
        text_of(desk.get(f"/print/{night.pk}/standings.pdf").content),
    ]


def play_out(night, *losers, at=1):
    """They go out in this order, and whoever is left wins."""
    cast.lose(night, *(name for name in losers for _ in range(4)), at=at)


def upset_final(**stakes):
    """Ada wins four games, Ben three, and Cy one. Then Cy wins the final."""
    Group.objects.update(**stakes)
    night = cast.playing_night(5)
    for winner in ("Ada", "Ada", "Ada", "Ada", "Ben", "Ben", "Ben", "Cy"):
        cast.win(night, winner)
    cast.win(night, "Cy", at=final.set_final(night, 3).number)
    return night


def test_a_new_club_ranks_by_wins_alone_and_never_sees_beat(desk):
    night = cast.playing_night(3)
    play_out(night, "Ben", "Cy")
    assert places(night) == "1Ada 2Ben 2Cy"
    season = (
        words_on(desk.get("/seasons/")),
        text_of(desk.get("/print/season/standings.pdf").content),
    )
    for page in (*on_every_page(desk, night), *season):
        assert "Players rank by games won; ties share a place." in page
        assert "Beat" not in page
    ada = words_on(desk.get(f"/players/{cast.player(0).pk}/"))
    assert "1 of 1" in ada
    assert "%" not in ada


def test_the_tie_break_stops_on_a_night_with_both_kinds_of_game_and_says_so(desk):
    Group.objects.update(tie_break=True)
    night = cast.playing_night(3, 3)
    play_out(night, "Ben", "Cy")
    assert places(night) == "1Ada 2Cy 3Ben"
    for page in on_every_page(desk, night):
        assert "then by the share of opponents beaten" in page
        assert "50%" in page

    cast.win(night, "Dot", at=2)
    assert places(night) == "1Ada 1Dot 3Ben 3Cy 3Eli 3Fay"
    for page in on_every_page(desk, night):
        assert "with no tie-break because some games recorded only a winner" in page
        assert "%" not in page

    Night.objects.update(old_ranking=True)
    assert places(night) == "1Ada 1Dot 3Cy 4Eli 4Fay 6Ben"


def test_the_champion_is_first_and_takes_first_prize_whoever_won_more(desk):
    night = nights.close_night(upset_final(prize_amounts=[500, 300]))
    assert places(night) == "1Cy 2Ada 3Ben 4Dot 4Eli"
    assert [each.prize for each in night_books(night).accounts] == [300, 0, 500, 0, 0]
    for page in on_every_page(desk, night):
        assert "Finalists come first, by their place in the final;" in page
    assert [each[:2] for each in desk.get("/board/").context["board"].honors] == [
        ("Champion of the final", "Cy Example")
    ]


def test_finalists_go_by_their_place_in_it_and_stay_above_a_later_winner(club):
    night = cast.playing_night(3, 3)
    for winner in ("Ada", "Ada", "Ben", "Cy"):
        cast.win(night, winner)
    cast.win(night, "Dot", at=2)
    night.visits.filter(player__name="Dot Example").update(presence="home", table=None, seat=None)
    final.set_final(night, 3, at=1)
    assert places(night).startswith("1Ada")  # a final counts once it has been played
    for _ in range(4):
        cast.win(night, "Eli", at=2)
    games.start_game(cast.table(night))
    play_out(night, "Ada", "Ben")
    assert places(night) == "1Cy 2Ben 3Ada 4Eli 5Dot 6Fay"


def test_a_final_on_paper_does_not_make_the_finalists_look_wrongly_chosen(club):
    Group.objects.update(tie_break=True)
    night = cast.playing_night(4)
    play_out(night, "Dot", "Cy", "Ben")
    cast.win(night, "Ben", at=final.set_final(night, 2).number)
    assert wrong_finalists(Night.objects.get()) == []


def test_an_old_night_keeps_its_way_until_that_is_corrected(desk):
    night = upset_final(prize_amounts=[500])
    Night.objects.update(old_ranking=True)
    night = nights.close_night(night)
    assert places(night) == "1Ada 2Ben 3Cy 4Dot 4Eli"
    assert all("with the final as one more game" in page for page in on_every_page(desk, night))

    correct(desk, night, tie_break=True)
    assert places(night).startswith("1Ada")
    correct(desk, night, old_ranking=False)
    assert places(night).startswith("1Cy")
    assert cast.visit(night, "Cy").prize == 500
    assert list(audit_night(Night.objects.get()).faults()) == []
    assert "old_ranking" not in desk.get(reverse("night-details", args=[night.pk])).text


def test_the_newsletter_names_seven_winners_of_one_game_each(club):
    night = cast.playing_night(8)
    for winner in ("Gus", "Fay", "Eli", "Dot", "Cy", "Ben", "Ada"):
        cast.win(night, winner)
    assert paragraph(night).endswith(
        "Ada Example, Ben Example, Cy Example, Dot Example, Eli Example, Fay Example and "
        "Gus Example shared 1st place with 1 win each."
    )


def test_the_newsletter_names_winners_below_the_top_places(club):
    night = cast.playing_night(8)
    for winner in ["Ada", "Ben", "Cy"] * 3 + ["Dot", "Dot", "Eli", "Fay"]:
        cast.win(night, winner)
    assert paragraph(night).endswith(
        "with 3 wins each. Dot Example won 2 games. Eli Example and Fay Example won 1 game each."
    )


def test_the_newsletter_tells_of_the_final_and_then_of_every_winner(club):
    assert paragraph(upset_final()).endswith(
        "Cy Example won the final table. The other finalists were Ada Example and Ben Example. "
        "Ada Example won 4 games. Ben Example won 3 games. Cy Example won 2 games."
    )


@pytest.mark.parametrize("closed", [False, True])
def test_pay_out_has_at_most_60_words_besides_its_table_menus_and_all(desk, night, closed):
    cast.win(night, "Ada")
    if closed:
        nights.close_night(night)
    shown = words_to_read(desk.get(reverse("pay-out", args=[night.pk])).text)
    assert "Nothing is owed. Print the standings Print the payout sheet" in " ".join(shown)
    assert len(shown) <= 60


def test_pay_out_with_a_final_and_prizes_has_at_most_60_words_under_its_menus(desk):
    night = upset_final(door_fee=100, prize_amounts=[500, 300, 200], centre_share=10)
    page = desk.get(reverse("pay-out", args=[night.pk])).text
    shown = words_to_read(page[page.index("<main") :])
    assert "The prizes come to $10.00. The center adds $5.00" in " ".join(shown)
    assert len(shown) <= 60
