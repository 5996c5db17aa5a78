"""Each printout as a PDF, for the browser's own Print button. urls.py opens these to the desk."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from games.catalogue import GAMES
from games.refusal import Refusal
from tournaments.actions.pairing import invite_tables
from tournaments.actions.tables import MOST_TABLES
from tournaments.calc.drives.definition import Drive
from tournaments.calc.seasons import SeasonStandings
from tournaments.forms.seasons import SpanForm
from tournaments.forms.seating import read_number
from tournaments.models import Group, Night, Table
from tournaments.printing import (
    cards,
    certificates,
    drives,
    games,
    payout,
    reports,
    seating,
    standings,
    winners,
)
from tournaments.printing.binding import bind
from tournaments.queries.kit import kit_of
from tournaments.queries.room import refuse_in_a_drive
from tournaments.queries.seasons import season_standings
from tournaments.views.access import Request
from tournaments.views.nights import find_night
from tournaments.views.pairing.address import hall_address

T = TypeVar("T")
_NOT_FOR_A_DRIVE = ("tiles", "score-sheets", "winners-sheets", "rule-card")


def for_night(request: Request, night_id: int, sheet: str) -> HttpResponse:
    night = find_night(night_id)
    sheets: dict[str, Callable[[Group, Night], bytes]] = {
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
        "rule-card": lambda group, night: games.rule_card(group, night.game, night),
        "kit": lambda group, night: _kit(
            sheets[name](group, night) for name in kit_of(group, night)
        ),
    }
    if night.drive:
        sheets = {name: each for name, each in sheets.items() if name not in _NOT_FOR_A_DRIVE}
        sheets |= _for_a_drive(night, night.drive, only_changed="changed" in request.GET)
    return _pdf(_named(sheets, sheet)(request.group, night), f"{sheet}-{night.date}")


def _for_a_drive(
    night: Night, drive: Drive, *, only_changed: bool
) -> dict[str, Callable[[Group, Night], bytes]]:
    tables = night.tables.filter(in_use=True).count()
    return {
        "tally-cards": partial(drives.tally_cards, only_changed=only_changed),
        "table-signs": lambda group, _: drives.table_signs(group, drive, tables),
        "score-slips": lambda group, _: drives.score_slips(group, drive, tables, night),
        "results": drives.results_sheet,
    }


def for_table(request: Request, night_id: int, number: int) -> HttpResponse:
    night = find_night(night_id)
    refuse_in_a_drive(night)
    table = get_object_or_404(night.tables, number=number)
    sheet = games.table_score_sheets(request.group, night, [table])
    return _pdf(sheet, f"score-sheet-table-{number}-{night.date}")


def for_club(request: Request, sheet: str) -> HttpResponse:
    """What needs no night, and so can be printed at home beforehand."""
    group, slug = request.group, request.GET.get("game") or request.group.game
    if group.drive:
        return _pdf(_named(_ahead_of_a_drive(request, group.drive), sheet)(), sheet)
    _named(GAMES, slug)
    chairs = dict.fromkeys(range(1, group.tables + 1), group.chairs)
    sheets: dict[str, Callable[[], bytes]] = {
        "sign-in-sheet": partial(seating.sign_in_sheet, group, None),
        "tiles": partial(seating.tiles, group, chairs),
        "score-sheet": partial(games.score_sheet, group, slug),
        "winners-sheet": partial(winners.blank_winners_sheet, group),
        "rule-card": partial(games.rule_card, group, slug),
        "kit": lambda: _kit(_ahead_of_the_night(group, sheets)),
    }
    return _pdf(_named(sheets, sheet)(), sheet)


def _ahead_of_a_drive(request: Request, drive: Drive) -> dict[str, Callable[[], bytes]]:
    """Signs name the tables to go to, so they are printed for a given number of them."""
    group = request.group
    tables = min(read_number(request.GET.get("tables")) or group.tables, MOST_TABLES)
    sheets: dict[str, Callable[[], bytes]] = {
        "sign-in-sheet": partial(seating.sign_in_sheet, group, None),
        "tally-cards": partial(drives.blank_tally_cards, group, drive),
        "table-signs": partial(drives.table_signs, group, drive, tables),
        "score-slips": partial(drives.score_slips, group, drive, tables),
    }
    people = tables * drive.size
    kit = sheets | {"tally-cards": partial(drives.blank_tally_cards, group, drive, people)}
    return sheets | {"kit": lambda: _kit(kit[name]() for name in kit_of(group) if name in kit)}


def for_season(request: Request) -> HttpResponse:
    return _pdf(standings.season_standings(request.group, _season(request)), "season-standings")


def for_champion(request: Request) -> HttpResponse:
    pages = certificates.season_certificates(request.group, _season(request))
    return _pdf(pages, "season-certificate")


def for_office(request: Request) -> HttpResponse:
    span = SpanForm(request.GET, request.group).span
    return _pdf(reports.attendance(request.group, span), "attendance")


def for_treasurer(request: Request) -> HttpResponse:
    span = SpanForm(request.GET, request.group).span
    return _pdf(reports.night_totals(request.group, span), "night-totals")


def _season(request: Request) -> SeasonStandings:
    return season_standings(SpanForm(request.GET, request.group).span, request.group.tie_break)


def _kit(sheets: Iterable[bytes]) -> bytes:
    if pdfs := list(sheets):
        return bind("Tonight's kit", pdfs)
    raise Refusal("The kit's sheets can be printed once tonight is open.")


def _ahead_of_the_night(group: Group, sheets: Mapping[str, Callable[[], bytes]]) -> Iterator[bytes]:
    """The kit with a blank sheet for each table, less what needs tonight's seats or codes."""
    blank = {"winners-sheets": "winners-sheet", "score-sheets": "score-sheet"}
    for name in kit_of(group):
        if name in blank:
            yield from [sheets[blank[name]]()] * group.tables
        elif name in sheets:
            yield sheets[name]()


def _tiles(group: Group, night: Night) -> bytes:
    return seating.tiles(group, {table.number: table.chairs for table in _in_use(night)})


def _score_sheets(group: Group, night: Night) -> bytes:
    return games.table_score_sheets(group, night, _in_use(night))


def _winners_sheets(group: Group, night: Night) -> bytes:
    return winners.winners_sheets(group, night, _in_use(night))


def _table_cards(request: Request, group: Group, night: Night) -> bytes:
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
    return cards.table_cards(group, night, faces)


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
