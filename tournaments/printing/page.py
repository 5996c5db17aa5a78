"""The one style of every printout: large black print, with the club, date and page on each page."""

from collections.abc import Callable, Sequence
from functools import partial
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

from tournaments.models import Group, Night, Paper
from tournaments.printing.lettering import ONE_PDF_AT_A_TIME, SMALLEST, font_name, para
from tournaments.queries.payout import corrected

MARGIN = 40
GAP = 12
_FOOT = 24


def paper_size(group: Group, wide: bool = False) -> tuple[float, float]:
    size = A4 if group.club.paper == Paper.A4 else LETTER
    return landscape(size) if wide else size


class Printout:
    """Paragraphs and grids that flow from page to page, under a repeated heading."""

    def __init__(
        self,
        group: Group,
        title: str,
        about: Night | str,
        wide: bool = False,
        columns: int = 1,
        by: str = "",
    ) -> None:
        """`by` heads a printout that isn't the group's own."""
        self._title, self._group, self._columns = title, group, columns
        self._size = paper_size(group, wide)
        self._across = self._size[0] - 2 * MARGIN
        self.width = (self._across - 2 * GAP * (columns - 1)) / columns
        self._head = [para(title, 26, bold=True), para(f"{by or group.title} · {about}")]
        if note := isinstance(about, Night) and corrected(group, about):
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
            author=self._group.title,
            lang="en-US",
            initialFontName=font_name(),
        )
        with ONE_PDF_AT_A_TIME:
            document.build(story, canvasmaker=_PageCountCanvas)
        return file.getvalue()

    def _template(self) -> PageTemplate:
        frames = [
            Frame(left, MARGIN + _FOOT, self.width, self.height, 0, 0, 0, 0)
            for left in (MARGIN + n * (self.width + 2 * GAP) for n in range(self._columns))
        ]
        return PageTemplate(frames=frames, onPage=self._header_and_footer, pagesize=self._size)

    def _header_and_footer(self, canvas: Canvas, _: object) -> None:
        paint_lines(canvas, self._head, MARGIN, self._size[1] - MARGIN, self._across)
        canvas.setLineWidth(2)
        canvas.line(MARGIN, self._rule, MARGIN + self._across, self._rule)
        canvas.setFont(font_name(), SMALLEST)
        canvas.drawRightString(
            MARGIN + self._across - _PageCountCanvas.ROOM,
            MARGIN - 6,
            f"Page {canvas.getPageNumber()} of ",
        )
        canvas.saveState()
        canvas.translate(MARGIN + self._across - _PageCountCanvas.ROOM, MARGIN - 6)
        canvas.doForm("pages")
        canvas.restoreState()


def heading(title: str) -> Paragraph:
    return para(title, 20, bold=True)


def page_by_page(
    group: Group, title: str, pages: Sequence[Callable[[Canvas], None]], wide: bool = False
) -> bytes:
    """A printout whose pages are each laid out whole, such as a card or a certificate."""
    file = BytesIO()
    with ONE_PDF_AT_A_TIME:
        canvas = Canvas(file, paper_size(group, wide), initialFontName=font_name(), lang="en-US")
        canvas.setTitle(title)
        canvas.setAuthor(group.title)
        for paint in pages:
            paint(canvas)
            canvas.showPage()
        canvas.save()
    return file.getvalue()


def folded_pages(group: Group, title: str, faces: Sequence[Callable[[Canvas], None]]) -> bytes:
    """Each face twice on its page, head to head, so that both stand upright when it is folded."""
    width, height = paper_size(group)

    def paint(face: Callable[[Canvas], None], canvas: Canvas) -> None:
        canvas.setDash([1, 4])
        canvas.line(0, height / 2, width, height / 2)
        for _ in range(2):
            face(canvas)
            canvas.translate(width, height)
            canvas.rotate(180)

    return page_by_page(group, title, [partial(paint, face) for face in faces])


def height_of(lines: list[Paragraph], width: float, gap: float = 0) -> float:
    return sum(line.wrap(width, 0)[1] for line in lines) + gap * (len(lines) - 1)


def paint_lines(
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


class _PageCountCanvas(Canvas):
    """Each page refers to the number of pages, which is filled in once it is known."""

    ROOM = 22

    def save(self) -> None:
        pages = self.getPageNumber() - 1
        self.beginForm("pages", lowery=-SMALLEST)
        self.setFont(font_name(), SMALLEST)
        self.drawString(0, 0, str(pages))
        self.endForm()
        super().save()
