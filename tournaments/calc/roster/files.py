"""Telling what a file is from its bytes, since its name often misleads."""

import re

from games.refusal import Refusal
from tournaments.calc.roster.encodings import decode
from tournaments.calc.roster.separators import split_rows
from tournaments.calc.roster.sheet import Sheet
from tournaments.calc.roster.workbooks import SAVE_AS, read_workbook

MOST_BYTES = 5 * 1024 * 1024
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an older Excel or Word file, or one with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a word processor's document",
}
_OTHER_TEXT = {
    r"begin:vcard": "a file of contact cards (vCard)",
    r"<(\?xml|!doctype|html|table)": "a web page or XML",
    r"[\[{]\s*[\[{\"]": "a JSON file",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def read_sheets(data: bytes) -> list[Sheet]:
    """Every sheet that has something on it. A text file is one sheet with no title."""
    if len(data) > MOST_BYTES:
        raise Refusal("That file is over 5 MB, the most that Cardnight reads.")
    for start, sort in _OTHER_FILES.items():
        if data.startswith(start):
            raise Refusal(f"That is {sort}. {SAVE_AS}")
    sheets = read_workbook(data) if data.startswith(b"PK\x03\x04") else [_read_text(data)]
    if not any(sheet.rows for sheet in sheets):
        raise Refusal("That list is empty.")
    return [sheet for sheet in sheets if sheet.rows]


def _read_text(data: bytes) -> Sheet:
    text, guessed = decode(data)
    text = text.rstrip("\x00\x1a")  # padding, and the end-of-file mark of old programs
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"Line {line} of that file has computer codes that are not text. {SAVE_AS}")
    for start, sort in _OTHER_TEXT.items():
        if re.match(rf"\s*{start}", text, re.IGNORECASE):
            raise Refusal(f"That is {sort}. {SAVE_AS}")
    return Sheet("", split_rows(text) if re.search(r"\w", text) else [], guessed)
