"""Noticing when a name's letters have come out wrong."""

import re

SAVE_AS_UTF8 = "Save the list as “CSV UTF-8” or as an Excel workbook, and try again."
_FOREIGN_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f\xa0][^\x00-\x40\xa0]*")


def mended(text: str) -> str:
    """José for JosÃ©, which is what UTF-8 becomes once a program has taken it for Windows-1252."""
    try:
        return text.encode("cp1252").decode()
    except UnicodeError:
        return text


def garbled(text: str) -> bool:
    """Whether this looks like text in some other encoding than the one it was read in."""
    return any(map(_odd, _FOREIGN_WORD.findall(text)))


def _odd(word: str) -> bool:
    """A sign among letters (Wa³esa), a capital after a small one (JosŽ), or all accents (Èâàí)."""
    word = word.strip("‘’“”«»–—•…·")
    if not any(char.isalpha() for char in word):
        return False
    if re.search(r"[^\x00-\x7f]{4}|[a-z][À-ÖØ-ÞŠŽŒŸ]|[ƒ¹²³ªºµ¼½¾ˆ]|–[a-z]", word):
        return True
    return not all(char.isascii() or char.isalpha() or char in "’‘´–" for char in word)
