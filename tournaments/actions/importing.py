"""Adding those on a member list whom the club lacks, and any missing phones and emails."""

from collections.abc import Collection

from django.db import transaction

from tournaments.actions.lock import redraw_live_night
from tournaments.calc.names import fold
from tournaments.calc.roster import Layout, Preview, Sheet
from tournaments.models import Player
from tournaments.queries.players import preview_import


@transaction.atomic
def import_players(sheet: Sheet, layout: Layout, leave_out: Collection[int] = ()) -> Preview:
    """What was done. It compares afresh, so a second press of the button adds nobody."""
    redraw_live_night()
    preview = preview_import(sheet, layout)
    preview.new = [line for line in preview.new if line.row not in leave_out]
    people = (line.person for line in preview.new)
    players = [Player(**each._asdict(), label=each.label, key=fold(each.label)) for each in people]
    # A conflict is another desk adding the same person at this moment.
    Player.objects.bulk_create(players, batch_size=1000, ignore_conflicts=True)
    for label, details in preview.details.items():
        for detail, text in details.items():
            Player.objects.filter(key=fold(label), **{detail: ""}).update(**{detail: text})
    return preview
