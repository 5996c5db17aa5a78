"""Telling what a file is from its bytes, since its name often misleads."""

import re

from games.refusal import Refusal
from tournaments.calc.roster.addresses import is_addresses, read_addresses
from tournaments.calc.roster.contact_cards import is_contact_cards, read_contact_cards
from tournaments.calc.roster.garbling import SAVE_AS_UTF8
from tournaments.calc.roster.separators import split_rows
from tournaments.calc.roster.sheet import SAVE_AS, Row, Sheet
from tournaments.calc.roster.workbooks import OLD_OFFICE, ZIP, read_workbook

MOST_BYTES = 5 * 1024 * 1024
_OTHER_FILES = {
    b"\x89PNG": "That is a picture.",
    b"\xff\xd8\xff": "That is a picture.",
    b"%PDF": "That is a PDF.",
    b"{\\rtf": "That is a word processor's document.",
}
_OTHER_TEXT = {
    r"begin:vcalendar": "That is a calendar.",
    r"dn: ": "That is an address book in LDIF.",
    r"<(\?xml|!doctype|html|table)": "That is a web page or XML.",
    r"[\[{]\s*[\[{\"]": "That is a JSON file.",
}
# A short list says too little to choose among more. With Mac Roman too, sound UTF-8 is misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise Refusal(f"That file is over 5 MB, the most that Cardnight reads. {SAVE_AS}")


def read_sheets(data: bytes) -> list[Sheet]:
    """Every sheet that has something on it. A text file is one sheet with no title."""
    for start, sentence in _OTHER_FILES.items():
        if data.startswith(start):
            raise Refusal(f"{sentence} {SAVE_AS}")
    sheets = read_workbook(data) if data.startswith((ZIP, OLD_OFFICE)) else [_read_text(data)]
    if not any(sheet.rows for sheet in sheets):
        raise Refusal("That list is empty.")
    return [sheet for sheet in sheets if sheet.rows]


def _read_text(data: bytes) -> Sheet:
    import charset_normalizer  # only the reader's own process needs it, and not the server

    decoded = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None:
        raise Refusal(f"That file is damaged, or its encoding is an unusual one. {SAVE_AS_UTF8}")
    # Lists that were joined have a byte order mark each. Old programs pad a file and mark its end.
    text = str(decoded).replace("\ufeff", "").rstrip("\x00\x1a")
    if control := _CONTROLS.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"Line {line} of that file has computer codes that are not text. {SAVE_AS}")
    for start, sentence in _OTHER_TEXT.items():
        if re.match(rf"\s*{start}", text, re.IGNORECASE):
            raise Refusal(f"{sentence} {SAVE_AS}")
    return Sheet("", _rows(text), "Windows-1252" if decoded.encoding == "cp1252" else "")


def _rows(text: str) -> list[Row]:
    if is_contact_cards(text):
        return read_contact_cards(text)
    if is_addresses(text):
        return read_addresses(text)
    return split_rows(text) if re.search(r"\w", text) else []
