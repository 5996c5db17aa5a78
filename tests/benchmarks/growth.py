"""How the time grows with years of history, with players, and with outsize jobs."""

import re
from functools import partial
from secrets import token_hex

from tests.benchmarks.clubs import TEN_YEARS
from tests.benchmarks.figures import Figure, medians
from tests.hall import next_post

SHEETS = "standings payout-sheet sign-in-sheet seats-by-name seats-by-table table-cards"
SHEETS += " score-sheets winners-sheets tiles certificate"
ALL_TIME = "/seasons/?season=all"


def screens(hall):
    paths = {name: f"{hall.tonight}{name}/" for name in ("check-in", "seats", "play", "pay-out")}
    desk = {name: partial(hall.desk.time, path) for name, path in paths.items()}
    tablet, board = hall.tablet(1), hall.board()
    return desk | {
        "table": partial(tablet.time, tablet.path),
        "board": partial(board.time, board.path),
        "record a round": hall.tablet(2).record,
    }


def pdfs(hall):
    night = hall.tonight.split("/")[2]
    tonights = {sheet: f"/print/{night}/{sheet}.pdf" for sheet in SHEETS.split()}
    reports = {"season-standings": "standings", "attendance": "attendance"}
    reports |= {"night-totals": "night-totals", "season-certificate": "certificate"}
    return tonights | {name: f"/print/season/{file}.pdf" for name, file in reports.items()}


def with_history(clubs):
    with clubs.serving(players=40) as new, clubs.serving(**TEN_YEARS) as old:
        young, aged = screens(new), screens(old)
        standings, tonight = medians(partial(old.desk.time, ALL_TIME), aged["pay-out"], times=7)
        for name in young:
            measured, baseline = medians(aged[name], young[name], times=50)
            yield Figure(f"Ten years / a new club: {name}", measured, 1.2, baseline)
    yield Figure("All-time standings / tonight's", standings, 20, tonight)


def with_players(clubs):
    with clubs.serving(players=40) as few, clubs.serving(players=400) as many:
        small, large = by_the_player(few), by_the_player(many)
        for name in small:
            measured, baseline = medians(large[name], small[name], times=3)
            yield Figure(f"400 players / 40: {name}", measured, 12, baseline)


def when_outsize(clubs):
    with (
        clubs.serving(players=4, members=500, rounds=200) as large,
        clubs.serving(players=4, members=10_000, rounds=800) as huge,
    ):
        short, long = previews(large), previews(huge)
        for name in short:
            measured, baseline = medians(long[name], short[name], times=7)
            yield Figure(f"800 rounds / 200: {name}", measured, 5, baseline)
        sheets = (partial(hall.desk.time, pdfs(hall)["sign-in-sheet"]) for hall in (huge, large))
        measured, baseline = medians(*sheets, times=2)
    yield Figure("10,000 members / 500: sign-in-sheet PDF", measured, 24, baseline)


def previews(hall):
    """Corrections to a game's first round. A winner put in there removes every later one."""
    fields = next_post(hall.tablet(1).page)[1]
    first_round = f"{hall.tonight}play/1/games/{fields['game']}/1/"

    def preview(verb, fields):
        assert b'name="confirm"' in hall.desk.ask("POST", first_round + verb, fields).body
        return hall.desk.milliseconds

    winner = {"kind": "winner", "players": fields["players"]}
    return {
        "preview removing a round": partial(preview, "remove/", {}),
        "preview a change that removes them all": partial(preview, "insert/", winner),
    }


def by_the_player(hall):
    return {
        **{f"{name} PDF": partial(hall.desk.time, path) for name, path in pdfs(hall).items()},
        "check someone in": partial(check_in, hall),
        "a new draw": partial(post_and_look, hall, "draw-again/", {}),
    }


def check_in(hall):
    """From the tap that seats a newcomer to the page that shows their tile."""
    name = {"name": f"Newcomer {token_hex(4)}", "add": 99}
    asking = hall.desk.ask("POST", hall.tonight + "check-in/", name).headers["Location"]
    took, player = hall.desk.milliseconds, re.search(r"player=(\d+)", asking)[1]
    if 'value="chairs"' in hall.desk.open(asking).page:
        return post_and_look(hall, "check-in/", {"player": player, "more": "chairs"})
    return took + hall.desk.milliseconds


def post_and_look(hall, path, fields):
    """The time from pressing a button to having the page that it leads to."""
    next_page = hall.desk.ask("POST", hall.tonight + path, fields).headers["Location"]
    return hall.desk.milliseconds + hall.desk.time(next_page)
