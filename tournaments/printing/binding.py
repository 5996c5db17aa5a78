from collections.abc import Iterable
from io import BytesIO

from pypdf import PdfWriter


def bind(title: str, pdfs: Iterable[bytes]) -> bytes:
    """Several printouts as one file, so that they print at one press."""
    writer, file = PdfWriter(), BytesIO()
    for pdf in pdfs:
        writer.append(BytesIO(pdf))
    writer.add_metadata({"/Title": title})
    writer.write(file)
    return file.getvalue()
