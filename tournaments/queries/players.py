"""Who is on the member list, and what an import would do to it."""

from tournaments.calc.names import Name
from tournaments.calc.roster import Layout, Preview, Sheet, compare, read_people
from tournaments.models import Player


def preview_import(sheet: Sheet, layout: Layout) -> Preview:
    players = Player.objects.filter(erased=False).values_list("name", "goes_by", "label")
    return compare(read_people(sheet, layout), map(Name._make, players))
