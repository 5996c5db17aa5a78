"""Putting a name the way it is said: first name first, with normal capitals."""

import html
import re

from games.refusal import Refusal
from tournaments.calc.names import PARTICLES, fold, is_suffix
from tournaments.calc.roster.cells import DATE

_NUMERALS = {"ii", "iii", "iv"}
# A bullet, a row's number, or the apostrophe that stops a spreadsheet reading a formula.
_LEADER = re.compile(r"^(?:[-*–]\s+|[•·]\s*|\d{1,5}[.)]\s*(?=\D)|'(?=[=+@-]))")
_ENTITY = re.compile(r"&#?\w+;")  # whole ones only, or "Al&notes" would be read as "Al¬es"
_YEAR = re.compile(r"(?<![\w.(@-])(?<!\d )(?:19|20)\d\d(?![\w@)])")  # and no part of a phone number
_TOTAL = re.compile(
    r"(?:(?:grand |sub ?)?totals?|number of)\b|(?:count|sum)\W*(?:\d|$)"
    r"|\d+ (?:people|names|rows|members|players)"
)
_TITLE = re.compile(
    r"\b(?:club|roster|members|membership|players|updated|revised|exported|printed|generated"
    r"|report|attendance|attendees|confidential|sign ?(?:up|in)|as of"
    r"|(?:senior|community) cent(?:er|re)"
    r"|group|league|tournament|society|association|directory|season|schedule|pass the trash"
    r"|aces|jokers|sharks|seniors|retirees|regulars"
    r"|(?:card|game) nights?|(?:member|player|name|phone|contact|mailing) list|list of|end of"
    r"|wait(?:ing)? ?list|this year|(?:page|table) \d+"
    r"|(?:mon|tues|wednes|thurs|satur)days?)\b|^(?:#|notes?:|source:)|:$"
)


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(fold(text)))


def is_remark(text: str) -> bool:
    """A title, a footnote or a total."""
    return is_total(text) or bool(_TITLE.search(fold(text)))


def is_dated(text: str) -> bool:
    return bool(DATE.search(text) or _YEAR.search(text))


def without_leader(text: str) -> str:
    return _LEADER.sub("", text)


def unescaped(text: str) -> str:
    """O'Brien for the O&#39;Brien that some sign-up sites write."""
    text = text.replace("_x000D_", " ")  # Excel's line break, which outlives many a conversion
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text)


def in_spoken_order(name: str) -> str:
    """Gordon Pike Jr. for "Pike, Gordon, Jr.", "Pike Jr., Gordon" and "Gordon Pike, Jr."."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 2:
        raise Refusal("It looks like more than one name.")
    return joined(*reversed(parts), *suffixes)


def may_be_two(name: str) -> bool:
    """As "Doris Feld, Alvin Boone" is, though "García López, María José" is one."""
    parts = [
        [w for w in part.split() if len(w) > 2 and not is_suffix(w)] for part in name.split(",")
    ]
    return sum(len(words) > 1 for words in parts) > 1


def may_have_a_note(name: str) -> bool:
    """As "Doris Feld, Treasurer" has, though "García López, María" hasn't."""
    before, _, after = name.partition(",")
    words = [w for w in before.split() if w.lower() not in PARTICLES and not is_suffix(w)]
    return len(words) > 1 and any(not is_suffix(w) for w in after.replace(",", " ").split())


def joined(*parts: str) -> str:
    """The parts of a name in order, with any Jr. among them moved to the end."""
    words, suffixes = [], []
    for part in parts:
        *others, last = part.replace(",", " ").split() or [""]
        ends_in_suffix = bool(others) and is_suffix(last)
        words += others if ends_in_suffix else [*others, last]
        suffixes += [last] if ends_in_suffix else []
    return " ".join(filter(None, words + suffixes))


def with_capitals(name: str) -> str:
    """Only for a name that is all in capitals or all in lower case. Others are as people chose."""
    if not (name.isupper() or name.islower()):
        return name
    words = name.replace("İ", "I\u0307").lower().split()
    inner = range(1, len(words) - 1)
    return " ".join(
        word if index in inner and word in PARTICLES else _capitalized(word, first=index == 0)
        for index, word in enumerate(words)
    )


def _capitalized(word: str, *, first: bool) -> str:
    if not first and word in _NUMERALS:
        return word.upper()
    if word[0].isdigit():
        return word
    word = re.sub(r"(?<=\w\w['’])\w|(?<=\u0307)\w", lambda m: m[0].lower(), word.title())
    word = re.sub(r"(?<=\w)i\u0307", "i", word)  # Turkish İ, which lower() leaves a spare dot on
    return re.sub(r"(?<=\bMc)\w", lambda letter: letter[0].upper(), word)
