"""Reading the To: line of an email, as a row for each person."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.utils import parseaddr

from tournaments.calc.roster.cells import EMAIL
from tournaments.calc.roster.headings import is_heading
from tournaments.calc.roster.sheet import Row, headed_rows

# With the lines that it runs on to, until a blank one or another heading.
_TO = re.compile(r"^ *(?:to|cc|bcc) ?:(.*(?:\n(?![\w-]+:).+)*)", re.IGNORECASE | re.MULTILINE)
_NAMED_AFTER_AN_ADDRESS = re.compile(r"@[\w.-]+>{0,2} *[,;]\s*[^@<>;\n\t\d]{1,100}<[^\s<>@]+@")
_BARE_AFTER_A_NAMED = re.compile(r"@[\w.-]+> *[,;]\s*<?[\w.+'-]+@")
# One person reaches as far as their address, or a semicolon. Outlook leaves the comma of
# "Okafor, Lucille" unquoted and parts people with semicolons, and the parser takes neither.
_ONE = re.compile(r'(?:"(?:[^"\\]|\\.)*"|[^;@<])*+(?:<[^<>]*>|@[^\s,;]*(?: *\([^()]*\))?)?')


def is_addresses(text: str) -> bool:
    start = text[:10_000]
    above = (re.split(r"[,;|\t]", line) for line in start.partition("@")[0].splitlines()[:-1])
    if any(len(cells) > 1 and any(map(is_heading, cells)) for cells in above):
        return False  # a table, whatever one of its cells holds
    if any(each.search(start) for each in (_NAMED_AFTER_AN_ADDRESS, _BARE_AFTER_A_NAMED)):
        return True
    first = _TO.search(start)
    return bool(first and ("@" in first[1] or not start[: first.start()].strip()))


def read_addresses(text: str) -> list[Row]:
    text = re.sub(r"<mailto:[^<>]*>(?=>)|mailto:", "", re.sub(r"\r\n?", "\n", text))
    lines = ";".join(_TO.findall(text) or [text]).split("\n")
    # A line with no address is a title, or a person who has none.
    unfolded = " ".join(line if "@" in line else f"{line};" for line in lines)
    return headed_rows(["Name", "Email"], _records(unfolded))


def _records(text: str) -> Iterator[list[str]]:
    for found in _ONE.finditer(text):
        one = found[0].strip(" ,\t")
        name, bracket, address = one.rpartition("<")
        if bracket or EMAIL.match(one):
            name = name.strip()
            quoted = name if name.startswith('"') else '"{}"'.format(name.replace('"', r"\""))
            name, address = parseaddr(f"{quoted} <{address}" if bracket else one)
            yield [_decoded(name).strip("'"), address] if address else [one]
        elif all(" " in part.strip() for part in one.split(",")):
            yield from ([part] for part in one.split(","))
        elif one:
            yield [one.strip('"')]


def _decoded(name: str) -> str:
    """A saved email writes José as =?utf-8?q?Jos=C3=A9?=."""
    with suppress(HeaderParseError, LookupError, UnicodeError):
        return str(make_header(decode_header(name)))
    return name
