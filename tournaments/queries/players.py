"""Who is on the member list, and what an import would do to it."""

from itertools import islice

from django.db.models import QuerySet

from tournaments.calc.names import Name, alike, fold, matches
from tournaments.calc.roster import Layout, Preview, Sheet, compare, read_people
from tournaments.models import Player

_MOST_ALIKE = 12


def listed() -> QuerySet[Player]:
    return Player.objects.filter(erased=False)


def search(typed: str) -> list[Player]:
    """By any part of a name, phone number or email address. The retired are found too."""
    return [each for each in listed() if matches(typed, each.key) or _reached_at(each, typed)]


def namesakes(name: str) -> list[Player]:
    named = listed().filter(key__startswith=fold(name))
    return [each for each in named if fold(each.name) == fold(name)]


def lookalikes(player: Player) -> list[Player]:
    others = listed().exclude(pk=player.pk)
    return list(islice((each for each in others if alike(player.name, each.name)), _MOST_ALIKE))


def preview_import(sheet: Sheet, layout: Layout) -> Preview:
    players = listed().values_list("name", "goes_by", "label")
    return compare(read_people(sheet, layout), map(Name._make, players))


def _reached_at(player: Player, typed: str) -> bool:
    if "@" in typed:
        return typed.casefold() in player.email.casefold()
    digits = _digits(typed)
    return len(digits) > 2 and digits in _digits(player.phone)


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
