import re
from datetime import timedelta

from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests import cast
from tournaments.actions import nights
from tournaments.models import Device

POLL = {"hx-request": "true"}


def act(desk, action, name, **data):
    return desk.post(reverse(action, args=[Device.objects.get(name=name).pk]), data)


def next_week(night):
    nights.close_night(night)
    return cast.playing_night(4, 4)


def test_the_desk_lists_two_tablets_at_one_table_and_when_each_was_heard(desk, tablet):
    cast.paired("table", 1)
    earlier = timezone.now() - timedelta(minutes=7)
    Device.objects.filter(name="Table 1 tablet (2)").update(heard_at=earlier)
    page = desk.get(reverse("devices"))
    names = [each.name for each in page.context["devices"]]
    assert names == ["Table 1 tablet", "Table 1 tablet (2)", "Desk"]
    assert "Last heard 7\xa0minutes ago" in page.text


def test_a_disconnected_tablet_is_shut_out_and_cannot_come_back_by_its_link(desk, tablet):
    link = cast.link("table", 1)
    act(desk, "disconnect", "Table 1 tablet")
    assert tablet.get(link).status_code == 403
    page = tablet.get("/table/1/")
    assert page.status_code == 403
    assert not re.search(r"\bAda\b", page.text)


def test_a_desk_can_disconnect_another_but_not_itself(desk):
    link, second = cast.link(), Client()
    second.get(link)
    act(desk, "disconnect", "Desk")
    act(desk, "disconnect", "Desk (2)")
    second.get(link)
    assert [each.get(reverse("devices")).status_code for each in (desk, second)] == [200, 403]


def test_only_the_clubs_own_tablet_is_still_paired_next_week(night, desk, tablet):
    guest, changed_mind = cast.paired("table", 2), cast.paired("table", 2)
    act(desk, "keep-device", "Table 1 tablet", every_week="")
    act(desk, "keep-device", "Table 2 tablet (2)", every_week="")
    act(desk, "keep-device", "Table 2 tablet (2)")
    next_week(night)
    assert "Ada" in tablet.get("/table/1/").text
    assert guest.get("/table/2/").status_code == changed_mind.get("/table/2/").status_code == 403
    assert len(desk.get(reverse("devices")).context["devices"]) == 2


def test_the_clubs_own_tablet_stays_its_own_at_another_table(desk, tablet):
    act(desk, "keep-device", "Table 1 tablet", every_week="")
    tablet.get(cast.link("table", 2))
    assert Device.objects.get(table=2).clubs_own


def test_a_desk_cannot_be_made_to_lapse_with_the_night(night, desk):
    act(desk, "keep-device", "Desk")
    assert Device.objects.get().night is None


def test_a_tablet_finds_its_way_back_when_the_night_is_opened_again(night, tablet):
    nights.close_night(night)
    assert "The night is over" in tablet.get("/table/1/").text
    assert tablet.get("/", headers=POLL).status_code == 204
    nights.reopen_night(night)
    assert tablet.get("/", headers=POLL)["HX-Redirect"] == "/table/1/"


def test_being_heard_is_written_at_most_once_in_thirty_seconds(tablet):
    def heard_after_a_visit(seconds):
        before = timezone.now() - timedelta(seconds=seconds)
        Device.objects.update(heard_at=before)
        tablet.get("/")
        return Device.objects.get().heard_at > before

    assert not heard_after_a_visit(1)
    assert heard_after_a_visit(30)


def test_the_clubs_own_tablet_is_offered_another_table_when_its_own_is_not_open(night, desk):
    tablet = cast.paired("table", 2)
    act(desk, "keep-device", "Table 2 tablet", every_week="")
    nights.close_night(night)
    cast.playing_night(4)
    assert reverse("type-code") in tablet.get("/table/2/").text
    assert reverse("type-code") in tablet.get("/table/1/").text


def test_a_tablet_is_made_the_clubs_own_where_it_was_connected(night, desk, tablet):
    page = reverse("connect", args=[1])
    assert "Add to Home Screen" not in desk.get(page).text
    keep = reverse("keep-device", args=[Device.objects.get(table=1).pk])
    assert keep in desk.get(page).text
    kept = desk.post(keep, {"every_week": ""}, headers={"referer": page}, follow=True)
    assert kept.redirect_chain == [(page, 302)]
    assert "Add to Home Screen" in kept.text
    assert keep not in kept.text

    next_week(night)
    Device.objects.filter(table=1).update(heard_at=timezone.now() - timedelta(days=7))
    assert "so it needs no code" in desk.get(page).text
    opened = tablet.get("/")
    assert opened.url == "/table/1/"
    assert opened.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == settings.SESSION_COOKIE_AGE
    assert settings.SESSION_COOKIE_NAME not in tablet.get("/").cookies
