"""Which column holds what, and whose it is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from games.refusal import Refusal
from games.words import join
from tournaments.calc.roster.headings import NAMING, Column
from tournaments.calc.roster.sheet import Row

COLUMN_WORDS = (
    f"{join(Column, 'or')}, and “skip” for the others. "
    "For a second person on the row, add 2, as in name2"
)
_WORD = re.compile(rf"({'|'.join(Column)})([2-9]?)")


@dataclass(frozen=True)
class Layout:
    heading: Row | None
    columns: Mapping[int, Column]  # of the first person on each row, or the only one
    doubt: str = ""  # why somebody must say which column is which
    others: tuple["Layout", ...] = ()  # of each further person on a row
    of_a_spouse: bool = False  # who may well not be a member

    def holding(self, column: Column) -> list[int]:
        return self._indexes[column]

    @cached_property
    def _indexes(self) -> dict[Column, list[int]]:
        return {each: [i for i, held in self.columns.items() if held is each] for each in Column}

    @property
    def naming(self) -> list[int]:
        return [index for column in NAMING for index in self.holding(column)]

    @property
    def everyone(self) -> tuple["Layout", ...]:
        return self, *self.others

    @property
    def words(self) -> dict[int, str]:
        """As `answered` takes them."""
        return {
            index: column_word(column, place)
            for place, each in enumerate(self.everyone, 1)
            for index, column in each.columns.items()
        }

    def below(self, rows: list[Row]) -> list[Row]:
        return [row for row in rows if not self.heading or row.number > self.heading.number]

    def answered(self, words: Mapping[int, str]) -> "Layout":
        """With the columns that a person chose."""
        people: dict[str, dict[int, Column]] = {"": {}}
        for index, word in words.items():
            if found := _WORD.fullmatch(word):
                people.setdefault(found[2], {})[index] = Column(found[1])
            elif word not in ("", "skip"):
                raise Refusal(f"A column can hold {COLUMN_WORDS}.")
        first, *others = (Layout(self.heading, people[place]) for place in sorted(people))
        if not first.naming:
            raise Refusal("Choose the column that holds the names.")
        if not all(each.naming for each in others):
            raise Refusal("Choose the column that holds the other person’s name.")
        if any(len(each.holding(column)) > 1 for each in (first, *others) for column in NAMING):
            raise Refusal("Choose only one column each for whole, first and last names.")
        return Layout(self.heading, first.columns, others=tuple(others))


def column_word(column: Column, place: int) -> str:
    return f"{column}{place}" if place > 1 else str(column)


def letter(index: int) -> str:
    """A column as a spreadsheet names it: A, B, ... Z, AA."""
    before, last = divmod(index, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)
