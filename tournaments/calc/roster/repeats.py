"""Those who are on one list twice, or may be."""

from collections import defaultdict

from tournaments.calc.matching import Directory, Profile, Verdict, compare, number_key, profile_of
from tournaments.calc.roster.people import ListLine, People

_MOST_LOOKED_OVER = 2000  # in a longer list, lookalikes are left to the list of likely duplicates
_SAME_NAME = "The same name is in row {row}."
_SAME_NUMBER = "The same member number is in row {row}."


def without_repeats(people: People) -> People:
    # Those who would be added come first, so that a hidden row never displaces one.
    lines = _without_shared_numbers(sorted(people.lines, key=lambda line: bool(line.held)))
    profiles = [profile_of(line.person) for line in lines]
    directory = Directory(enumerate(profiles))
    find = directory.find if len(lines) <= _MOST_LOOKED_OVER else directory.find_same
    kept: dict[int, ListLine] = {}
    skipped = list(people.skipped)
    for index, (line, profile) in enumerate(zip(lines, profiles, strict=True)):
        earlier = find(profile, among=kept)
        same = [each for each in earlier if each.match.verdict == Verdict.SAME]
        if twin := next((each for each in same if not _live_apart(profile, each.profile)), None):
            note = _SAME_NAME if twin.profile.letters == profile.letters else _SAME_NUMBER
            skipped.append(line._replace(note=note.format(row=kept[twin.key].row)))
        elif same:
            held = f"Row {kept[same[0].key].row} has the same name, with another phone or email."
            kept[index] = line._replace(held=line.held or held)
        elif earlier:
            like = kept[earlier[0].key]
            kept[index] = line._replace(like=f"This may be {like.person.label}, of row {like.row}.")
        else:
            kept[index] = line
    return People(sorted(kept.values(), key=_order), sorted(skipped, key=_order))


def _without_shared_numbers(lines: list[ListLine]) -> list[ListLine]:
    """A number that a household shares tells nobody apart."""
    holders = defaultdict(list)
    for index, line in enumerate(lines):
        if number := number_key(line.person.member_number):
            holders[number].append(index)
    for indexes in (each for each in holders.values() if len(each) > 1):
        first, *others = (_without_number(lines[index]) for index in indexes)
        strangers = [each for each in others if not _may_be(first, each)]
        for index in indexes if strangers else ():
            if lines[index].held or not strangers[0].held:
                lines[index] = _without_number(lines[index])
    return lines


def _without_number(line: ListLine) -> ListLine:
    note = f"Someone else on this list has number {line.person.member_number}, so it is left off."
    person = line.person._replace(member_number="")
    return line._replace(person=person, note=f"{line.note} {note}".strip())


def _may_be(one: ListLine, other: ListLine) -> bool:
    return compare(profile_of(one.person), profile_of(other.person)).verdict != Verdict.DIFFERENT


def _live_apart(one: Profile, other: Profile) -> bool:
    if (one.number and other.number) or one.shares_contact(other):
        return False
    return bool((one.phone and other.phone) or (one.email and other.email))


def _order(line: ListLine) -> tuple[int, int]:
    return line.row, line.place
