"""Tables of names and figures, whose headings repeat on every page."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from reportlab.lib.colors import Color, black
from reportlab.platypus import Flowable, Paragraph, Table

from tournaments.printing.lettering import SMALLEST, Align, font_name, para, width_of

PAD = 6
LEADING = SMALLEST * 1.25
ROWS_WITH_THE_TOTAL = 3  # so that it is never alone on a page
GRAY = Color(0.45, 0.45, 0.45)
Row = Sequence[object]


@dataclass(frozen=True)
class Column:
    """Figures take the width they need, and `text` columns share the rest and wrap."""

    title: str
    text: bool = False
    least: float = 0  # points, for a column that is written in by hand

    @property
    def align(self) -> Align:
        return "left" if self.text else "center" if self.least else "right"


PLAYER = Column("Player", text=True)


def grid(
    width: float,
    columns: Sequence[Column],
    rows: Sequence[Row],
    total: Row | None = None,
    padding: float = 4,
) -> Flowable:
    widths = _widths(width, columns, [*rows, total] if total else rows)
    head = [para(column.title, bold=True, align=column.align) for column in columns]
    body = [_cells(columns, widths, row, bold=False) for row in rows]
    foot = [_cells(columns, widths, total, bold=True)] if total else []
    style = ruled_style(padding)
    for index, column in enumerate(columns):
        style.append(("ALIGN", (index, 0), (index, -1), column.align.upper()))
        if column.least:
            style.append(("LINEBEFORE", (index, 0), (index, -1), 0.5, GRAY))
    heights = [_text_height(cells, widths) + 2 * padding for cells in body + foot]
    head_height = Table([head], widths, style=style).wrap(width, 0)[1]
    tops = [*accumulate(heights, initial=0.0)]
    return _Grid(_MeasuredRows(widths, style, head, head_height, body + foot, tops, bool(total)), 0)


class _MeasuredRows(NamedTuple):
    widths: list[float]
    style: list[Any]
    head: list[Paragraph]
    head_height: float
    rows: list[list[Any]]
    tops: list[float]  # how far down each row begins, and then where the last one ends
    ends_in_total: bool

    def table(self, first: int, end: int) -> Table:
        """The headings, and these rows."""
        style = list(self.style)
        if self.ends_in_total and end == len(self.rows):
            style += [
                ("FONT", (0, -1), (-1, -1), font_name(bold=True), SMALLEST),
                ("LINEABOVE", (0, -1), (-1, -1), 1.5, black),
            ]
        heights = [below - top for top, below in pairwise(self.tops[first : end + 1])]
        cells = [self.head, *self.rows[first:end]]
        return Table(cells, self.widths, [self.head_height, *heights], style, hAlign="LEFT")


class _Grid(Flowable):
    """The rows from `first` on, which become a Table one page at a time.

    One long Table would copy and measure all its remaining rows again for every page.
    """

    def __init__(self, measured: _MeasuredRows, first: int) -> None:
        super().__init__()
        self._measured, self._first = measured, first
        self.width = sum(measured.widths)
        self.height = measured.head_height + measured.tops[-1] - measured.tops[first]

    def split(self, width: float, room: float) -> list[Flowable]:
        measured, first = self._measured, self._first
        end = bisect_right(measured.tops, measured.tops[first] + room - measured.head_height) - 1
        if measured.ends_in_total:
            end = min(end, len(measured.rows) - 1 - ROWS_WITH_THE_TOTAL)
        return [measured.table(first, end), _Grid(measured, end)] if end > first else []

    def draw(self) -> None:
        table = self._measured.table(self._first, len(self._measured.rows))
        table.wrapOn(self.canv, self.width, self.height)
        table.drawOn(self.canv, 0, 0)


def fixed_widths(columns: Sequence[Column], rows: Sequence[Row]) -> list[float]:
    """What each column of figures needs, and 0 for a column of text."""

    def needed(index: int, column: Column) -> float:
        texts = {"", *column.title.split(), *(str(row[index]) for row in rows)}
        return max(column.least, *(width_of(text, bold=True) + 2 * PAD + 1 for text in texts))

    return [0 if column.text else needed(index, column) for index, column in enumerate(columns)]


def blanks(width: float, *labels: str) -> Table:
    """Lines to write on, side by side, each with its label underneath."""
    cells = [cell for label in labels for cell in (label, "")][:-1]
    between = 4 * PAD
    each = (width + between) / len(labels) - between
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), font_name(), SMALLEST),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        *(("LINEABOVE", (at, 1), (at, 1), 1, black) for at in range(0, len(cells), 2)),
    ]
    widths = [each if cell else between for cell in cells]
    return Table([[""] * len(cells), cells], widths, [28, 24], style, splitByRow=0)


def ruled_style(padding: float) -> list[Any]:
    everything = ((0, 0), (-1, -1))
    return [
        ("FONT", *everything, font_name(), SMALLEST, LEADING),
        ("VALIGN", *everything, "MIDDLE"),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        ("TOPPADDING", (0, 1), (-1, -1), padding - 1),
        ("BOTTOMPADDING", (0, 1), (-1, -1), padding + 1),
        ("LINEBELOW", *everything, 0.5, GRAY),
        ("LINEBELOW", (0, 0), (-1, 0), 1.5, black),
    ]


def _cells(columns: Sequence[Column], widths: list[float], row: Row, bold: bool) -> list[Any]:
    # Figures are Cardnight's own, so they need neither wrapping nor a choice of font.
    return [
        para(_breakable(str(cell), width), bold=bold) if column.text and cell else str(cell)
        for column, width, cell in zip(columns, widths, row, strict=True)
    ]


def _text_height(cells: list[Any], widths: list[float]) -> float:
    return max(
        cell.wrap(width - 2 * PAD, 0)[1] if isinstance(cell, Paragraph) else LEADING
        for cell, width in zip(cells, widths, strict=True)
    )


def _breakable(name: str, width: float) -> str:
    """A double-barreled name too long for its column breaks at the hyphen, not just anywhere."""
    return " ".join(
        word.replace("-", "- ") if "-" in word and width_of(word) > width - 2 * PAD else word
        for word in name.split()
    )


def _widths(width: float, columns: Sequence[Column], rows: Sequence[Row]) -> list[float]:
    fixed = fixed_widths(columns, rows)
    share = (width - sum(fixed)) / sum(column.text for column in columns)
    return [each or share for each in fixed]
