"""Standings, reports and spreadsheets for whichever nights are chosen."""

from collections.abc import Callable
from typing import Any

from django.db.models import Exists, OuterRef
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from tournaments.calc.seasons import Span
from tournaments.forms.seasons import SpanForm
from tournaments.models import Night, Sitting
from tournaments.printing.exports import exports
from tournaments.printing.spreadsheets import FORMATS
from tournaments.queries import reports
from tournaments.queries.newsletter import paragraph
from tournaments.queries.nights import repeated_dates
from tournaments.queries.seasons import season_standings
from tournaments.views.access import OVERHEARD, Request, desk, is_close_by, refuse

RECENT_NIGHTS = 26


@desk
@require_GET
def standings(request: Request) -> HttpResponse:
    def found(span: Span) -> dict[str, Any]:
        return {"standings": season_standings(span, request.club.tie_break)}

    return _page(request, "standings", found, ranked=True)


@desk
@require_GET
def attendance(request: Request) -> HttpResponse:
    def found(span: Span) -> dict[str, Any]:
        return {"months": reports.headcount_by_month(span), "whole": reports.headcount(span)}

    return _page(request, "attendance", found)


@desk
@require_GET
def nights(request: Request) -> HttpResponse:
    def found(span: Span) -> dict[str, Any]:
        owed = reports.unsettled() if request.club.for_money else []
        return {
            "ledger": reports.ledger(request.club, span),
            "repeated": repeated_dates(),
            "unsettled": [(player, cents > 0, abs(cents)) for player, cents in owed],
        }

    return _page(request, "nights", found)


@desk
@require_GET
def spreadsheets(request: Request) -> HttpResponse:
    context = {"exports": exports(request.club), "close_by": is_close_by(request)}
    return _page(request, "spreadsheets", lambda _: context)


@desk
@require_GET
def export(request: Request, name: str, kind: str) -> HttpResponse:
    chosen = exports(request.club).get(name)
    if chosen is None or kind not in FORMATS:
        raise Http404
    if chosen.private and not is_close_by(request):
        return refuse(request, OVERHEARD)
    span, (write, content_type) = SpanForm(request.GET, request.club).span, FORMATS[kind]
    covers = str(request.club.today()) if chosen.private else f"{span.title} {span.game}"
    file = f"{slugify(f'{chosen.title} {covers}', allow_unicode=True)}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, file)}
    return HttpResponse(
        write(chosen.spreadsheet(request.club, span)), content_type, headers=headers
    )


@desk
@require_GET
def newsletter(request: Request) -> HttpResponse:
    played = Exists(Sitting.objects.counted().filter(visit__night=OuterRef("pk")))
    recent = {str(each.pk): each for each in Night.objects.filter(played)[:RECENT_NIGHTS]}
    night = recent.get(request.GET.get("night", "")) or next(iter(recent.values()), None)
    context = {
        "tab": "newsletter",
        "recent": recent.values(),
        "repeated": repeated_dates(),
        "night": night,
        "paragraph": paragraph(request.club, night) if night else "",
    }
    return render(request, "desk/seasons/newsletter.html", context)


def _page(
    request: Request, tab: str, found: Callable[[Span], dict[str, Any]], *, ranked: bool = False
) -> HttpResponse:
    """`ranked` pages also ask which game counts, and how many nights."""
    form = SpanForm(request.GET, request.club)
    context = {"form": form, "tab": tab, "ranked": ranked, "words": request.club.words()}
    if form.is_valid():
        chosen = {key: request.GET[key] for key in form.fields if key in request.GET}
        context |= {"span": form.span, "query": urlencode(chosen)} | found(form.span)
    return render(request, f"desk/seasons/{tab}.html", context)
