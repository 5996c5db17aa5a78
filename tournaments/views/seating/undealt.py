"""A game with nothing recorded may have been dealt, so new seats never reach it unasked.

A table's tablet says who goes where, and its host decides. For other tables the desk is asked,
also about a game that may have begun since their last winner was entered.
"""

from collections.abc import Collection

from django.contrib import messages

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
    if not night.live or night.last_game:
        return []
    played = night.tables.filter(in_use=True, games__isnull=False).exclude(games__ending="")
    between = set(played.values_list("number", flat=True)) - set(tablets(night))
    return sorted(between if numbers is None else between & set(numbers))


def keep_begun_games(request: Request, night: Night) -> None:
    """Call this before the seats change."""
    if begun := _begun(request):
        for table in night.tables.filter(number__in=between_paper_games(night, begun)):
            note_begun(table)


def follow(request: Request, night: Night, numbers: Collection[int] | None = None) -> None:
    """Act on the desk's answer, and say which games keep their players."""
    games = games_in_hand(night, numbers)
    waiting = games["undealt"]
    if request.POST.get("dealt") == "no":
        follow_seats(night, set(waiting) - _begun(request))
        waiting = sorted(set(waiting) & _begun(request))
    if waiting:
        messages.info(request, f"At {_tables(waiting)}, the game in hand keeps its players.")
    if told := games["hosts_decide"]:
        messages.info(
            request,
            f"At {_tables(told)}, the tablet says who goes where. "
            "If they haven’t dealt, the host can take the new seats at once.",
        )


def _begun(request: Request) -> set[int]:
    return {read_number(each) for each in request.POST.getlist("begun")}


def _tables(numbers: list[int]) -> str:
    return f"{agree(numbers, 'table', 'tables')} {join(map(str, numbers))}"
