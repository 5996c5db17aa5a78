"""Setting anybody's text in type. All text reaches a PDF through `para`."""

import re
import unicodedata
from functools import cache
from itertools import groupby, starmap
from pathlib import Path
from threading import RLock
from typing import Any, Literal
from xml.sax.saxutils import escape

from arabic_reshaper import ArabicReshaper
from bidi import get_display
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Flowable, Paragraph

Align = Literal["left", "center", "right"]
_ALIGNS: dict[Align, Any] = {"left": TA_LEFT, "center": TA_CENTER, "right": TA_RIGHT}

SMALLEST = 16  # points: large print
MISSING = "□"  # reportlab would leave a gap, and say nothing
# A font keeps the state of the PDF being written, so only one is written at a time.
ONE_PDF_AT_A_TIME = RLock()

# In order of choice. The last has Chinese and Korean, and is read only for a name that needs it.
_REGULAR = ("AtkinsonHyperlegibleNext-Regular.ttf", "DejaVuSans.ttf", "wqy-microhei.ttc")
_BOLD = ("AtkinsonHyperlegibleNext-Bold.ttf", "DejaVuSans-Bold.ttf", *_REGULAR[1:])

# Hebrew or Arabic words, and any name gone by in brackets. Each name is turned by itself: turning
# the whole line would swap a name with the amount, date or name that follows it.
_WORD = "[\u0591-\u05f4\u0620-\u065f\u066e-\u06d3\u06d5\ufb1d-\ufdff\ufe70-\ufefc]+"
_RIGHT_TO_LEFT_NAME = re.compile(rf"{_WORD}(?: \({_WORD}(?: {_WORD})*\)|[ .'\"’\u200c-]+{_WORD})*")
# Vowel marks are kept, and the fonts have no single sign for the word Allah.
_ARABIC = ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})
_MIRRORED = str.maketrans("()", ")(")  # get_display leaves this to whatever sets the type


def para(text: str, size: float = SMALLEST, bold: bool = False, align: Align = "left") -> Paragraph:
    """The text exactly as typed, in whichever fonts have its letters."""
    text, style = unicodedata.normalize("NFC", text), _style(size, bold, align)
    if _RIGHT_TO_LEFT_NAME.search(text):
        return _RightToLeftParagraph(text, style, bold)
    return Paragraph(_marked_up(text, bold), style)


def width_of(text: str, size: float = SMALLEST, bold: bool = False) -> float:
    files = _BOLD if bold else _REGULAR
    runs = [run for word in in_print_order(text).split() for run in _font_runs(word, files)]
    spaces = " " * text.count(" ")
    return sum(
        pdfmetrics.stringWidth(run, file, size) for file, run in [*runs, (font_name(), spaces)]
    )


def in_print_order(line: str) -> str:
    """A PDF sets every letter from the left and joins none, so Hebrew and Arabic come prepared."""

    def turned(name: re.Match[str]) -> str:
        return str(get_display(_ARABIC.reshape(name[0]), base_dir="R")).translate(_MIRRORED)

    return _RIGHT_TO_LEFT_NAME.sub(turned, line)


def font_name(bold: bool = False) -> str:
    """The usual font's name, for figures and Cardnight's own words."""
    file = _BOLD[0] if bold else _REGULAR[0]
    _load_font(file)
    return file


class _RightToLeftParagraph(Paragraph):
    """Broken into lines before it is turned, or a long name would begin on its last line."""

    def __init__(self, text: str, style: ParagraphStyle, bold: bool) -> None:
        super().__init__("", style)
        self._words, self._bold = text.split(), bold

    def wrap(self, width: float, room: float) -> tuple[float, float]:
        lines = self._words[:1]
        for word in self._words[1:]:
            if width_of(f"{lines[-1]} {word}", self.style.fontSize, self._bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        marked_up = "<br/>".join(_marked_up(in_print_order(line), self._bold) for line in lines)
        super().__init__(marked_up, self.style)
        return super().wrap(width, room)

    def split(self, width: float, room: float) -> list[Flowable]:
        return []  # it moves to the next page whole


def _marked_up(text: str, bold: bool) -> str:
    files = _BOLD if bold else _REGULAR

    def in_font(file: str, run: str) -> str:
        return escape(run) if file == files[0] else f'<font name="{file}">{escape(run)}</font>'

    return " ".join("".join(starmap(in_font, _font_runs(word, files))) for word in text.split())


def _font_runs(word: str, files: tuple[str, ...]) -> list[tuple[str, str]]:
    """One font for the whole word where there is one, so that an accent doesn't look borrowed."""
    if file := _font_for(word, files):
        return [(file, word)]
    runs = ((file, "".join(run)) for file, run in groupby(word, lambda c: _font_for(c, files)))
    return [
        (file, run) if file else (_font_for(MISSING, files), MISSING * len(run))
        for file, run in runs
    ]


def _font_for(text: str, files: tuple[str, ...]) -> str:
    return next((file for file in files if _load_font(file).issuperset(text)), "")


@cache
def _load_font(file: str) -> frozenset[str]:
    with ONE_PDF_AT_A_TIME:
        font = TTFont(file, Path(__file__).with_name("fonts") / file)
        pdfmetrics.registerFont(font)
    return frozenset(chr(code) for code, glyph in font.face.charToGlyph.items() if glyph)


@cache
def _style(size: float, bold: bool, align: Align) -> ParagraphStyle:
    return ParagraphStyle(
        "text",
        fontName=font_name(bold),
        fontSize=size,
        leading=size * 1.25,
        alignment=_ALIGNS[align],
    )
