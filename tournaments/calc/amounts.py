"""Reading an amount of money as people type it."""

import re

from games.refusal import Refusal
from games.words import CURRENCIES, Words

LONGEST = 20

_SIGN = "|".join(re.escape(currency.sign) for currency in CURRENCIES.values())
_AMOUNT = re.compile(
    rf"(?P<before>{_SIGN})? ?(?P<whole>[0-9]*)(?:(?P<point>[.,])(?P<part>[0-9]*))? ?"
    rf"(?:(?P<small>c|¢|ct|cents?|p|pence)|(?P<after>{_SIGN}|dollars?|pounds?|euros?))?"
)
# One amount in a list. A comma is a decimal point only with just two figures after it.
_LISTED = re.compile(
    rf"(?:{_SIGN})? ?(?:[0-9]*\.[0-9]+|[0-9]+,[0-9]{{2}}(?![0-9]|\.[0-9])|[0-9]+)"
    rf"(?: ?(?:¢|(?:c|ct|cents?|p|pence|dollars?|pounds?|euros?)\b|(?:{_SIGN})(?![0-9.])))?"
)
_BETWEEN = re.compile(r"(?:[ ,;/&]|and|\.$)*")


def read_amounts(typed: str, words: Words) -> list[int]:
    """The cents in "$5, $3 and $2", "5.00 3.00" or "2,50 €; 1 €"."""
    text = " ".join(typed.lower().split())
    if not all(map(_BETWEEN.fullmatch, _LISTED.split(text))):
        example = ", ".join(map(words.amount, (500, 300, 200)))
        raise Refusal(f"Type only the amounts, such as {example}.")
    return [read_amount(each, words) for each in _LISTED.findall(text)]


def read_amount(typed: str, words: Words) -> int:
    """The cents in ".30", "30c", "$0.30" or "0,30". A bare "30" could be either, so it asks."""
    text = " ".join(typed.lower().split())
    found = _AMOUNT.fullmatch(text) if len(text) <= LONGEST else None
    if not found or not (found["whole"] or found["part"]) or (found["before"] and found["small"]):
        raise Refusal(
            f"“{typed.strip()[:LONGEST]}” is not an amount. "
            f"Type it like {words.amount(30)} or {words.price(30)}."
        )
    _check_currency(found["before"] or found["after"], words)
    whole, part = int(found["whole"] or 0), found["part"] or ""
    if len(part) == 3:  # 1,000 is a thousand to some and one to others
        raise _either(text, whole * 100 + int(part[:2]), (whole * 1000 + int(part)) * 100, words)
    if len(part) > 3:
        raise Refusal(f"“{text}” has too many figures after the point.")
    cents = whole * 100 + int(part.ljust(2, "0"))
    if found["small"] and found["point"]:
        raise Refusal(f"Does “{text}” mean {words.amount(cents)}? If so, type it that way.")
    if whole and not any(found.group("before", "point", "small", "after")):
        raise _either(text, whole, cents, words)
    return whole if found["small"] else cents


def _check_currency(unit: str | None, words: Words) -> None:
    named = CURRENCIES.get((unit or "").removesuffix("s"))
    if unit and (named.sign if named else unit) != words.currency.sign:
        raise Refusal(f"This money is {words.currency.title.lower()}, not “{unit}”.")


def _either(text: str, less: int, more: int, words: Words) -> Refusal:
    return Refusal(
        f"Does “{text}” mean {words.price(less)} or {words.price(more)}? Type the one you mean."
    )
