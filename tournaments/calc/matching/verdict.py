"""Whether two records are one person, and why. Spelling alone is never more than a maybe."""

from enum import IntEnum
from itertools import product
from typing import NamedTuple

from tournaments.calc.matching.profile import Profile
from tournaments.calc.matching.words import Tie, is_slip, tie

_LONG_WORD = 5  # Joan Hall is not John Hill, but Katherine Andersen may be Catherine Anderson
_FIRST_NAMES = {
    Tie.EQUAL: "The names differ only by a middle name or a second surname.",
    Tie.NICKNAME: "One first name can be a nickname for the other.",
    Tie.SLIP: "The first names differ by one letter.",
    Tie.SHORTENED: "One first name can be short for the other.",
}


class Verdict(IntEnum):
    DIFFERENT = 0
    MAYBE = 1
    SAME = 2


class Match(NamedTuple):
    verdict: Verdict
    why: str


def compare(one: Profile, other: Profile) -> Match:
    if one.number and one.number == other.number:
        return Match(Verdict.SAME, "They have the same member number.")
    if _differ(one.generation, other.generation):
        return Match(Verdict.DIFFERENT, "They are of different generations, as Jr. and Sr. are.")
    if _differ(one.courtesy, other.courtesy) and "mr" in (one.courtesy, other.courtesy):
        return Match(Verdict.DIFFERENT, "Only one of them is Mr.")
    if one.letters == other.letters:
        doubt = _doubt_about_namesakes(one, other)
        return Match(Verdict.MAYBE if doubt else Verdict.SAME, doubt or "They have the same name.")
    if have_different_numbers(one, other):
        return Match(Verdict.DIFFERENT, "They have different member numbers.")
    if one.number and other.number:
        return Match(Verdict.MAYBE, "Their member numbers differ only by zeros at the start.")
    shared = one.shares_contact(other)
    if why := _resemblance(one, other):
        if shared:
            return Match(Verdict.MAYBE, f"{why} They have the same {shared}.")
        if _middles_clash(one, other):
            return Match(Verdict.DIFFERENT, "They have different middle names.")
        return Match(Verdict.MAYBE, why)
    if shared and _best_tie(one.givens, other.givens) >= Tie.NICKNAME:
        return Match(Verdict.MAYBE, f"They have the same first name and {shared}.")
    if shared:
        return Match(Verdict.DIFFERENT, f"They share a {shared}, as a couple might.")
    return Match(Verdict.DIFFERENT, "They have different names.")


def have_different_numbers(one: Profile, other: Profile) -> bool:
    """Zeros at the start are no evidence, because spreadsheets drop them."""
    return bool(one.number and other.number) and one.number.lstrip("0") != other.number.lstrip("0")


def parts_of(profile: Profile) -> set[str]:
    """What John Vernon Quill may be put down as: John, Quill or Vernon Quill."""
    return {*profile.givens, *profile.surnames} if profile.surnames else set()


def _doubt_about_namesakes(one: Profile, other: Profile) -> str:
    if have_different_numbers(one, other):
        return "They have the same name, but different member numbers."
    if _differ(one.goes_by, other.goes_by):
        return "They have the same name, but go by different ones."
    if one.generation != other.generation:
        return "Only one of them has Jr., Sr. or the like."
    if (one.courtesy == "mrs") != (other.courtesy == "mrs"):  # as Mrs. Homer Tasker is
        return "Only one of them is Mrs."
    return ""


def _resemblance(one: Profile, other: Profile) -> str:
    if one.letters in parts_of(other) or other.letters in parts_of(one):
        return "One name is a part of the other."
    if not (one.surnames and other.surnames):
        are_alike = not (one.surnames or other.surnames) and tie(one.letters, other.letters)
        return "Each is a single name, and they are much alike." if are_alike else ""
    first = _best_tie(one.givens, other.givens)
    if one.surnames & (other.surnames | other.middles) or other.surnames & one.middles:
        if first == Tie.EQUAL and {one.goes_by, other.goes_by} & {one.words[0], other.words[0]}:
            return "One goes by the other’s first name."
        if first:
            return _FIRST_NAMES[first]
    elif why := _resemblance_of_surnames(one, other, first):
        return why
    return "The names are in a different order." if _are_crossed(one, other) else ""


def _are_crossed(one: Profile, other: Profile) -> bool:
    ways = ((one, other), (other, one))
    if all(a.givens.isdisjoint(b.surnames) for a, b in ways):
        return False
    return all(_best_tie(a.givens, b.surnames) >= Tie.SLIP for a, b in ways)


def _resemblance_of_surnames(one: Profile, other: Profile, first: Tie) -> str:
    ends = (one.words[0], one.words[-1], other.words[0], other.words[-1])
    long_slip = first == Tie.SLIP and min(map(len, ends)) >= _LONG_WORD
    if first < Tie.NICKNAME and not long_slip:
        return ""
    if any(is_slip(a, b) for a, b in product(one.surnames, other.surnames)):
        return "The last names differ by one letter."
    short, long = sorted((one.words[-1], other.words[-1]), key=len)
    is_initial = len(short) == 1 and tie(short, long)
    return "One last name is only an initial." if is_initial else ""


def _middles_clash(one: Profile, other: Profile) -> bool:
    initials = [{word[0] for word in each.middles} for each in (one, other)]
    same_ends = one.words[0] == other.words[0] and one.words[-1] == other.words[-1]
    return same_ends and all(initials) and initials[0].isdisjoint(initials[1])


def _best_tie(words: frozenset[str], others: frozenset[str]) -> Tie:
    return max((tie(a, b) for a, b in product(words, others)), default=Tie.NONE)


def _differ(one: object, other: object) -> bool:
    return bool(one and other) and one != other
