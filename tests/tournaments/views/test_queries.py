"""Each screen's number of queries, the same for a bigger room and a longer history."""

import re
from datetime import timedelta
from html import unescape
from urllib.parse import urljoin

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.entries import Winner
from games.pass_the_trash import Low
from tests import cast
from tests.routes import routes
from tournaments.actions.demo import invent_club
from tournaments.actions.rounds import add_entries
from tournaments.models import Device, Night, Season

QUERIES = {
    "add-player": 2,
    "add-season": 3,
    "awards": 5,
    "backups": 2,
    "board": 10,
    "calls": 4,
    "cancel-game": 6,
    "change-step": 6,
    "check-in": 15,
    "choose-backup": 2,
    "choose-game": 7,
    "close-night": 15,
    "club-settings": 2,
    "connect": 10,
    "connect-board": 8,
    "desk-table": 6,
    "devices": 5,
    "draw-again": 9,
    "edit-player": 3,
    "edit-season": 3,
    "entry": 6,
    "erase-player": 8,
    "even-out": 13,
    "export attendance": 4,
    "export payouts": 8,
    "export players": 4,
    "export standings": 7,
    "fill-table": 7,
    "final": 20,
    "help": 2,
    "history": 6,
    "house-rules": 2,
    "import-players": 2,
    "insert-step": 6,
    "merge-player": 5,
    "money-settings": 2,
    "more": 6,
    "newsletter": 16,
    "night-totals": 13,
    "not-playing": 6,
    "open-backup": 2,
    "open-night": 6,
    "paper-night": 2,
    "paper-rounds": 6,
    "past-nights": 8,
    "pay-out": 12,
    "plan": 2,
    "play": 16,
    "player": 25,
    "player-seating": 4,
    "players": 5,
    "practice": 2,
    "practice-invite": 7,
    "print": 7,
    "print-attendance": 5,
    "print-club rule-card": 2,
    "print-club score-sheet": 2,
    "print-club sign-in-sheet": 3,
    "print-club tiles": 2,
    "print-club winners-sheet": 2,
    "print-night certificate": 8,
    "print-night payout-sheet": 12,
    "print-night score-sheets": 5,
    "print-night seats-by-name": 4,
    "print-night seats-by-table": 4,
    "print-night sign-in-sheet": 4,
    "print-night standings": 10,
    "print-night table-cards": 5,
    "print-night tiles": 4,
    "print-night winners-sheets": 5,
    "print-night-totals": 13,
    "print-score-sheet": 5,
    "print-season": 7,
    "print-season-certificate": 7,
    "referee": 6,
    "remove-night": 6,
    "remove-step": 7,
    "replace-player": 5,
    "reports": 5,
    "score-sheet": 6,
    "season-dates": 3,
    "seasons": 7,
    "seat": 11,
    "seat-order": 6,
    "seats": 15,
    "settle-up": 10,
    "spreadsheets": 3,
    "table": 6,
    "table-game": 4,
    "table-rules": 6,
    "type-code": 2,
    "winners": 6,
}
SHEETS = {
    "print-club": "sign-in-sheet tiles score-sheet winners-sheet rule-card",
    "print-night": "sign-in-sheet tiles table-cards seats-by-name seats-by-table score-sheets "
    "winners-sheets standings payout-sheet certificate",
    "export": "players standings payouts attendance",
}


def paths(night):
    """Every address, by name, filled in for tonight's table 1 and its first player."""
    game = add_entries(cast.game(night).game, Low(("2",)), Low(("3",))).game
    add_entries(cast.game(night, 2).game, Winner((cast.game(night, 2).state.still_in[0],)))
    visit = night.visits.get(table__number=1, seat=1)
    ids = {"night_id": night.pk, "visit_id": visit.pk, "player_id": visit.player_id}
    ids |= {"season_id": Season.objects.first().pk, "device_id": Device.objects.first().pk}
    for route in routes():
        for sheet in SHEETS.get(route.name, "").split() or [""]:
            parts = {"key": game.key, "sheet": sheet, "name": sheet}
            parts |= {"kind": "csv"} if route.name == "export" else {}
            yield f"{route.name} {sheet}".strip(), route.path(**ids, **parts)
    Night.objects.filter(pk=night.pk).update(date=night.date - timedelta(1))
    yield "open-night", "/tonight/open/"


@pytest.mark.parametrize(("players", "past_nights"), [(16, 1), (40, 3)])
def test_every_screen_asks_what_is_pinned(db, data_folder, players, past_nights):
    size = {"players": players, "past_nights": past_nights}
    invent_club(**size, seed=1, game="pass-the-trash", progress=lambda *_: None)
    desk, counts = cast.paired(), {}
    for name, path in paths(Night.objects.get(live=True)):
        if not name.startswith(("download-backup", "pair")) and desk.get(path).status_code == 200:
            with CaptureQueriesContext(connection) as asked:
                desk.get(path)
            counts.setdefault(name, len(asked))
    assert counts == QUERIES


def test_a_poll_that_finds_nothing_new_takes_at_most_three_queries(db, data_folder):
    invent_club(players=16, past_nights=1, seed=1, game="pass-the-trash", progress=lambda *_: None)
    desk, counts = cast.paired(), {}
    for name, path in paths(Night.objects.get(live=True)):
        if name in QUERIES and not name.startswith(("print-", "export", "open-night")):
            for poll in re.findall(r'hx-get="([^"]*since=[^"]*)"', desk.get(path).text):
                with CaptureQueriesContext(connection) as asked:
                    answer = desk.get(urljoin(path, unescape(poll)), headers={"HX-Request": "true"})
                assert answer.status_code == 204, name
                counts[answer.resolver_match.url_name] = len(asked)
    assert {"table", "board", "play", "check-in", "pay-out", "calls"} <= set(counts)
    assert {name: asked for name, asked in counts.items() if asked > 3} == {}
