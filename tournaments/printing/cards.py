"""Folding table cards, each with the code that pairs a tablet with its table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import segno
from reportlab.pdfgen.canvas import Canvas

from tournaments.models import Club, Night
from tournaments.printing.lettering import para
from tournaments.printing.page import GAP, MARGIN, drawn, paper_size, stack

QR_SIDE = 170


class TableCard(NamedTuple):
    number: int
    link: str
    address: str  # where the code is typed, for a tablet with no camera
    code: str


def table_cards(club: Club, night: Night, cards: Sequence[TableCard]) -> bytes:
    return drawn(club, "Table cards", [partial(_card, club, night, card) for card in cards])


def _card(club: Club, night: Night, card: TableCard, canvas: Canvas) -> None:
    """Two faces, head to head, so that both stand upright when the page is folded."""
    width, height = paper_size(club)
    canvas.setDash([1, 4])
    canvas.line(0, height / 2, width, height / 2)
    across, beside = width - 2 * MARGIN, width - 2 * MARGIN - QR_SIDE - 2 * GAP
    modules = segno.make_qr(card.link).matrix
    for _ in range(2):
        top = height / 2 - GAP
        stack(canvas, [para(f"Table {card.number}", 96, True, "center")], MARGIN, top, across)
        lines = [
            para(club.name, bold=True),
            para(str(night)),
            para("To keep score, point the tablet's camera at this square."),
            para(f"Or go to {card.address} and type"),
            para(card.code, 28, bold=True),
        ]
        stack(canvas, lines, MARGIN, top - 150, beside, gap=4)
        _qr(canvas, modules, width - MARGIN - QR_SIDE, top - 150)
        canvas.translate(width, height)
        canvas.rotate(180)


def _qr(canvas: Canvas, modules: Sequence[bytearray], left: float, top: float) -> None:
    # One path, since separate squares leave hairlines between them on some printers.
    side, path = QR_SIDE / len(modules), canvas.beginPath()
    for down, row in enumerate(modules, 1):
        for along, dark in enumerate(row):
            if dark:
                path.rect(left + along * side, top - down * side, side, side)
    canvas.drawPath(path, stroke=0, fill=1)
