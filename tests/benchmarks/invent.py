"""Invent one club in the database that the environment names, and print its devices' links."""

import json
import sys

import django

django.setup()

from django.core.management.color import no_style  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.db.models import F, Max, Value  # noqa: E402
from django.db.models.functions import Concat  # noqa: E402

from cardnight.database import upgrade  # noqa: E402
from games.catalogue import USUAL  # noqa: E402
from games.pass_the_trash import Low  # noqa: E402
from tournaments.actions.demo import WEEK, invent_club  # noqa: E402
from tournaments.actions.rounds import add_entries  # noqa: E402
from tournaments.models import Game, LogLine, Night, Player, Sitting, Table, Visit  # noqa: E402

PLAYED = 10  # nights. Playing ten years of them takes minutes, so the rest are copies.
WAY_TO_THE_NIGHT = {
    Night: "",
    Table: "night__",
    Visit: "night__",
    Game: "table__night__",
    Sitting: "visit__night__",
    LogLine: "game__table__night__",
}


def invent(players, nights=0, members=0, rounds=0):
    """`rounds` are recorded in table 1's game, in which everyone keeps holding a King."""
    upgrade()
    links = invent_club(
        players=players,
        past_nights=min(nights, PLAYED),
        seed=1,
        game=USUAL,
        progress=lambda *_: None,
    )
    if nights > PLAYED:
        copy_past_nights(nights // PLAYED - 1)
    names = (f"Member {number:05}" for number in range(Player.objects.count(), members))
    Player.objects.bulk_create(Player(name=name, label=name, key=name.lower()) for name in names)
    if rounds:
        game = Game.objects.filter(table__night__live=True, table__number=1).last()
        add_entries(game, *[Low(())] * rounds)
    if connection.vendor == "postgresql":  # as its autovacuum would have, over the years
        connection.cursor().execute("VACUUM ANALYZE")
    return {label: invitation.path for label, invitation in links}


@transaction.atomic
def copy_past_nights(copies):
    highest = {model: model.objects.aggregate(pk=Max("pk"))["pk"] for model in WAY_TO_THE_NIGHT}
    dates = dict(Night.objects.filter(live=False).values_list("pk", "date"))
    with connection.cursor() as cursor:
        for copy in range(1, copies + 1):
            shifts = {model: pk * copy for model, pk in highest.items()}
            for model, way in WAY_TO_THE_NIGHT.items():
                rows = model.objects.filter(**{f"{way}pk__in": list(dates)}).order_by("pk")
                cursor.execute(*insert_again(rows, shifts))
            for pk, date in dates.items():
                Night.objects.filter(pk=pk + shifts[Night]).update(date=date - WEEK * PLAYED * copy)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(highest)):
            cursor.execute(statement)


def insert_again(rows, shifts):
    """The SQL that copies these rows, with each model's ids moved up by its shift."""

    def copied(field):
        if shift := shifts.get(rows.model if field.primary_key else field.related_model):
            return F(field.attname) + shift
        if field.unique:
            return Concat(field.attname, Value(str(shifts[Night])))
        return F(field.attname)

    meta, quote = rows.model._meta, connection.ops.quote_name
    select, values = rows.values_list(*map(copied, meta.concrete_fields)).query.sql_with_params()
    columns = ", ".join(quote(field.column) for field in meta.concrete_fields)
    return f"INSERT INTO {quote(meta.db_table)} ({columns}) {select}", values


print(json.dumps(invent(**json.loads(sys.argv[1]))))
