"""What a cell seems to hold, judged by its text alone."""

import re

EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_PHONE = r"\+?\(?\d(?:[ .()/-]{0,2}\d){6,14}(?:\s*(?:x|ext\.?)\s*\d+)?"
PHONE = re.compile(_PHONE, re.IGNORECASE)
DATE = re.compile(r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?/\d\d?)\b")
_NUMBER = re.compile(r"[\d\s.,:/()#$£€%+-]*")
_PLACEHOLDER = re.compile(
    r"#(n/a|ref!|name\?|value!|div/0!|num!|null!)|n/a|tb[ad]|null|none|unknown|true|false|yes",
    re.IGNORECASE,
)


def is_phone(cell: str) -> bool:
    return bool(PHONE.match(cell)) and not DATE.match(cell)


def is_number(cell: str) -> bool:
    """A count, an amount, a date or a phone number, or only the signs that go with them."""
    return bool(_NUMBER.fullmatch(cell))


def is_detail(cell: str) -> bool:
    return is_number(cell) or is_phone(cell) or bool(EMAIL.fullmatch(cell))


def is_placeholder(cell: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(cell))


def looks_like_a_name(cell: str) -> bool:
    cell = cell.strip()
    mark = cell.casefold() in ("x", "y", "n", "no", "paid")
    return not (mark or is_detail(cell) or is_placeholder(cell) or re.match(r"\d+ ", cell))
