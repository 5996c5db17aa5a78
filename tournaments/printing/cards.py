"""Folding table cards, each with the code that pairs a tablet with its table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import segno
from reportlab.pdfgen.canvas import Canvas

from tournaments.models import Group, Night
from tournaments.printing.lettering import para
from tournaments.printing.page import GAP, MARGIN, folded_pages, paint_lines, paper_size

QR_SIDE = 170


class TableCard(NamedTuple):
    number: int
    link: str
    address: str  # where the code is typed, for a tablet with no camera
    code: str


def table_cards(group: Group, night: Night, cards: Sequence[TableCard]) -> bytes:
    return folded_pages(
        group, "Table cards", [partial(_paint_card, group, night, card) for card in cards]
    )


def _paint_card(group: Group, night: Night, card: TableCard, canvas: Canvas) -> None:
    width, height = paper_size(group)
    across, beside = width - 2 * MARGIN, width - 2 * MARGIN - QR_SIDE - 2 * GAP
    modules = segno.make_qr(card.link).matrix
    top = height / 2 - GAP
    paint_lines(canvas, [para(f"Table {card.number}", 96, True, "center")], MARGIN, top, across)
    lines = [
        para(group.title, bold=True),
        para(str(night)),
        para("To keep score, point the tablet's camera at this square."),
        para(f"Or go to {card.address} and type"),
        para(card.code, 28, bold=True),
    ]
    paint_lines(canvas, lines, MARGIN, top - 150, beside, gap=4)
    _paint_qr_code(canvas, modules, width - MARGIN - QR_SIDE, top - 150)


def _paint_qr_code(canvas: Canvas, modules: Sequence[bytearray], left: float, top: float) -> None:
    # One path, since separate squares leave hairlines between them on some printers.
    side, path = QR_SIDE / len(modules), canvas.beginPath()
    for down, row in enumerate(modules, 1):
        for along, dark in enumerate(row):
            if dark:
                path.rect(left + along * side, top - down * side, side, side)
    canvas.drawPath(path, stroke=0, fill=1)
