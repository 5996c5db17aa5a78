"""Turning bytes into letters, and noticing when the letters have come out wrong."""

import codecs
import re

from games.refusal import Refusal

SAVE_AS_UTF8 = "Save the list as “CSV UTF-8” or as an Excel workbook, and try again."
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # ahead of UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write in the West, likeliest first.
_OLDER = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS"}
_FOREIGN_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f\xa0][^\x00-\x40\xa0]*")
_SAMPLE = 200_000


def decode(data: bytes) -> tuple[str, str]:
    """The text and, where the file didn't make it plain, the encoding that was guessed."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide).replace("\ufeff", ""), ""
        except UnicodeDecodeError:
            raise Refusal(f"That file is damaged or cut short. {SAVE_AS_UTF8}") from None
    data = data.replace(codecs.BOM_UTF8, b"")
    try:
        return data.decode(), ""
    except UnicodeDecodeError:
        older = _older_encoding(data[:_SAMPLE])
        return data.decode(older, "replace"), _OLDER[older]


def mended(text: str) -> str:
    """José for JosÃ©, which is what UTF-8 becomes once a program has taken it for Windows-1252."""
    try:
        return text.encode("cp1252").decode()
    except UnicodeError:
        return text


def garbled(text: str) -> bool:
    """Whether this looks like text in some other encoding than the one it was read in."""
    return any(map(_odd, _FOREIGN_WORD.findall(text)))


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if abs(even - odd) * 20 > len(data[:2000]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _older_encoding(sample: bytes) -> str:
    def odd_words(encoding: str) -> list[bool]:
        return [_odd(mended(w)) for w in _FOREIGN_WORD.findall(sample.decode(encoding, "replace"))]

    windows = odd_words("cp1252")
    if sum(windows) * 2 < len(windows):
        return "cp1252"
    fitting = [encoding for encoding in _OLDER if not any(odd_words(encoding))]
    return fitting[0] if len(fitting) == 1 else "cp1252"


def _odd(word: str) -> bool:
    """A sign among letters (Wa³esa), a capital after a small one (JosŽ), or all accents (Èâàí)."""
    word = word.strip("‘’“”«»–—•…·")
    if not any(char.isalpha() for char in word):
        return False
    if re.search(r"[^\x00-\x7f]{4}|[a-z][À-ÖØ-ÞŠŽŒŸ]|[ƒ¹²³ªºµ¼½¾ˆ]|–[a-z]", word):
        return True
    return not all(char.isascii() or char.isalpha() or char in "’‘´–" for char in word)
