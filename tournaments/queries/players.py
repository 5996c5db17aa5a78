"""Who is on the member list, and what an import would do to it."""

from itertools import islice

from django.db.models import QuerySet

from games.words import join
from tournaments.calc.names import Name, alike, fold, matches
from tournaments.calc.roster import Layout, Line, Preview, Sheet, compare, read_people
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
    players = {each.label: each for each in listed()}
    names = (Name(each.name, each.goes_by, each.label) for each in players.values())
    preview = compare(read_people(sheet, layout), names)
    for index, (row, person, _) in enumerate(preview.known):
        notes = []
        if player := players.get(preview.same.get(row, "")):
            if player.name != person.name:
                notes.append(f"You have them as {player.label}.")
            given = {"phone": person.phone, "email": person.email}
            if lacked := {k: text for k, text in given.items() if text and not getattr(player, k)}:
                preview.details[player.label] = lacked
                notes.append(f"Adds {join(lacked.values())}.")
        preview.known[index] = Line(row, person, " ".join(notes))
    return preview


def _reached_at(player: Player, typed: str) -> bool:
    if "@" in typed:
        return typed.casefold() in player.email.casefold()
    digits = _digits(typed)
    return len(digits) > 2 and digits in _digits(player.phone)


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
