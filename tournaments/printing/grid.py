"""Tables of names and figures, whose headings repeat on every page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from reportlab.lib.colors import Color, black
from reportlab.platypus import Table

from tournaments.printing.lettering import SMALLEST, Align, face, para, width_of

PAD = 6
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
) -> Table:
    widths = _widths(width, columns, [*rows, total] if total else rows)
    cells = [[para(column.title, bold=True, align=column.align) for column in columns]]
    body = [_cells(columns, widths, row, bold=False) for row in rows]
    foot = [_cells(columns, widths, total, bold=True)] if total else []
    style = ruled(padding)
    for index, column in enumerate(columns):
        style.append(("ALIGN", (index, 0), (index, -1), column.align.upper()))
        if column.least:
            style.append(("LINEBEFORE", (index, 0), (index, -1), 0.5, GRAY))
    if total:
        style += [
            ("FONT", (0, -1), (-1, -1), face(bold=True), SMALLEST),
            ("LINEABOVE", (0, -1), (-1, -1), 1.5, black),
            ("NOSPLIT", (0, -min(len(rows) + 1, 4)), (-1, -1)),  # no name is alone on a page
        ]
    return Table([*cells, *body, *foot], widths, style=style, repeatRows=1, hAlign="LEFT")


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
        ("FONT", (0, 0), (-1, -1), face(), SMALLEST),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        *(("LINEABOVE", (at, 1), (at, 1), 1, black) for at in range(0, len(cells), 2)),
    ]
    widths = [each if cell else between for cell in cells]
    return Table([[""] * len(cells), cells], widths, [28, 24], style, splitByRow=0)


def ruled(padding: float) -> list[Any]:
    everything = ((0, 0), (-1, -1))
    return [
        ("FONT", *everything, face(), SMALLEST, SMALLEST * 1.25),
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
