"""A season's screens and spreadsheets, against totals worked out from its plan alone."""

import csv
from collections import Counter
from fractions import Fraction

import pytest

from tests import cast
from tests.pages import rows, words
from tests.tournaments.twelve_nights import DAYS, NAMES, plan, play
from tournaments.models import Group, Player, Season

SEASON = plan()


def games_on(days):
    return [game for day in days for table in SEASON[day] for game in table]


def tally(name, days):
    sums = Counter()
    for how, order in games_on(days):
        if name in order:
            others, won = len(order) - 1, order[0] == name
            tied = how == "paper" and not won  # a paper sheet tells only who won
            sums.update(games=1, faced=others, wins=won, comebacks=won and how == "comeback")
            sums["beaten"] += Fraction(others - 1, 2) if tied else others - order.index(name)
            sums["net"] += 30 * len(order) * won - 30
    return sums


def merit(name, days):
    sums = tally(name, days)
    return sums["wins"], Fraction(sums["beaten"], sums["faced"])


def came(name, days):
    return [day for day in days if tally(name, [day])]


def counted(name, days, best):
    ranked = sorted(
        came(name, days), key=lambda day: (*merit(name, [day]), tally(name, [day])["faced"])
    )
    return ranked[-best:] if best else ranked


def place_on(day, name):
    """A night with games both from paper and from tablets goes by wins alone."""
    figures = 1 if len({how == "paper" for how, _ in games_on([day])}) > 1 else 2
    merits = {each: merit(each, [day])[:figures] for each in NAMES if came(each, [day])}
    return 1 + sum(other > merits[name] for other in merits.values())


def places(days, best):
    merits = {name: merit(name, counted(name, days, best)) for name in NAMES if came(name, days)}
    return {name: 1 + sum(m > own for m in merits.values()) for name, own in merits.items()}


def percent(own, merits):
    """With a decimal if someone who isn't level would look it."""
    looks = [(wins, round(share * 100)) for wins, share in (own, *merits)]
    return f"{float(own[1] * 100):.1f}%" if looks.count(looks[0]) > 2 else f"{looks[0][1]}%"


def standings(days, best=None):
    replay, before, table = places(days, best), places(days[:-1], best), []
    merits = {merit(name, counted(name, days, best)) for name in replay}
    for name in sorted(replay, key=lambda name: (replay[name], name)):
        nights, moved = counted(name, days, best), before.get(name, replay[name]) - replay[name]
        change = f"Up {moved}" if moved > 0 else f"Down {-moved}" if moved else "Same"
        wins, share = merit(name, nights)
        figures = [
            replay[name],
            name,
            wins,
            percent((wins, share), merits),
            tally(name, nights)["games"],
        ]
        figures += [len(came(name, days)), change if name in before else "New"]
        table.append(list(map(str, figures)))
    return table


def dollars(cents):
    return f"${abs(cents) // 100}.{abs(cents) % 100:02}"


@pytest.fixture
def desk(desk):
    Group.objects.update(tie_break=True)
    play(SEASON)
    Season.objects.create(group=cast.group(), name="Winter", first_day=DAYS[0], last_day=DAYS[-1])
    return desk


def test_standings_for_the_season_its_best_nights_and_any_dates(desk):
    assert rows(desk.get("/seasons/"))[1:] == standings(DAYS)
    assert rows(desk.get("/seasons/?season=all"))[1:] == standings(DAYS)
    assert rows(desk.get("/seasons/?best_nights=5"))[1:] == standings(DAYS, best=5)
    for days in (DAYS[:2], DAYS[3:9], DAYS[10:]):
        page = desk.get("/seasons/", {"first_day": days[0], "last_day": days[-1]})
        assert rows(page)[1:] == standings(days)
    assert rows(desk.get("/seasons/?game=pass-the-trash"))[1:] == standings(DAYS)
    assert rows(desk.get("/seasons/?game=rummy")) == []


def test_reports_for_the_office_and_the_treasurer(desk):
    def headcount(days):
        visits = [len(came(name, days)) for name in NAMES]
        return [str(len(days)), str(sum(visits)), str(sum(map(bool, visits)))]

    def totals(days):
        pots = dollars(sum(30 * len(order) for _, order in games_on(days)))
        return [headcount(days)[1], str(len(games_on(days))), pots, pots]

    assert rows(desk.get("/reports/"))[1:] == [
        ["April 2025", *headcount(DAYS[11:])],
        ["March 2025", *headcount(DAYS[7:11])],
        ["February 2025", *headcount(DAYS[3:7])],
        ["January 2025", *headcount(DAYS[:3])],
        ["In all", *headcount(DAYS)],
    ]
    shown = [row[1:] for row in rows(desk.get("/reports/nights/"))[1:]]
    assert shown == [*(totals([day]) for day in DAYS[::-1]), totals(DAYS)]


def test_each_players_page_and_payouts(desk):
    sheet = desk.get("/reports/spreadsheets/payouts.csv").content.decode("utf-8-sig")
    payouts = list(csv.DictReader(sheet.splitlines()))
    for player in Player.objects.all():
        name, page = player.name, desk.get(f"/players/{player.pk}/")
        sums, nights = tally(name, DAYS), came(name, DAYS)
        sign = "+" if sums["net"] > 0 else "−" if sums["net"] else ""
        assert (
            f"Nights {len(nights)} Games {sums['games']} Wins {sums['wins']} "
            f"Wins while on Welfare {sums['comebacks']} "
            f"Opponents beaten {round(merit(name, DAYS)[1] * 100)}% "
            f"Net money {sign}{dollars(sums['net'])}"
        ) in words(page.text)
        best = max(nights, key=lambda day: (merit(name, [day]), day))
        place = {night: place for night, _, place in rows(page)}[f"{best:%B} {best.day}, 2025"]
        assert int(place.split()[0][:-2]) == place_on(best, name)
        assert words(page.text).count("Away") == 12 - len(nights)
        nets = {row["Night"]: Fraction(row["Net"]) for row in payouts if row["Player"] == name}
        assert nets == {str(day): Fraction(tally(name, [day])["net"], 100) for day in nights}
