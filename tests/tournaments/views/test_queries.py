"""No screen asks the database more as the club, the room, the table or the game grows."""

import re
from contextlib import contextmanager
from datetime import timedelta
from html import unescape
from urllib.parse import urljoin

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.entries import Winner
from games.pass_the_trash import Low
from tests import cast
from tests.hall import HTMX, next_post
from tests.routes import routes
from tournaments.actions.demo import invent_club
from tournaments.actions.games import start_game
from tournaments.actions.money import give_award
from tournaments.actions.rounds import add_entries
from tournaments.models import Device, Night, Season, Visit

SMALL = {"players": 12, "past_nights": 1, "rounds": 2}  # two tables of 6
LARGE = {"players": 32, "past_nights": 3, "rounds": 7}  # four tables of 8
SHEETS = {
    "print-club": "sign-in-sheet tiles score-sheet winners-sheet rule-card kit",
    "print-night": "sign-in-sheet tiles table-cards seats-by-name seats-by-table score-sheets "
    "winners-sheets kit standings payout-sheet certificate",
    "export": "players standings payouts attendance",
}


@contextmanager
def club_of(players, past_nights, rounds):
    """Tonight, with so many rounds played at table 1 and game 3 under way at table 2."""
    with transaction.atomic():
        size = {"players": players, "past_nights": past_nights}
        invent_club(**size, seed=1, game="pass-the-trash", progress=lambda *_: None)
        night = Night.objects.get(live=True)
        add_entries(cast.game(night).game, *(Low((str(2 + n),)) for n in range(rounds)))
        add_entries(cast.game(night, 2).game, Winner((cast.game(night, 2).state.still_in[0],)))
        add_entries(start_game(cast.table(night, 2)).game, Low(("1",)))
        Visit.objects.create(night=night, player=cast.player(0), presence="home")
        for visit in night.visits.filter(seat=1):
            give_award(night, f"Door prize {visit.pk}", visit)
        yield night
        transaction.set_rollback(True)


def paths(night):
    """Every address, by name, filled in for tonight's table 1 and its first player."""
    visit, key = night.visits.get(table__number=1, seat=1), cast.game(night).game.key
    ids = {"night_id": night.pk, "visit_id": visit.pk, "player_id": visit.player_id}
    ids |= {"season_id": Season.objects.first().pk, "device_id": Device.objects.first().pk}
    for route in routes():
        if not route.name.startswith(("download-backup", "pair")):
            for sheet in SHEETS.get(route.name, "").split() or [""]:
                parts = {"key": key, "sheet": sheet, "name": sheet}
                parts |= {"kind": "csv"} if route.name == "export" else {}
                if route.name == "take-back-check-in":  # someone whom no game depends on
                    parts["visit_id"] = cast.visit(night, "Ada").pk
                yield f"{route.name} {sheet}".strip(), route.path(**ids | parts)


def counted(send, *arguments, **options):
    """The answer to a request, and the number of queries that it took."""
    with CaptureQueriesContext(connection) as asked:
        return send(*arguments, **options), len(asked)


def queries_by_screen(size):
    with club_of(**size) as night:
        desk = cast.paired()
        answers = {name: counted(desk.get, path) for name, path in paths(night)}
        to, fields = next_post(desk.get("/table/1/").text)
        answers["record"] = counted(desk.post, f"/table/1/{to}", fields, headers=HTMX)
        Night.objects.filter(pk=night.pk).update(date=night.date - timedelta(1))
        answers["open-night"] = counted(desk.get, "/tonight/open/")
    return {name: count for name, (answer, count) in answers.items() if answer.status_code == 200}


def test_every_screen_asks_as_much_of_a_large_club_as_of_a_small_one(db, data_folder):
    small = queries_by_screen(SMALL)
    assert {"table", "record", "board", "play", "check-in", "seats", "pay-out"} <= set(small)
    assert {"open-night", "player", "export payouts", "print-night standings"} <= set(small)
    assert queries_by_screen(LARGE) == small


def test_a_poll_that_finds_nothing_new_takes_at_most_five_queries(db, data_folder):
    counts = {}
    with club_of(**SMALL) as night:
        desk = cast.paired()
        for name, path in paths(night):
            if name.startswith(("print-", "export")):
                continue
            for poll in re.findall(r'="([^"]*\?since=[^"]*)"', desk.get(path).text):
                answer, count = counted(desk.get, urljoin(path, unescape(poll)), headers=HTMX)
                assert answer.status_code == 204, name
                counts[answer.resolver_match.url_name] = count
        since = {"since": desk.get("/table/1/").context["stamp"]}
        counts["table"] = counted(desk.get, "/table/1/", since, headers=HTMX)[1]
    assert {"table", "board", "play", "check-in", "pay-out", "calls"} <= set(counts)
    assert {name: count for name, count in counts.items() if count > 5} == {}
