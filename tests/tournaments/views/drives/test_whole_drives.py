"""Whole nights through the desk's pages, against a calculation made here with pencil arithmetic."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from tests import cast, drives, groups
from tests.pdfs import text_of
from tests.tournaments.views.desk.forms import faults
from tests.tournaments.views.drives.desk import change, grid, save, scores, words
from tournaments.actions.players import set_seating
from tournaments.models import Group
from tournaments.queries.archive import night_json

PRIZES = {"door_fee": 300, "prize_amounts": [2000, 1200, 800], "count_prize": 500}


@pytest.fixture
def euchre(desk):
    """A group added to a Pass the Trash club, whose seasons and money must stay as they are."""
    groups.thursdays()
    set_seating(cast.player(1), cast.group(), fixed=(2, 3))
    assert "Tuesday Euchre is added." in words(groups.add(desk))
    thursday, added = Group.objects.all()
    before = groups.all_about(thursday)
    assert [each["visits"][0]["net"] for each in before["nights"]] == [60, 60]
    yield added
    assert groups.all_about(thursday) == before


def after_winners_up(tables, won, fixed):
    """Who should be at each table next, before byes. Names are in seat order."""
    after = defaultdict(set)
    for table, names in tables.items():
        going, staying = (names[0::2], names[1::2])[:: 1 if won[table] == 1 else -1]
        if fixed in going:
            going = [staying[0] if name == fixed else name for name in going]
        after[table] |= set(names) - set(going)
        after[table % len(tables) + 1] |= set(going)
    return after


def test_23_play_eight_games_with_a_fixed_seat_a_latecomer_and_a_correction(desk, euchre):
    set_seating(cast.player(0), euchre, fixed=(2, 3))
    night = drives.checked_in(22, stakes=PRIZES | {"lowest_prize": 200, "best_game_prize": 300})
    door = f"/tonight/{night.pk}/check-in/"
    assert "That makes 5 tables, with 2 sitting out each game in turn." in words(desk.get(door))
    desk.post(f"/tonight/{night.pk}/start/")

    random, expected = Random(3), None
    points, wins, loners, byes = defaultdict(list), Counter(), Counter(), Counter()
    for number in range(1, 9):
        tables = {table: drives.names_at(night, number, table) for table in range(1, 6)}
        seated = {name for names in tables.values() for name in names}
        out = set(cast.FIRST_NAMES.split()[: 23 if number > 3 else 22]) - seated
        byes.update(out)
        assert tables[2][2] == "Ada"
        for table in expected or ():
            assert expected[table] - out <= set(tables[table])
        if number == 3:
            change(desk, door, {"player": cast.player(22).pk}, game=3)

        typed, won = {}, {}
        for table, names in tables.items():
            figures = random.sample(range(2, 15), 2)
            won[table] = 1 + (figures[1] > figures[0])
            typed |= scores(table, *figures)
            if (number, table) == (2, 4):  # the slip is misread, and put right in game 5
                mended, figures = figures[::-1], figures[::-1]
            for seat, name in enumerate(names):
                points[name].append(figures[seat % 2])
                wins[name] += figures[seat % 2] == max(figures)
                if random.random() < 0.15:
                    typed[f"table-{table}-count-{seat + 1}"] = 1
                    loners[name] += 1
        if number == 5:
            save(desk, grid(desk, night, 2), scores(4, *mended))
        page = save(desk, desk.get(f"/tonight/{night.pk}/play/"), typed)
        assert f"All the scores for game {number} are saved." in words(page)
        expected = after_winners_up(tables, won, "Ada")

    assert "Ada" not in byes
    assert max(byes.values()) == 1
    scale = {name: Fraction(len(got) + byes[name], len(got)) for name, got in points.items()}
    totals = {name: sum(got) * scale[name] for name, got in points.items()}
    order = sorted(totals, key=lambda name: (-totals[name], -wins[name] * scale[name]))
    prizes = Counter(dict(zip(order, [2000, 1200, 800], strict=False)))
    best = {name: max(got) for name, got in points.items()}
    whole_night = {name: -total for name, total in totals.items() if name != "Win"}
    for cents, figures in ((500, loners), (300, best), (200, whole_night)):
        level = [n for n in cast.FIRST_NAMES.split() if figures.get(n) == max(figures.values())]
        each, odd = divmod(cents, len(level))
        prizes.update({name: each + (index < odd) for index, name in enumerate(level)})

    desk.post(f"/tonight/{night.pk}/close/")
    exported = night_json(euchre.nights.get())
    visits = {each["label"].split()[0]: each for each in exported["visits"]}
    assert {n: v["points"] for n, v in visits.items()} == {
        name: float(round(total, 4)) for name, total in totals.items()
    }
    assert {n: v["byes"] for n, v in visits.items() if v["byes"]} == byes
    assert {n: v["prize"] for n, v in visits.items() if v["prize"]} == prizes
    assert (exported["centre"], len(exported["games"])) == (23 * 300 - 5000, 40)
    assert faults() == []
    sheet = text_of(desk.get(f"/print/{night.pk}/payout-sheet.pdf").content)
    assert "Money in equals money out: $69.00." in sheet


def test_a_whist_drive_from_totals_alone(desk, euchre):
    stakes = {"door_fee": 250, "prize_shares": [60, 40], "lowest_prize": 100, "best_game_prize": 99}
    night = drives.playing(8, "whist", stakes=stakes, scoring="totals")
    page = desk.get(f"/tonight/{night.pk}/play/", follow=True)
    assert "8 cards to come." in words(page)
    fields = [f"card_total-{visit.pk}" for visit in night.visits.order_by("pk")]

    page = save(
        desk, page, dict(zip(fields, [170, 163, 163, 1550, "15o", 150, 149, 147], strict=True))
    )
    assert "The total for Eli Example must be a whole number" in words(page)
    assert night.visits.exclude(card_total=None).count() == 7
    page = save(desk, page, {fields[4]: 151})
    assert "Dot Example This is far from the rest." in words(page)
    assert "The cards add up to 2,643, but all 24 games should come to 1,248." in words(page)
    page = save(desk, page, {fields[3]: 155})
    assert "The cards add up to 1,248, as they should." in words(page)

    desk.post(f"/tonight/{night.pk}/close/")
    visits = night_json(euchre.nights.get())["visits"]
    assert [each["place"] for each in visits] == [1, 2, 2, 4, 5, 6, 7, 8]
    assert [each["prize"] for each in visits] == [1140, 380, 380, 0, 0, 0, 0, 100]
    assert "Ada Example took 1st place with 170 points." in words(desk.get("/reports/newsletter/"))
    assert faults() == []
