"""A game with nothing recorded may have been dealt, so new seats never reach it unasked.

A table's tablet says who goes where, and its host decides. For other tables the desk is asked,
also about a game that may have begun since their last winner was entered.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.db import transaction

from games.words import agree, join
from tournaments.actions.moves import follow_seats
from tournaments.actions.paper import note_begun
from tournaments.forms.seating import read_number
from tournaments.models import Night
from tournaments.queries.devices import tablets
from tournaments.queries.games import running
from tournaments.views.access import Request


def games_in_hand(night: Night, numbers: Collection[int] | None = None) -> dict[str, list[int]]:
    """The tables whose games have begun, and those among `numbers` with nothing recorded."""
    games = {each.game.table.number: each.empty for each in running(night)}
    empty = [n for n in games if games[n] and (numbers is None or n in numbers)]
    connected = tablets(night)
    return {
        "playing": [number for number in games if not games[number]],
        "hosts_decide": [number for number in empty if number in connected],
        "undealt": [number for number in empty if number not in connected],
    }


def between_paper_games(night: Night, numbers: Collection[int] | None = None) -> list[int]:
    """Tables with no tablet whose last game is entered. They may well have begun another."""
    if not night.live:
        return []
    played = night.tables.filter(in_use=True, final=False, games__isnull=False)
    idle = played.exclude(games__ending="").values_list("number", flat=True)
    between = set(idle) - set(tablets(night))
    return sorted(between if numbers is None else between & set(numbers))


@contextmanager
def keeping_begun_games(request: Request, night: Night) -> Iterator[None]:
    """Change the seats within this. If that is refused, no game has been noted either."""
    with transaction.atomic():
        if begun := ticked_as_begun(request):
            for table in night.tables.filter(number__in=between_paper_games(night, begun)):
                note_begun(table)
        yield


def follow(request: Request, night: Night, numbers: Collection[int] | None = None) -> None:
    """Act on the desk's answer, and say which games keep their players."""
    begun = ticked_as_begun(request)
    games = games_in_hand(night, None if numbers is None else {*numbers, *begun})
    waiting = games["undealt"]
    if request.POST.get("dealt") == "no":
        follow_seats(night, set(waiting) - begun)
        waiting = sorted(set(waiting) & begun)
    if waiting:
        messages.info(request, f"At {_tables(waiting)}, the game in hand keeps its players.")
    if told := games["hosts_decide"]:
        messages.info(
            request,
            f"At {_tables(told)}, the tablet says who goes where. "
            "If they haven’t dealt, the host can take the new seats at once.",
        )


def ticked_as_begun(request: Request) -> set[int]:
    return {read_number(each) for each in request.POST.getlist("begun")}


def _tables(numbers: list[int]) -> str:
    return f"{agree(numbers, 'table', 'tables')} {join(map(str, numbers))}"
