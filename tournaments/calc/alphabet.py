"""Cutting a list of names into a few pages, between letters."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

SCREENFUL = 21
ONE_PAGE = 24  # with no tabs there is room for another row
MOST_PAGES = 4


class Page(NamedTuple):
    first: str
    last: str
    start: int
    stop: int

    def __str__(self) -> str:
        first, last = self.first.upper(), self.last.upper()
        if first.isascii() and not last.isascii():  # other alphabets sort after Z
            last = "Z"
        return first if first == last else f"{first} to {last}"


def pages_of(keys: Sequence[str]) -> list[Page]:
    """About equal runs of these sorted, folded names. No letter is split between two."""
    wanted = 1 if len(keys) <= ONE_PAGE else min(MOST_PAGES, ceil(len(keys) / SCREENFUL))
    pages: dict[int, Page] = {}
    start = 0
    for letter, names in groupby(keys, key=lambda key: key[:1]):
        stop = start + len(list(names))
        number = (start + stop) * wanted // (2 * len(keys))
        page = pages.get(number, Page(letter, letter, start, stop))
        pages[number], start = page._replace(last=letter, stop=stop), stop
    return list(pages.values())


def page_with(pages: Sequence[Page], letter: str) -> Page:
    return next((page for page in pages if letter <= page.last), pages[-1])
