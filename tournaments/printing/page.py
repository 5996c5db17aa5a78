"""The one style of every printout: large black print, with the club, date and page on each page."""

from collections.abc import Callable, Sequence
from io import BytesIO

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
)

from tournaments.models import Club, Night, Paper
from tournaments.printing.lettering import PRESS, SMALLEST, face, para
from tournaments.queries.payout import corrected

MARGIN = 40
GAP = 12
_FOOT = 24


def paper_size(club: Club, wide: bool = False) -> tuple[float, float]:
    size = A4 if club.paper == Paper.A4 else LETTER
    return landscape(size) if wide else size


class Printout:
    """Paragraphs and grids that flow from page to page, under a repeated heading."""

    def __init__(
        self, club: Club, title: str, about: Night | str, wide: bool = False, columns: int = 1
    ) -> None:
        self._title, self._club, self._columns = title, club, columns
        self._size = paper_size(club, wide)
        self._across = self._size[0] - 2 * MARGIN
        self.width = (self._across - 2 * GAP * (columns - 1)) / columns
        self._head = [para(title, 26, bold=True), para(f"{club.name} · {about}")]
        if note := isinstance(about, Night) and corrected(club, about):
            self._head.append(para(note, bold=True))
        self._rule = self._size[1] - MARGIN - height_of(self._head, self._across) - GAP / 2
        self.height = self._rule - GAP - MARGIN - _FOOT
        self._story: list[Flowable] = []

    def add(self, *flowables: Flowable, gap: float = GAP) -> None:
        if self._story:
            self._story.append(_Gap(0, gap))
        self._story += flowables

    def say(self, text: str, bold: bool = False) -> None:
        self.add(para(text, bold=bold))

    def section(self, title: str, room: float = 120) -> None:
        """A heading, on a new page unless there is this much room under it."""
        self.add(CondPageBreak(room + 30), heading(title), gap=1.5 * GAP)

    def pdf(self, *others: "Printout") -> bytes:
        """Any others follow in the same file, each from a new page and under its own heading."""
        story = list(self._story)
        for number, other in enumerate(others, 1):
            story += [NextPageTemplate(number), PageBreak(), *other._story]
        file = BytesIO()
        document = BaseDocTemplate(
            file,
            pagesize=self._size,
            pageTemplates=[each._template() for each in (self, *others)],
            title=self._title,
            author=self._club.name,
            lang="en-US",
            initialFontName=face(),
        )
        with PRESS:
            document.build(story, canvasmaker=_Numbered)
        return file.getvalue()

    def _template(self) -> PageTemplate:
        frames = [
            Frame(left, MARGIN + _FOOT, self.width, self.height, 0, 0, 0, 0)
            for left in (MARGIN + n * (self.width + 2 * GAP) for n in range(self._columns))
        ]
        return PageTemplate(frames=frames, onPage=self._top_and_tail, pagesize=self._size)

    def _top_and_tail(self, canvas: Canvas, _: object) -> None:
        stack(canvas, self._head, MARGIN, self._size[1] - MARGIN, self._across)
        canvas.setLineWidth(2)
        canvas.line(MARGIN, self._rule, MARGIN + self._across, self._rule)
        canvas.setFont(face(), SMALLEST)
        canvas.drawRightString(
            MARGIN + self._across - _Numbered.ROOM, MARGIN - 6, f"Page {canvas.getPageNumber()} of "
        )
        canvas.saveState()
        canvas.translate(MARGIN + self._across - _Numbered.ROOM, MARGIN - 6)
        canvas.doForm("pages")
        canvas.restoreState()


def heading(title: str) -> Paragraph:
    return para(title, 20, bold=True)


def drawn(
    club: Club, title: str, pages: Sequence[Callable[[Canvas], None]], wide: bool = False
) -> bytes:
    """A printout whose pages are each drawn whole, such as a card or a certificate."""
    file = BytesIO()
    with PRESS:
        canvas = Canvas(file, paper_size(club, wide), initialFontName=face(), lang="en-US")
        canvas.setTitle(title)
        canvas.setAuthor(club.name)
        for draw in pages:
            draw(canvas)
            canvas.showPage()
        canvas.save()
    return file.getvalue()


def height_of(lines: list[Paragraph], width: float, gap: float = 0) -> float:
    return sum(line.wrap(width, 0)[1] for line in lines) + gap * (len(lines) - 1)


def stack(
    canvas: Canvas, lines: list[Paragraph], left: float, top: float, width: float, gap: float = 0
) -> None:
    for line in lines:
        top -= line.wrap(width, 0)[1]
        line.drawOn(canvas, left, top)
        top -= gap


class _Gap(Spacer):
    """Space that gives way at the foot of a page, instead of opening the next."""

    def wrap(self, width: float, room: float) -> tuple[float, float]:
        return 0, min(self.height, max(room, 0))


class _Numbered(Canvas):
    """Each page refers to the number of pages, which is drawn once it is known."""

    ROOM = 22

    def save(self) -> None:
        pages = self.getPageNumber() - 1
        self.beginForm("pages", lowery=-SMALLEST)
        self.setFont(face(), SMALLEST)
        self.drawString(0, 0, str(pages))
        self.endForm()
        super().save()
