from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from django.db.models import F
from django.urls import reverse

from tests import cast
from tests.pages import words_on
from tests.pdfs import text_of
from tournaments.actions import check_in, nights
from tournaments.actions.door_prizes import draw_door_prize
from tournaments.models import Award, Presence
from tournaments.queries.archive import night_json


def draw(desk, night, **sent):
    return desk.post(reverse("door-prize", args=[night.pk]), sent, follow=True)


def answer(desk, award, **sent):
    link = reverse("door-prize-winner", args=[award.night_id, award.pk])
    return words_on(desk.post(link, sent, follow=True, headers={"referer": link}))


def test_the_winner_is_named_at_the_desk_on_the_tv_and_on_the_standings(desk, night):
    page, winner = draw(desk, night, what="<b>pie</b>"), Award.objects.get().visit
    named = f"Door prize: <b>pie</b> {winner.player} {winner.table}, seat {winner.seat}"
    assert named in words_on(page)
    assert named in words_on(cast.paired("board").get("/board/"))
    sheet = text_of(desk.get(f"/print/{night.pk}/standings.pdf").content)
    assert f"Door prize: <b>pie</b> — {winner.player}" in sheet


@pytest.mark.parametrize(("typed", "text"), [(" ", "Door prize"), ("2nd door prize",) * 2])
def test_the_prize_needs_no_name_and_is_not_named_twice(night, typed, text):
    assert draw_door_prize(night, typed).text == text


def test_everyone_who_is_here_is_drawn_once_and_nobody_who_has_gone_home(desk, night):
    check_in.go_home(cast.visit(night, "Ada"))
    night.visits.filter(player__name="Ben Example").update(presence=Presence.SITTING_OUT)
    winners = [draw_door_prize(night).visit.player.name[:3].strip() for _ in range(7)]
    assert sorted(winners) == ["Ben", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal"]
    page = draw(desk, night, what="pie")
    assert "There is nobody left to draw." in page.text
    assert 'value="pie"' in page.text


def test_each_name_has_the_same_chance(club):
    night, random, times = cast.seated_night(3), Random(1), Counter()
    for _ in range(90):
        award = draw_door_prize(night, random=random)
        times[award.visit_id] += 1
        award.delete()
    assert len(times) == 3
    assert min(times.values()) >= 20


def test_a_form_that_is_sent_twice_draws_once(desk, night):
    pages = [draw(desk, night, what="", seen=0) for _ in range(2)]
    assert all(str(Award.objects.get().visit.player) in page.text for page in pages)


def test_drawing_again_is_recorded_counts_once_and_can_be_undone(desk, night):
    first = draw_door_prize(night)
    answer(desk, first, absent=first.visit_id)
    second = Award.objects.get()
    page = answer(desk, first, absent=first.visit_id)
    assert Award.objects.get().visit == second.visit != first.visit
    assert f"{first.visit.player} was drawn, but had left" in page
    (exported,) = night_json(night)["awards"]
    assert exported["player"] == second.visit.player_id
    assert exported["passed_over"] == [first.visit.player_id]
    assert "6 names are in the hat" in words_on(desk.get(reverse("door-prize", args=[night.pk])))

    assert "had left" not in answer(desk, first, here=first.visit_id)
    assert Award.objects.get().visit == first.visit
    assert "7 names are in the hat" in words_on(desk.get(reverse("door-prize", args=[night.pk])))


def test_the_last_name_in_the_hat_keeps_the_prize(desk):
    night = cast.seated_night(1)
    award = draw_door_prize(night)
    assert "There is nobody left to draw." in answer(desk, award, absent=award.visit_id)
    assert not award.passed_over.exists()


def test_a_closed_night_draws_nothing(desk, night):
    award = draw_door_prize(night)
    nights.close_night(night)
    assert "This night is closed" in draw(desk, night).text
    assert "This night is closed" in answer(desk, award, absent=award.visit_id)
    assert Award.objects.get().visit == award.visit


def test_the_tv_goes_back_by_itself_after_two_minutes(night):
    tv = cast.paired("board")
    draw_door_prize(night)
    shown = tv.get("/board/").context
    until = int(shown["board"].spotlight.until.timestamp())
    assert tv.get("/board/", {"since": shown["stamp"], "until": until}).status_code == 204
    Award.objects.update(drawn_at=F("drawn_at") - timedelta(minutes=2))
    assert (
        "At the tables" in tv.get("/board/", {"since": shown["stamp"], "until": until - 120}).text
    )
