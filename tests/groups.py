"""A Pass the Trash club that gains a second group."""

from datetime import date

from tests import cast
from tests.pages import rows
from tournaments.actions import nights
from tournaments.actions.check_in import check_in
from tournaments.actions.groups import add_group, edit_group
from tournaments.models import Group, Night
from tournaments.queries.archive import club_json, night_json, payments_json

THURSDAYS = [date(2025, 3, 6), date(2025, 3, 13)]


def play(group, day, *players):
    """A closed night at one table, whose one game the first of these wins. Each is a number."""
    night = nights.open_night(group, tables=1, day=day)
    for seat, number in enumerate(players, 1):
        visit = check_in(night, cast.player(number))
        night.visits.filter(pk=visit.pk).update(table=cast.table(night), seat=seat)
    cast.win(nights.start_play(night), cast.FIRST_NAMES.split()[players[0]])
    return nights.close_night(night)


def thursdays():
    """Ada has won twice on chips, and nobody has settled: she collects 1.20, and the rest pay."""
    Group.objects.update(money="desk")
    cast.group().seasons.create(name="Spring", first_day=THURSDAYS[0], last_day=date(2099, 1, 1))
    for day in THURSDAYS:
        play(cast.group(), day, 0, 1, 2)


def two_groups(game="pass-the-trash", **settings):
    thursday = edit_group(cast.group(), "Thursday Cards", None)
    tuesday = add_group("Tuesday Cards", game, 1)
    Group.objects.filter(pk=tuesday.pk).update(**settings)
    return thursday, Group.objects.get(pk=tuesday.pk)


def add(desk, name="Tuesday Euchre", game="euchre", **fields):
    given = {"name": name, "game": game, "weekday": 1, "first_name": "Thursday Cards", **fields}
    return desk.post("/settings/groups/new/", given, follow=True)


def all_about(group):
    """Its settings, nights and cash as they are exported, and its reports as a desk sees them."""
    desk, exported = cast.paired(), club_json(group.club)["groups"]
    pages = ["/seasons/", "/seasons/dates/", "/reports/nights/", "/past-nights/"]
    sheets = ["standings", "payouts", "attendance", "months", "nights"]
    return {
        "settings": next(each for each in exported if each["name"] == group.name),
        "nights": list(map(night_json, Night.objects.filter(group=group))),
        "cash": [each for each in payments_json() if each["group"] == group.name],
        **{page: rows(desk.get(page, {"group": group.pk})) for page in pages},
        "spreadsheets": [desk.get(f"/reports/spreadsheets/{name}.csv").text for name in sheets],
    }
