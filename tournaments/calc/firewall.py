"""The rules of Windows's firewall, as its registry spells them.

The format is in Microsoft's [MS-GPFAS]: "v2.30|Action=Allow|Active=TRUE|Dir=In|App=C:\\x.exe|".
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

TCP = "6"


class Rule(NamedTuple):
    program: str
    action: str
    for_tablets: bool  # it is switched on, and covers TCP coming in
    profiles: list[str]  # none means all


def read_rule(text: str) -> Rule:
    fields: dict[str, list[str]] = defaultdict(list)
    for field in text.split("|"):
        name, _, value = field.partition("=")
        fields[name].append(value)
    coming_in = fields["Dir"] == ["In"] and fields["Protocol"] in ([], [TCP])
    for_tablets = coming_in and fields["Active"] == ["TRUE"]
    return Rule("".join(fields["App"]), "".join(fields["Action"]), for_tablets, fields["Profile"])


def lets_in(rules: Sequence[Rule], profiles: Iterable[str]) -> bool:
    """On each of those kinds of network, a rule must allow it and none may block it."""
    return all(_actions(rules, profile) == {"Allow"} for profile in profiles)


def _actions(rules: Sequence[Rule], profile: str) -> set[str]:
    return {x.action for x in rules if x.for_tablets and (profile in x.profiles or not x.profiles)}
