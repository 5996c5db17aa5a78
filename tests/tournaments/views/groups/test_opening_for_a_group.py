from datetime import date, datetime, time, timedelta

import pytest

from tests import cast, groups
from tests.pages import words_on
from tests.pdfs import text_of
from tests.tournaments.views.desk.forms import send
from tournaments.actions import nights
from tournaments.actions.groups import add_group, edit_group
from tournaments.models import Group, Night
from tournaments.queries.arrivals import regulars
from tournaments.queries.groups import usual_group

A_THURSDAY = date(2025, 3, 20)


def expected(day, hour=17):
    found = usual_group(list(Group.objects.all()), datetime.combine(day, time(hour)))
    return found and found.name


def test_the_group_is_known_by_its_day_or_else_by_its_nights(club):
    groups.thursdays()
    _, tuesday = groups.two_groups()
    week = [expected(A_THURSDAY + timedelta(n)) for n in range(7)]
    assert week == ["Thursday Cards", None, None, None, None, "Tuesday Cards", None]
    tuesday.nights.create(date=date(2025, 3, 7))
    assert expected(date(2025, 3, 21)) is None
    tuesday.nights.create(date=date(2025, 3, 14))
    assert expected(date(2025, 3, 21)) == "Tuesday Cards"
    assert expected(A_THURSDAY + timedelta(weeks=12)) is None


def test_two_groups_on_one_day_go_by_the_clock_and_by_who_has_finished(club):
    groups.thursdays()
    bridge = add_group("Bridge", "damn", A_THURSDAY.weekday())
    Group.objects.filter(pk=bridge.pk).update(starts_at=time(13))
    assert [expected(A_THURSDAY, hour) for hour in (12, 17)] == ["Bridge", club.name]
    bridge.nights.create(date=A_THURSDAY, stage="closed")
    assert expected(A_THURSDAY, 14) == club.name


def test_opening_suggests_todays_group_and_one_tap_takes_another(desk, club):
    thursday, other = groups.two_groups("rummy", chairs=4, coin=25)
    today = edit_group(other, "Today's", club.today().weekday())
    desk.get("/seasons/", {"group": thursday.pk})
    page = desk.get("/tonight/", follow=True)
    assert page.context["group"] == today
    assert desk.get("/tonight/open/", {"group": thursday.pk}).context["group"] == thursday
    send(desk, page)
    night = Night.objects.get()
    assert (night.group, night.game, night.coin, night.live) == (today, "rummy", 25, True)
    assert "Today's" in words_on(cast.paired("board").get("/board/"))


def test_a_night_under_way_gives_way_only_to_a_desk_that_was_told(desk):
    thursday, tuesday = groups.two_groups()
    made_before = desk.get("/tonight/open/", {"group": tuesday.pk})
    first = cast.playing_night(4)
    assert desk.get("/tonight/open/").url == f"/tonight/{first.pk}/play/"
    told = send(desk, made_before)
    assert "Thursday Cards has a night under way." in words_on(told)
    assert Night.objects.get().live
    send(desk, told)
    assert list(Night.objects.values_list("group", "live")) == [
        (tuesday.pk, True),
        (thursday.pk, False),
    ]
    send(desk, desk.get("/tonight/open/", {"group": thursday.pk}))
    assert Night.objects.get(live=True) == first
    assert Night.objects.count() == 1  # nobody had come to Tuesday's, so it was a slip


@pytest.mark.parametrize("members", [8, 60])
def test_each_group_has_its_own_regulars(desk, members):
    def listed(night):
        return [each.label.split()[0] for each in regulars(night)]

    for number in range(members):
        cast.player(number)
    groups.thursdays()
    thursday, tuesday = groups.two_groups()
    first = nights.open_night(tuesday, day=date(2025, 3, 11))
    assert len(listed(first)) == members
    groups.play(tuesday, first.date, 2, 3, 4)
    yet_to_come = ["Fay", "Gus", "Hal"] if members == 8 else []
    assert listed(nights.open_night(thursday, day=A_THURSDAY)) == ["Ada", "Ben", "Cy", *yet_to_come]
    tonight = nights.open_night(tuesday)
    assert listed(tonight) == ["Cy", "Dot", "Eli", *yet_to_come]
    assert "Ben Example" in words_on(desk.get(f"/tonight/{tonight.pk}/check-in/?name=Ben"))
    sheet = text_of(desk.get("/print/sign-in-sheet.pdf").content)
    assert "Example Senior Center · Tuesday Cards" in sheet
    assert ("Dot Example" in sheet, "Ben Example" in sheet) == (True, False)


def test_a_night_plays_by_its_own_groups_rules_whichever_the_desk_is_looking_at(desk):
    thursday, tuesday = groups.two_groups(house_rules={"pass-the-trash": {"winners": 2}})
    night = cast.playing_night(4, group=tuesday)
    desk.get("/seasons/", {"group": thursday.pk})
    assert cast.game(night).game.rules["winners"] == 2
    assert "Tuesday Cards" in text_of(desk.get(f"/print/{night.pk}/standings.pdf").content)
