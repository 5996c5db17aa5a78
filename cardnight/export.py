"""`cardnight export`, written a night at a time so that ten years need no more memory than one."""

import json
import os
import sys

from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection

from cardnight.progress import counting
from games.refusal import Refusal
from tournaments.backups.rows import snapshot
from tournaments.models import Club, Night
from tournaments.queries import archive


def export_club() -> int:
    club = Club.objects.first()
    if club is None:
        raise Refusal("The club hasn't been set up yet, so there is nothing to export.")
    try:
        _write(club)
    except BrokenPipeError:  # whatever was reading, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _write(club: Club) -> None:
    head = archive.FORMAT | archive.club_json(club) | {"seasons": archive.seasons_json()}
    print(_json(head).removesuffix("}") + ',\n"nights": [', end="")
    comma = ""
    for pk in counting(list(Night.objects.reverse().values_list("pk", flat=True)), "Night"):
        with snapshot(connection):  # just for the reading, since tablets wait meanwhile
            found = [archive.night_json(night) for night in Night.objects.filter(pk=pk)]
        for night in found:
            print(comma, _json(night), sep="\n", end="")
            comma = ","
    print(f'\n],\n"payments": {_json(archive.payments_json())},')
    # Last, so that it includes anyone who was added while the nights were being written.
    print(f'"players": {_json(archive.players_json())}}}')


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)
