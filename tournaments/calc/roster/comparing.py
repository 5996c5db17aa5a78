"""Which of a list's people the club has already, which are new, and which must be asked about."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from games.words import join
from tournaments.calc.matching import Directory, Found, Profile, Verdict, compare, profile_of
from tournaments.calc.names import fold
from tournaments.calc.person import Member, Person
from tournaments.calc.roster.people import ListLine, People

_MOST_CHOICES = 4

Record = tuple[int, int]  # a member's id, and which of their records
Claim = tuple[int, str]  # a member's id, and the name under which a row has them


class Known(NamedTuple):
    line: ListLine
    member: Member | None  # None if it could be either of two namesakes
    lacking: dict[str, str]  # details that the list has and the member hasn't
    newer: dict[str, str]  # details that the club has never had for them, in place of others
    why: str = ""

    @property
    def remarks(self) -> str:
        line, member = self.line, self.member
        said = [line.held] if line.hidden else []
        if member is None:
            said.append("You have more than one player of this name.")
        elif member.label != line.person.label:
            said.append(f"You have them as {member.label}.")
            if line.person.member_number and not self.lacking:
                said.append(self.why)
        if member and member.retired:
            said.append("They are retired.")
        if self.lacking:
            said.append(f"Adds {join(self.lacking.values())}.")
        return " ".join(said)

    @property
    def offers(self) -> list[str]:
        held = self.member.person._asdict() if self.member else {}
        return [
            f"Use {text} in place of {held[key]}." if held[key] else f"Add {text}."
            for key, text in self.newer.items()
        ]


class Question(NamedTuple):
    line: ListLine
    choices: list[Known]

    @property
    def has_newer(self) -> bool:
        return any(each.newer for each in self.choices)

    @property
    def has_namesake(self) -> bool:
        """A choice has had this very name, and doesn't go by something else."""
        name, goes_by = fold(self.line.person.name), fold(self.line.person.goes_by)
        return any(
            fold(had.name) == name and (not goes_by or fold(had.goes_by) in ("", goes_by))
            for each in self.choices
            for had in (each.member.records if each.member else ())
        )


@dataclass
class Preview:
    new: list[ListLine] = field(default_factory=list)
    held: list[ListLine] = field(default_factory=list)  # new too, but added only on request
    questions: list[Question] = field(default_factory=list)
    known: list[Known] = field(default_factory=list)
    skipped: list[ListLine] = field(default_factory=list)


def compare_with_club(people: People, members: Iterable[Member]) -> Preview:
    club = _Club(members)
    rows = [(line, profile_of(line.person)) for line in people.lines]
    # Rows that can prove who they are go first, and leave the other namesakes to the rest.
    same = [club.directory.find_same(profile) for _, profile in rows]
    proven = [club.proven(*row, found) for row, found in zip(rows, same, strict=True)]
    taken = {_claim(each) for each in proven if each}
    left = [[] if sure else _untaken(each, taken) for sure, each in zip(proven, same, strict=True)]
    wanted = Counter(_claim(each) for found in left for each in found)
    preview = Preview(skipped=people.skipped)
    for (line, profile), sure, found in zip(rows, proven, left, strict=True):
        if sure or (len(found) == 1 and wanted[_claim(found[0])] == 1):
            preview.known.append(club.known(line, profile, sure or found[0]))
        elif len(found) > 1 and not (profile.phone or profile.email or profile.number):
            preview.known.append(Known(line, None, {}, {}))
        else:
            near = found or _untaken(club.directory.find(profile), taken, profile.letters)
            choices = [club.known(line, profile, each) for each in near[:_MOST_CHOICES]]
            _sort_in(preview, line, choices)
    return preview


def _sort_in(preview: Preview, line: ListLine, choices: list[Known]) -> None:
    if choices and not line.hidden:
        preview.questions.append(Question(line, choices))
        return
    if choices and choices[0].member:
        line = line._replace(like=f"This may be {choices[0].member.label}, whom you have.")
    (preview.held if line.held else preview.new).append(line)


class _Club:
    def __init__(self, members: Iterable[Member]) -> None:
        self.members = {each.id: each for each in members}
        self.profiles = {
            id: list(map(profile_of, each.records)) for id, each in self.members.items()
        }
        self.directory = Directory(
            ((id, index), profile)
            for id, profiles in self.profiles.items()
            for index, profile in enumerate(profiles)
        )

    def proven(
        self, line: ListLine, row: Profile, same: list[Found[Record]]
    ) -> Found[Record] | None:
        """The one member whom more than a name points to."""

        def proof(found: Found[Record]) -> tuple[bool, ...]:
            label = self.members[found.key[0]].label
            return (
                bool(row.number and found.profile.number),
                line.person.name.endswith(")") and fold(line.person.name) == fold(label),
                bool(row.goes_by) and row.goes_by == found.profile.goes_by,
                bool(row.phone) and row.phone == found.profile.phone,
                bool(row.email) and row.email == found.profile.email,
                bool(row.number) and row.number == found.profile.number,
            )

        numbered = [each for each in same if row.number and row.number == each.profile.number]
        proofs = [(proof(each), each) for each in numbered or same]
        best = max((each for each, _ in proofs), default=())
        leaders = [found for each, found in proofs if each == best and any(best)]
        return leaders[0] if len({each.key[0] for each in leaders}) == 1 else None

    def known(self, line: ListLine, row: Profile, found: Found[Record]) -> Known:
        member = self.members[found.key[0]]
        unheard_of = {} if line.hidden else _unheard_of(line.person, row, self.profiles[member.id])
        lacking = {key: text for key, text in unheard_of.items() if not getattr(member.person, key)}
        if (
            row.number
            and compare(row._replace(number=""), found.profile).verdict == Verdict.DIFFERENT
        ):
            lacking = {}  # the number may be a slip, so nothing changes unasked
        newer = {key: text for key, text in unheard_of.items() if key not in lacking}
        return Known(line, member, lacking, newer, found.match.why)


def _claim(found: Found[Record]) -> Claim:
    return found.key[0], found.profile.letters


def _untaken(found: list[Found[Record]], taken: set[Claim], name: str = "") -> list[Found[Record]]:
    """One for each member, unless another row has them under this very name."""
    members: dict[int, Found[Record]] = {}
    for each in found:
        if (each.key[0], name or each.profile.letters) not in taken:
            members.setdefault(each.key[0], each)
    return list(members.values())


def _unheard_of(person: Person, row: Profile, had: list[Profile]) -> dict[str, str]:
    """A phone that the member once had is not news, and nor is their number without its zeros."""
    is_news = {
        "phone": all(row.phone != each.phone for each in had),
        "email": all(row.email != each.email for each in had),
        "member_number": all(row.number.rjust(len(e.number), "0") != e.number for e in had),
    }
    return {key: text for key in is_news if is_news[key] and (text := getattr(person, key))}
