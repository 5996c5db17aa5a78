"""Reading a printout back."""

from functools import lru_cache
from io import BytesIO

from pypdf import PdfReader


@lru_cache(maxsize=32)  # reading a printout takes longer than making it
def _read(pdf):
    """Each page's text, and the size of each piece of print."""
    sizes = []

    def note(text, page_matrix, text_matrix, font, size):
        if text.strip():
            sizes.append(size * abs(page_matrix[0]))

    return [page.extract_text(visitor_text=note) for page in PdfReader(BytesIO(pdf)).pages], sizes


def pages_of(pdf):
    """Each page's text, with single spaces."""
    pages, _ = _read(pdf)
    return [" ".join(page.split()) for page in pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def smallest_print(pdf):
    _, sizes = _read(pdf)
    return min(sizes)


def paper_of(pdf):
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    return round(box.width), round(box.height)
