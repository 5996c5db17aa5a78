"""Reading contact cards (.vcf), of versions 2.1 to 4, as a row each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from io import StringIO
from typing import Any

from games.refusal import Refusal
from tournaments.calc.roster.sheet import Row, headed_rows

Card = dict[str, list[Any]]  # vobject's content lines, by name

_AGAIN = "Export them again, or paste the names."
_HEADINGS = ["Name", "Nickname", "Phone", "Email", "Company"]
# Only these are parsed, so that a fault in a photograph or a birthday loses nobody.
_WANTED = re.compile(
    r"(?:[\w-]+\.)?(BEGIN|END|FN|N|NICKNAME|TEL|EMAIL|ORG|KIND|X-ADDRESSBOOKSERVER-KIND)[;:]",
    re.IGNORECASE,
)


def is_contact_cards(text: str) -> bool:
    return bool(re.search(r"(?:^|[\r\n]) *begin:vcard\s", text[:10_000], re.IGNORECASE))


def read_contact_cards(text: str) -> list[Row]:
    return headed_rows(_HEADINGS, map(_record, _cards(text)))


def _cards(text: str) -> Iterator[Card]:
    from vobject.base import ParseError, getLogicalLines, textLineToContentLine

    begun: list[Card] = []  # in version 2.1, a card may have an assistant's inside it
    for written, number in getLogicalLines(StringIO(text.lstrip(), newline=None)):
        wanted = _WANTED.match(written)
        name = wanted[1].upper() if wanted else ""
        if name == "BEGIN":
            begun.append(defaultdict(list))
        elif name == "END" and begun:
            card = begun.pop()
            yield from [] if begun else [card]
        elif name and begun:
            try:
                begun[-1][name].append(textLineToContentLine(written, number))
            except (ParseError, UnicodeError, LookupError):
                raise Refusal(f"Line {number} of those cards is damaged. {_AGAIN}") from None
    if begun:
        raise Refusal(f"One of those contact cards is cut short. {_AGAIN}")


def _record(card: Card) -> list[str]:
    name, company = _name(card), _parts(card["ORG"])[0]
    kind = _parts(card["KIND"] + card["X-ADDRESSBOOKSERVER-KIND"])[0].lower()
    if kind not in ("", "individual") or name == company:
        name, company = "", company or name
    phones = [each for each in card["TEL"] if "FAX" not in _marks(each)]
    phone = _parts(phones)[0].removeprefix("tel:")
    nickname = _parts(card["NICKNAME"])[0].partition(",")[0]
    record = [name, nickname, phone, _parts(card["EMAIL"])[0].removeprefix("mailto:"), company]
    return record if any(record) else ["?"]


def _name(card: Card) -> str:
    """As shown, unless its parts are given: they leave out "Mrs.", and put the first name first."""
    shown = ";".join(_parts(card["FN"])).strip()
    last, first, middle, _, suffix, *_ = [*_parts(card["N"]), "", "", "", ""]
    if shown and not (first and last and " " in shown):
        return shown
    return " ".join(f"{first} {middle} {last} {suffix}".replace(",", " ").split())


def _parts(lines: list[Any]) -> list[str]:
    """Of the preferred line, or else the first, cut at its semicolons."""
    filled = [each for each in lines if each.value.strip()]
    if not filled:
        return [""]
    from vobject.icalendar import stringToTextValues

    line = max(filled, key=lambda each: "PREF" in _marks(each))
    return list(stringToTextValues(line.value.strip(), listSeparator=";")) or [""]


def _marks(line: Any) -> str:
    return " ".join([*line.singletonparams, *line.params, *line.params.get("TYPE", ())]).upper()
