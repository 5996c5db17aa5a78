"""Standings, reports and spreadsheets for whichever nights are chosen."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_GET

from tournaments.calc.seasons import Span
from tournaments.forms.seasons import SpanForm
from tournaments.printing.exports import exports
from tournaments.printing.spreadsheets import FORMATS
from tournaments.queries import reports, treasury
from tournaments.queries.ledger import unsettled
from tournaments.queries.newsletter import paragraph
from tournaments.queries.nights import repeated_dates, with_results
from tournaments.queries.seasons import season_standings
from tournaments.views.access import OVERHEARD, Request, desk, is_close_by, refuse

RECENT_NIGHTS = 26


@desk
@require_GET
def standings(request: Request) -> HttpResponse:
    def report(span: Span) -> dict[str, Any]:
        return {"standings": season_standings(span, request.group.tie_break)}

    return _page(request, "standings", report, ranked=True)


@desk
@require_GET
def attendance(request: Request) -> HttpResponse:
    def report(span: Span) -> dict[str, Any]:
        return {
            "months": reports.headcount_by_month(span),
            "whole": reports.headcount(span),
            "center": reports.center_attendance(span),
        }

    return _page(request, "attendance", report)


@desk
@require_GET
def nights(request: Request) -> HttpResponse:
    def report(span: Span) -> dict[str, Any]:
        return {
            "report": treasury.night_totals(request.group, span),
            "repeated": repeated_dates(request.group),
            "statements": treasury.cash_at_the_desk(span),
            "minus": treasury.MINUS,
            "unsettled": unsettled(request.group),
        }

    return _page(request, "nights", report)


@desk
@require_GET
def spreadsheets(request: Request) -> HttpResponse:
    context = {"exports": exports(request.group), "close_by": is_close_by(request)}
    return _page(request, "spreadsheets", lambda _: context)


@desk
@require_GET
def export(request: Request, name: str, kind: str) -> HttpResponse:
    chosen = exports(request.group).get(name)
    if chosen is None or kind not in FORMATS:
        raise Http404
    if chosen.private and not is_close_by(request):
        return refuse(request, OVERHEARD)
    span, (write, content_type) = SpanForm(request.GET, request.group).span, FORMATS[kind]
    covers = str(request.club.today()) if chosen.private else f"{span.title} {span.game}"
    whose = request.group.name if request.groups[1:] and not chosen.shared else ""
    file = f"{slugify(f'{whose} {chosen.title} {covers}', allow_unicode=True)}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, file)}
    return HttpResponse(
        write(chosen.spreadsheet(request.group, span)), content_type, headers=headers
    )


@desk
@require_GET
def newsletter(request: Request) -> HttpResponse:
    recent = {str(each.pk): each for each in with_results(request.group)[:RECENT_NIGHTS]}
    night = recent.get(request.GET.get("night", "")) or next(iter(recent.values()), None)
    context = {
        "tab": "newsletter",
        "recent": recent.values(),
        "repeated": repeated_dates(request.group),
        "night": night,
        "paragraph": paragraph(night) if night else "",
    }
    return render(request, "desk/seasons/newsletter.html", context)


def _page(
    request: Request, tab: str, report: Callable[[Span], dict[str, Any]], *, ranked: bool = False
) -> HttpResponse:
    """`ranked` pages also ask which game counts, and how many nights."""
    form = SpanForm(request.GET, request.group)
    context = {"form": form, "tab": tab, "ranked": ranked}
    if form.is_valid():
        chosen = {key: request.GET[key] for key in form.fields if key in request.GET}
        context |= {"span": form.span, "query": urlencode(chosen)} | report(form.span)
    context |= _chooser(request, form, ranked)
    return render(request, f"desk/seasons/{tab}.html", context)


def _chooser(request: Request, form: SpanForm, ranked: bool) -> dict[str, Any]:
    """A field with a mistake in it is always shown, so that it can be put right."""
    game, several_games = form["game"], request.group.other_games
    return {
        "asks_game": (ranked and (several_games or game.value())) or game.errors,
        "asks_best_nights": (ranked and form.dated) or form["best_nights"].errors,
        "dates_query": _dates_query(form.span if form.is_valid() else None),
    }


def _dates_query(span: Span | None) -> str:
    """The same nights, asked for by their dates, so that the dates can be changed."""
    names = ("first_day", "last_day", "game", "best_nights")
    return urlencode({name: (span and getattr(span, name)) or "" for name in names})
