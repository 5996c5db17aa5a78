"""Splitting text into rows and cells, at whichever separator the file turns out to use."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain, islice

from games.refusal import Refusal
from tournaments.calc.roster.cells import is_detail, looks_like_a_name
from tournaments.calc.roster.headings import best_heading, weight
from tournaments.calc.roster.sheet import Row, rows_of

_LINES, _SPACES = "lines", "spaces"  # no separator at all; columns lined up with spaces
_SEPARATORS = ("\t", ";", "|", ",")  # a comma last, since it also turns up in "Last, First"
_END = "\0"  # never in the text, so if it lands inside a cell, a quote was left open
_SAMPLE = 300


def split_rows(text: str) -> list[Row]:
    text = re.sub("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text)
    stated = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)  # Excel's own way to say
    try:
        if stated:
            return rows_of(_records(text[stated.end() - 1 :], stated[1]))
        return rows_of(_records(text, _separator(text)))
    except (csv.Error, ValueError):
        raise Refusal("That list has a quotation mark left open, or an enormous cell.") from None


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    if separator == _SPACES:
        yield from (re.split(r" {2,}", line.strip()) for line in StringIO(text))
    elif separator == _LINES:
        yield from ([_unquoted(line.strip())] for line in StringIO(text))
    else:
        lines = chain(StringIO(text + "\n"), [_END])
        records = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for number, record in enumerate(records, 1):
            if not (record and record[-1].endswith(_END)):
                yield record
            elif strict and record != [_END]:
                raise Refusal(f"Row {number} opens a quotation mark and never closes it.")


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*)"', line)
    return quoted[1].replace('""', '"') if quoted else line


def _separator(text: str) -> str:
    samples = {each: _sample(text, each) for each in (*_SEPARATORS, _SPACES)}
    # Headings settle it, where they fall into several cells.
    weights = {each: _weight_of_headings(rows) for each, rows in samples.items()}
    if weights[best := max(_SEPARATORS, key=weights.__getitem__)]:
        return best
    if weights[_SPACES] > weight(["Name"]):
        return _SPACES
    split = {each: sum(len(row) > 1 for row in samples[each]) for each in _SEPARATORS}
    if _commas_are_in_names(text, samples[","]):
        split[","] = 0
    best = max(split, key=split.__getitem__)
    return best if split[best] else _LINES


def _sample(text: str, separator: str) -> list[list[str]]:
    records = _records(text.lstrip()[:100_000], separator, strict=False)
    return list(islice((row for row in records if "".join(row).strip()), _SAMPLE))


def _weight_of_headings(records: list[list[str]]) -> int:
    heading = best_heading(rows_of(records))
    return weight(heading.cells) if heading and len(heading.filled) > 1 else 0


def _commas_are_in_names(text: str, records: list[list[str]]) -> bool:
    """As in "Whitlock, Agnes": a space after each, and no phone numbers or the like beside them."""
    split = [record for record in records if len(record) > 1]
    details = sum(any(is_detail(cell.strip()) for cell in record) for record in split)
    named = sum(all(map(looks_like_a_name, record)) for record in split)
    spaced = text.count(", ") * 2 > text.count(",")
    return spaced and named >= details
