"""Who is on the member list, and who among them may be a given person."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from django.db.models import Q, QuerySet

from tournaments.calc.matching import (
    Directory,
    Fit,
    Search,
    Verdict,
    compare,
    number_key,
    profile_of,
)
from tournaments.calc.person import Member, Person
from tournaments.models import Club, DifferentPeople, FormerDetails, Game, GameStatus, Player

_MOST_PAIRS = 10


class Lookalike(NamedTuple):
    member: Member
    verdict: Verdict
    why: str


class Pair(NamedTuple):
    one: Member
    other: Member
    why: str


def listed() -> QuerySet[Player]:
    return Player.objects.filter(erased=False)


def members(players: QuerySet[Player] | None = None) -> list[Member]:
    """By name, and the retired last. Sorted here, as PostgreSQL's order depends on its language."""
    players = listed() if players is None else players
    former = defaultdict(list)
    for player, *details in FormerDetails.objects.values_list("player", *Person._fields):
        former[player].append(Person(*details))
    rows = players.values_list("id", "key", "label", "retired", *Person._fields)
    found = (Member._make((*row[:4], Person(*row[4:]), tuple(former[row[0]]))) for row in rows)
    return sorted(found, key=lambda each: (each.retired, each.key))


def search(typed: str) -> dict[Member, Fit]:
    """By a name, present or former, or by a number, phone or email. The closest come first."""
    wanted = Search(typed)
    fits = {
        each: max([wanted.fit(each.person, each.label), *map(wanted.fit, each.former)])
        for each in members()
    }
    return {each: fits[each] for each in sorted(fits, key=lambda m: -fits[m]) if fits[each]}


def lookalikes(person: Person) -> list[Lookalike]:
    """Those on the list who are or may be this person, the surest first."""
    profile = profile_of(person)
    found = (
        Lookalike(each, *max(compare(profile, profile_of(record)) for record in each.records))
        for each in members()
    )
    return sorted((each for each in found if each.verdict), key=lambda each: -each.verdict)


def likely_duplicates() -> list[Pair]:
    """A short list. More come up as these are settled."""
    return list(islice(_likely_duplicates(), _MOST_PAIRS))


def played_together(one: int, other: int) -> QuerySet[Game]:
    dealt = Game.objects.exclude(status=GameStatus.PROPOSED)
    return dealt.filter(sittings__visit__player=one).filter(sittings__visit__player=other)


def has_member_numbers() -> bool:
    return listed().exclude(member_number="").exists()


def uses_member_numbers() -> bool:
    return has_member_numbers() or Club.objects.filter(member_numbers=True).exists()


def holder_of(number: str) -> Player | None:
    """Whose card this is. Zeros at the start count only where they tell two cards apart."""
    numbered = ~Q(member_number="")
    held = [
        *listed().filter(numbered).values_list("pk", "member_number"),
        *FormerDetails.objects.filter(numbered).values_list("player", "member_number"),
    ]
    key = number_key(number)
    near = [(pk, text) for pk, text in held if number_key(text).lstrip("0") == key.lstrip("0")]
    holders = {pk for pk, text in near if number_key(text) == key} or {pk for pk, _ in near}
    return Player.objects.get(pk=holders.pop()) if key and len(holders) == 1 else None


def _likely_duplicates() -> Iterator[Pair]:
    everyone = {each.id: each for each in members()}
    profiles = [(each.id, profile_of(r)) for each in everyone.values() for r in each.records]
    directory = Directory(profiles)
    settled = set(map(frozenset, DifferentPeople.objects.values_list("one", "other")))
    others = set(everyone)
    for one, profile in profiles:
        others.discard(one)
        for other, _, match in directory.find(profile, among=others):
            if (pair := frozenset((one, other))) not in settled:
                settled.add(pair)
                if not played_together(one, other).exists():
                    yield Pair(everyone[one], everyone[other], match.why)
