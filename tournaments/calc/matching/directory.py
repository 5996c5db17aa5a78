"""Finding someone among thousands, by comparing them only with those filed near them."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterable, Iterator, KeysView
from functools import cached_property
from itertools import chain, islice, product
from typing import Generic, NamedTuple, TypeVar

from tournaments.calc.matching.profile import Profile
from tournaments.calc.matching.verdict import Match, Verdict, compare, parts_of
from tournaments.calc.matching.words import Vocabulary

K = TypeVar("K", bound=Hashable)

_MOST_CONSIDERED, _MOST_COMPARED = 200, 20  # for each person, the likeliest first


class Found(NamedTuple, Generic[K]):
    key: K
    profile: Profile
    match: Match


class Directory(Generic[K]):
    """A key may come with several profiles, as someone who has had two names does."""

    def __init__(self, entries: Iterable[tuple[K, Profile]]) -> None:
        self._entries = list(entries)
        self._by_mark: dict[Hashable, list[int]] = defaultdict(list)
        for index, (_, profile) in enumerate(self._entries):
            for mark in _marks(profile):
                self._by_mark[mark].append(index)

    def find(self, profile: Profile, among: Container[K] | None = None) -> list[Found[K]]:
        """Those who are or may be this person: each one's best match, and the surest first."""
        return self._matches(
            profile, chain(self._marked(profile), self._names.near(profile)), among
        )

    def find_same(self, profile: Profile, among: Container[K] | None = None) -> list[Found[K]]:
        """Only those who surely are, which is quicker."""
        found = self._matches(profile, self._marked(profile), among)
        return [each for each in found if each.match.verdict == Verdict.SAME]

    @cached_property
    def _names(self) -> "_Names":
        return _Names([profile for _, profile in self._entries])

    def _marked(self, profile: Profile) -> Iterator[int]:
        return (index for mark in _marks(profile) for index in self._by_mark.get(mark, ()))

    def _matches(
        self, profile: Profile, indexes: Iterable[int], among: Container[K] | None
    ) -> list[Found[K]]:
        near = (self._entries[each] for each in dict.fromkeys(islice(indexes, _MOST_CONSIDERED)))
        wanted = islice(
            (each for each in near if among is None or each[0] in among), _MOST_COMPARED
        )
        found = [Found(key, other, compare(profile, other)) for key, other in wanted]
        best: dict[K, Found[K]] = {}
        for each in sorted(found, key=lambda each: _sureness(profile, each), reverse=True):
            if each.match.verdict != Verdict.DIFFERENT:
                best.setdefault(each.key, each)
        return list(best.values())


class _Names:
    """Where in a list of profiles the names are that are a little unlike a given one."""

    def __init__(self, profiles: list[Profile]) -> None:
        self._by_letters: dict[str, list[int]] = defaultdict(list)
        self._by_part: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, dict[str, list[int]]] = defaultdict(dict)
        for index, profile in enumerate(profiles):
            self._by_letters[profile.letters].append(index)
            for part in parts_of(profile):
                self._by_part[part].append(index)
            for surname, given in product(_surnames(profile), profile.givens):
                self._by_name[surname].setdefault(given, []).append(index)
        self._surnames = Vocabulary(self._by_name)
        self._givens = Vocabulary(word for each in profiles for word in sorted(each.givens))

    def near(self, profile: Profile) -> Iterator[int]:
        givens, surnames = sorted(profile.givens), _surnames(profile)
        yield from self._by_part.get(profile.letters, ())
        for part in [*givens, *surnames] if surnames else self._givens.near(profile.letters):
            yield from self._by_letters.get(part, ())
        for surname, given in product(surnames, givens):
            yield from self._named(self._givens.near(given), self._surnames.near(surname))
            if surname in self._givens or given in self._by_name:  # the other way round
                yield from self._named(self._givens.near(surname), self._surnames.near(given))

    def _named(self, givens: KeysView[str], surnames: Iterable[str]) -> Iterator[int]:
        for surname in surnames:
            family = self._by_name[surname]
            if not givens.isdisjoint(family.keys()):
                for given in sorted(family.keys() & givens):
                    yield from family[given]


def _marks(profile: Profile) -> list[Hashable]:
    """What is looked up as it stands."""
    marks: list[Hashable] = [("number", profile.number.lstrip("0"))] if profile.number else []
    contacts = [each for each in (profile.phone, profile.email) if each]
    marks += [(profile.letters, each) for each in contacts]
    marks.append(("letters", profile.letters))
    return marks + [("contact", each) for each in contacts]


def _surnames(profile: Profile) -> list[str]:
    return sorted(profile.surnames | {word for word in profile.middles if len(word) > 1})


def _sureness(profile: Profile, found: Found[K]) -> tuple[Verdict, bool, bool]:
    numbered = bool(profile.number) and profile.number == found.profile.number
    return found.match.verdict, numbered, bool(profile.shares_contact(found.profile))
