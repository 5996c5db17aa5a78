"""Each printout as a PDF, shown in the browser for its own Print button."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.pairing import invite_tables
from tournaments.calc.seasons import SeasonStandings
from tournaments.forms.seasons import SpanForm
from tournaments.models import Club, Night, Table
from tournaments.printing import (
    cards,
    certificates,
    games,
    payout,
    reports,
    seating,
    standings,
    winners,
)
from tournaments.queries.seasons import season_standings
from tournaments.views.access import Request, desk
from tournaments.views.nights import find_night
from tournaments.views.pairing.address import hall_address

T = TypeVar("T")


@desk
def for_night(request: Request, night_id: int, sheet: str) -> HttpResponse:
    night = find_night(night_id)
    sheets: dict[str, Callable[[Club, Night], bytes]] = {
        "sign-in-sheet": seating.sign_in_sheet,
        "tiles": _tiles,
        "table-cards": partial(_table_cards, request),
        "seats-by-name": seating.seats_by_name,
        "seats-by-table": seating.seats_by_table,
        "score-sheets": _score_sheets,
        "winners-sheets": _winners_sheets,
        "standings": standings.night_standings,
        "payout-sheet": payout.payout_sheet,
        "certificate": certificates.night_certificates,
    }
    return _pdf(_named(sheets, sheet)(request.club, night), f"{sheet}-{night.date}")


@desk
def for_table(request: Request, night_id: int, number: int) -> HttpResponse:
    night = find_night(night_id)
    table = get_object_or_404(night.tables, number=number)
    sheet = games.table_score_sheets(request.club, night, [table])
    return _pdf(sheet, f"score-sheet-table-{number}-{night.date}")


@desk
def for_club(request: Request, sheet: str) -> HttpResponse:
    """What needs no night, and so can be printed at home beforehand."""
    club, slug = request.club, request.GET.get("game") or request.club.game
    _named(GAMES, slug)
    chairs = dict.fromkeys(range(1, club.tables + 1), club.chairs)
    sheets: dict[str, Callable[[], bytes]] = {
        "sign-in-sheet": partial(seating.sign_in_sheet, club, None),
        "tiles": partial(seating.tiles, club, chairs),
        "score-sheet": partial(games.score_sheet, club, slug),
        "winners-sheet": partial(winners.blank_winners_sheet, club),
        "rule-card": partial(games.rule_card, club, slug),
    }
    return _pdf(_named(sheets, sheet)(), sheet)


@desk
def for_season(request: Request) -> HttpResponse:
    return _pdf(standings.season_standings(request.club, _season(request)), "season-standings")


@desk
def for_champion(request: Request) -> HttpResponse:
    pages = certificates.season_certificates(request.club, _season(request))
    return _pdf(pages, "season-certificate")


@desk
def for_office(request: Request) -> HttpResponse:
    span = SpanForm(request.GET, request.club).span
    return _pdf(reports.attendance(request.club, span), "attendance")


@desk
def for_treasurer(request: Request) -> HttpResponse:
    span = SpanForm(request.GET, request.club).span
    return _pdf(reports.night_totals(request.club, span), "night-totals")


def _season(request: Request) -> SeasonStandings:
    return season_standings(SpanForm(request.GET, request.club).span, request.club.tie_break)


def _tiles(club: Club, night: Night) -> bytes:
    return seating.tiles(club, {table.number: table.chairs for table in _in_use(night)})


def _score_sheets(club: Club, night: Night) -> bytes:
    return games.table_score_sheets(club, night, _in_use(night))


def _winners_sheets(club: Club, night: Night) -> bytes:
    return winners.winners_sheets(club, night, _in_use(night))


def _table_cards(request: Request, club: Club, night: Night) -> bytes:
    if not night.live:
        raise Refusal("Table cards carry tonight's codes, so they are only for a night under way.")
    address = hall_address(request)
    invitations = invite_tables(night, (each.number for each in _in_use(night)))
    faces = [
        cards.TableCard(
            number, address + each.path, address.removeprefix("http://"), each.spaced_code
        )
        for number, each in invitations.items()
    ]
    return cards.table_cards(club, night, faces)


def _in_use(night: Night) -> list[Table]:
    if tables := list(night.tables.filter(in_use=True)):
        return tables
    raise Refusal("Every table has been put away, so there is nothing to print.")


def _named(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise Http404
    return things[name]


def _pdf(content: bytes, name: str) -> HttpResponse:
    shown = content_disposition_header(False, f"{name}.pdf") or ""
    return HttpResponse(content, "application/pdf", headers={"Content-Disposition": shown})
