"""Setting anybody's text in type. All text reaches a PDF through `para`."""

import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import RLock
from typing import Any, Literal
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

Align = Literal["left", "center", "right"]
_ALIGNS: dict[Align, Any] = {"left": TA_LEFT, "center": TA_CENTER, "right": TA_RIGHT}

SMALLEST = 16  # points: large print
MISSING = "□"  # reportlab would leave a gap, and say nothing
# A font keeps the state of the PDF being written, so only one is written at a time.
PRESS = RLock()

# In order of choice. The last has Chinese and Korean, and is read only for a name that needs it.
_REGULAR = ("AtkinsonHyperlegibleNext-Regular.ttf", "DejaVuSans.ttf", "wqy-microhei.ttc")
_BOLD = ("AtkinsonHyperlegibleNext-Bold.ttf", "DejaVuSans-Bold.ttf", *_REGULAR[1:])


def para(text: str, size: float = SMALLEST, bold: bool = False, align: Align = "left") -> Paragraph:
    """The text exactly as typed, in whichever fonts have its letters."""
    files = _BOLD if bold else _REGULAR
    words = unicodedata.normalize("NFC", text).split()
    return Paragraph(" ".join(_marked_up(word, files) for word in words), _style(size, bold, align))


def width_of(text: str, size: float = SMALLEST, bold: bool = False) -> float:
    files = _BOLD if bold else _REGULAR
    runs = [run for word in text.split() for run in _runs(word, files)]
    spaces = " " * text.count(" ")
    return sum(pdfmetrics.stringWidth(run, file, size) for file, run in [*runs, (face(), spaces)])


def face(bold: bool = False) -> str:
    """The usual font's name, for figures and Cardnight's own words."""
    file = _BOLD[0] if bold else _REGULAR[0]
    _letters(file)
    return file


def _marked_up(word: str, files: tuple[str, ...]) -> str:
    return "".join(
        escape(run) if file == files[0] else f'<font name="{file}">{escape(run)}</font>'
        for file, run in _runs(word, files)
    )


def _runs(word: str, files: tuple[str, ...]) -> list[tuple[str, str]]:
    """One font for the whole word where there is one, so that an accent doesn't look borrowed."""
    if file := _font_for(word, files):
        return [(file, word)]
    runs = ((file, "".join(run)) for file, run in groupby(word, lambda c: _font_for(c, files)))
    return [
        (file, run) if file else (_font_for(MISSING, files), MISSING * len(run))
        for file, run in runs
    ]


def _font_for(text: str, files: tuple[str, ...]) -> str:
    return next((file for file in files if _letters(file).issuperset(text)), "")


@cache
def _letters(file: str) -> frozenset[str]:
    with PRESS:
        font = TTFont(file, Path(__file__).with_name("fonts") / file)
        pdfmetrics.registerFont(font)
    return frozenset(chr(code) for code, glyph in font.face.charToGlyph.items() if glyph)


@cache
def _style(size: float, bold: bool, align: Align) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=face(bold),
        fontSize=size,
        leading=size * 1.25,
        alignment=_ALIGNS[align],
    )
