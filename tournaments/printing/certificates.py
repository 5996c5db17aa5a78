"""Winners' certificates, a page for each winner."""

from collections.abc import Iterable
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from games.refusal import Refusal
from tournaments.calc.rankings import Ranking
from tournaments.calc.seasons import SeasonStandings
from tournaments.calc.standings import Totals
from tournaments.models import Group, Night
from tournaments.printing.grid import blanks
from tournaments.printing.lettering import para, width_of
from tournaments.printing.page import GAP, MARGIN, height_of, page_by_page, paint_lines, paper_size
from tournaments.printing.standings import described
from tournaments.queries.payout import Payout, corrected


def night_certificates(group: Group, night: Night) -> bytes:
    """For the final's winner or, on a night with no final, for first place."""
    payout = Payout(night)
    winners = dict.fromkeys(payout.champions, "won the final table") or _leaders(
        payout.books.ranking, (totals for rank, totals in payout.books.standings if rank == 1)
    )
    title = "Champion" if payout.champions else "Winner"
    return _certificates(group, title, winners, [str(night), corrected(group, night)])


def season_certificates(group: Group, standings: SeasonStandings) -> bytes:
    winners = _leaders(standings.ranking, (row.totals for row in standings.rows if row.rank == 1))
    return _certificates(group, "Season Champion", winners, [described(standings.span)])


def _leaders(ranking: Ranking, first: Iterable[Totals]) -> dict[str, str]:
    leaders = [totals for totals in first if ranking.feat(totals)]
    feat = "shared first place, with {wins}" if leaders[1:] else "took first place, with {wins}"
    return {each.label: feat.format(wins=ranking.feat(each)) for each in leaders}


def _certificates(group: Group, title: str, winners: dict[str, str], when: list[str]) -> bytes:
    if not winners:
        raise Refusal("Nobody has won a game yet, so there is no certificate to print.")
    pages = [partial(_page, group, title, name, feat, when) for name, feat in winners.items()]
    return page_by_page(group, f"{title}'s certificate", pages, wide=True)


def _page(group: Group, title: str, name: str, feat: str, when: list[str], canvas: Canvas) -> None:
    width, height = paper_size(group, wide=True)
    for inset, weight in ((MARGIN - 8, 5), (MARGIN, 1)):
        canvas.setLineWidth(weight)
        canvas.rect(inset, inset, width - 2 * inset, height - 2 * inset)
    left, across, foot = 2 * MARGIN, width - 4 * MARGIN, MARGIN + 80
    centered = partial(para, align="center")
    lines = [
        centered(group.title, 22),
        centered(title, 56, bold=True),
        centered("♠ ♥ ♣ ♦", 28),
        centered(name, max(24, min(48, int(48 * across / width_of(name, 50, True)))), bold=True),
        centered(feat, 24),
        *(centered(line, 18) for line in when if line),
    ]
    top = (height - MARGIN + foot + height_of(lines, across, GAP)) / 2
    paint_lines(canvas, lines, left, top, across, GAP)
    signature = blanks(across / 2, "Organizer")
    signature.wrapOn(canvas, across, height)
    signature.drawOn(canvas, left + across / 4, MARGIN + 2 * GAP)
