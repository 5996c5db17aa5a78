"""Adding those on a member list whom the club lacks, and bringing the others up to date."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db import IntegrityError, transaction

from games.refusal import Refusal
from tournaments.actions.lock import refresh_live_screens
from tournaments.actions.players import CHANGED_MEANWHILE
from tournaments.calc.names import fold
from tournaments.calc.person import Person
from tournaments.calc.roster import Known, ListLine, People, Preview, compare_with_club
from tournaments.models import DifferentPeople, FormerDetails, Player
from tournaments.queries.players import members


class Answers(NamedTuple):
    """What the organizer chose in the preview, by each line's key."""

    add: Collection[str]
    update: Collection[str] = ()  # take the list's details in place of the club's
    same: Mapping[str, int] = {}  # the player whom a line turned out to be
    different: Collection[str] = ()  # add, and remember that they are none of those offered
    add_unsure: bool = True  # any in `add` who may be on the list, but not under that very name


@dataclass
class Plan:
    added: list[ListLine] = field(default_factory=list)
    changes: dict[int, dict[str, str]] = field(default_factory=dict)  # by player
    former: list[tuple[int, Person]] = field(default_factory=list)
    different: list[tuple[str, int]] = field(default_factory=list)  # a line's key, and a player
    unanswered: list[ListLine] = field(default_factory=list)


def preview_import(people: People) -> Preview:
    return compare_with_club(people, members())


def plan_import(preview: Preview, answers: Answers) -> Plan:
    plan = Plan([line for line in preview.new + preview.held if line.key in answers.add])
    for known in preview.known:
        _take_details(plan, known, answers)
    for question in preview.questions:
        line = question.line
        offered = {each.member.id: each for each in question.choices if each.member}
        if (player := answers.same.get(line.key)) in offered:
            _take_details(plan, offered[player], answers)
            _remember_as_listed(plan, player, offered[player])
        elif line.key in answers.different:
            plan.added.append(line)
            plan.different += [(line.key, player) for player in offered]
        elif answers.add_unsure and line.key in answers.add and not question.has_namesake:
            plan.added.append(line)
        else:
            plan.unanswered.append(line)
    plan.added.sort(key=lambda line: (line.row, line.place))
    return plan


@transaction.atomic
def import_players(people: People, answers: Answers) -> tuple[Preview, Plan]:
    """It compares afresh, so a second press of the button adds nobody."""
    refresh_live_screens()
    preview = preview_import(people)
    plan = plan_import(preview, answers)
    try:
        _change(plan.changes)
        added = dict(zip((line.key for line in plan.added), _add(plan.added), strict=True))
    except IntegrityError:
        raise Refusal(CHANGED_MEANWHILE) from None
    FormerDetails.objects.bulk_create(
        FormerDetails(player_id=player, **person._asdict()) for player, person in set(plan.former)
    )
    DifferentPeople.objects.bulk_create(
        DifferentPeople(one=added[key], other_id=player) for key, player in plan.different
    )
    return preview, plan


def _take_details(plan: Plan, known: Known, answers: Answers) -> None:
    newer = known.newer if known.line.key in answers.update else {}
    if known.member and (details := known.lacking | newer):
        player, person = known.member.id, known.member.person
        plan.changes[player] = details | plan.changes.get(player, {})  # the first row to give one
        if newer.keys() - {"member_number"}:  # so that an older list doesn't offer them back
            plan.former.append((player, person._replace(member_number="")))


def _remember_as_listed(plan: Plan, player: int, known: Known) -> None:
    """So that the same list asks nothing next time."""
    listed = known.line.person
    number = (known.lacking | known.newer).get("member_number", "")
    is_second_card = number != plan.changes.get(player, {}).get("member_number")
    phone, email = (
        "" if key in known.newer else getattr(listed, key) for key in ("phone", "email")
    )
    kept = Person(listed.name, listed.goes_by, phone, email, number if is_second_card else "")
    plan.former.append((player, kept))


def _change(changes: dict[int, dict[str, str]]) -> None:
    players = Player.objects.in_bulk(changes)
    for pk, details in changes.items():
        vars(players[pk]).update(details)
    # Far quicker than bulk_update, for thousands.
    Player.objects.bulk_create(
        players.values(),
        batch_size=1000,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["phone", "email", "member_number"],
    )


def _add(lines: Iterable[ListLine]) -> list[Player]:
    taken = set(Player.objects.values_list("key", flat=True))
    labels: dict[str, Iterator[str]] = {}
    players = []
    for person in (line.person for line in lines):
        untried = labels.setdefault(person.label, person.labels())
        label = next(each for each in untried if fold(each) not in taken)
        taken.add(fold(label))
        players.append(Player(**person._asdict(), label=label, key=fold(label)))
    return Player.objects.bulk_create(players, batch_size=1000)
