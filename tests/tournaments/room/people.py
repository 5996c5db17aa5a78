"""An organizer and a host, who use only Cardnight's pages, tell the truth and keep its defaults."""

import re

from django.utils import timezone

from tests import cast
from tests.tablets import Outbox
from tests.tournaments.views.desk.forms import answer, asked_about, at, send
from tests.tournaments.views.desk.test_setup import as_shown
from tournaments.forms.posts import blank_post
from tournaments.models import Device
from tournaments.models.devices import SILENT_AFTER


class Organizer:
    def __init__(self, night, truth):
        self.night, self.truth, self.desk = night, truth, cast.paired()
        self.seen, self.asked = 0, 0

    def press(self, path, **fields):
        """Cardnight may ask about the tables, but only once, and not if a tablet can say."""
        fields |= {"seen": self.seen, "asked-seed": self.asked}
        page = self.desk.post(f"/tonight/{self.night.pk}/{path}", fields, follow=True)
        if tables := asked_about(page):
            assert not any(self.truth.tables[number].in_touch for number in tables)
            self.asked += len(tables)
            page = self._answer(page)
            assert not asked_about(page)
        return self._read(page)

    def tap(self, name, **fields):
        return self.press(f"seats/{cast.visit(self.night, name).pk}/", **fields)

    def undo(self, page):
        [address] = re.findall(r'action="(/undo/\d+/)"', page.text)
        assert (
            "is undone"
            in self._read(self.desk.post(address, {"seen": self.seen}, follow=True)).text
        )

    def enter(self, table, winners):
        page = self.desk.get(at(self.night, table) + "winners/")
        for name in winners:
            page = self._read(send(self.desk, page, winners=cast.visit(self.night, name).pk))
            assert f"is saved. {name} won" in page.text

    def set_coin(self, cents):
        form = self.desk.get(f"/tonight/{self.night.pk}/details/").context["form"]
        self.press("details/", **as_shown(form) | {"coin": f"{cents}c", "confirm": 1})

    def compare(self):
        """Takes the likeliest version of whatever a tablet and the desk have differently."""
        page = self.desk.get(f"/tonight/{self.night.pk}/play/")
        for address in set(re.findall(r"/tonight/\d+/conflicts/\d+/", page.text)):
            self._read(send(self.desk, self.desk.get(address)))

    def close(self):
        page = self._answer(self.desk.get(f"/tonight/{self.night.pk}/close/"))
        return "The night is closed." in page.text

    def _answer(self, page):
        positions = {number: self.truth.tables[number].position for number in asked_about(page)}
        return answer(self.desk, page, positions)

    def _read(self, page):
        self.seen = re.search(r'name="seen" value="(\d+)"', page.text)[1]
        return page


class Host:
    """Looks at the tablet only when there is something to record."""

    def __init__(self, night, table):
        self.night, self.table, self.tablet = night, table, cast.paired("table", table.number)

    def look(self):
        """Answers any question, and says whether the tablet has a game running."""
        screen = self.tablet.get(f"/table/{self.table.number}/").text
        if "been dealt?" in screen:
            self._post("dealt" if self.table.in_hand else "new-seats", game=self._game.game.key)
        return bool(self._game and not self._game.game.over)

    def start(self):
        if not self.look():
            self._post("start")

    def record(self, kind, name):
        replay = self._game
        self._post("record", kind=kind, players=cast.slots(replay, name), **blank_post(replay))
        assert len(self._game.steps) == len(replay.steps) + 1

    @property
    def _game(self):
        return cast.game(self.night, self.table.number)

    def _post(self, to, **fields):
        self.tablet.post(f"/table/{self.table.number}/{to}/", fields)


class HostWithoutWifi:
    """Carries on with the game and the players that the tablet last heard of."""

    def __init__(self, host):
        self.host, number = host, host.table.number
        self.running = host.look()
        self.outbox = Outbox(host.tablet.get(f"/table/{number}/").text)
        Device.objects.filter(table=number).update(heard_at=timezone.now() - SILENT_AFTER)

    def knows(self, players, buy_in):
        """Whether the tablet's next game would be the one that the table is about to deal."""
        data, game = self.outbox.data, self.outbox.game
        listed = {data["names"][str(each["visit"])]["first"] for each in game["seats"]}
        return (listed, game["rules"]["coin"] * 3) == (set(players), buy_in)

    def look(self):
        return self.running

    def start(self):
        if not self.running:
            self.outbox.start(self.outbox.game["first_dealer"]).game["final"] = False
        self.running = True

    def record(self, kind, name):
        self.outbox.tap("record", {"kind": kind, "players": self.outbox.slot(name)})
        self.running = kind != "winner"

    def get_back_in_touch(self):
        if self.outbox.sent["taps"]:
            assert self.host.tablet.post("/tablet/outbox/", self.outbox.fields)["Cardnight-Saved"]
        self.host.tablet.get(f"/table/{self.host.table.number}/")
        return self.host
