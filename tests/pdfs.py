"""Reading a printout back."""

from io import BytesIO

from pypdf import PdfReader


def pages_of(pdf):
    """Each page's text, with single spaces."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def text_of(pdf):
    return " ".join(pages_of(pdf))


def smallest_print(pdf):
    sizes = []

    def note(text, page_matrix, text_matrix, font, size):
        if text.strip():
            sizes.append(size * abs(page_matrix[0]))

    for page in PdfReader(BytesIO(pdf)).pages:
        page.extract_text(visitor_text=note)
    return min(sizes)


def paper_of(pdf):
    box = PdfReader(BytesIO(pdf)).pages[0].mediabox
    return round(box.width), round(box.height)
