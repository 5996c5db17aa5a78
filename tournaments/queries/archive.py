"""The whole club as plain values, readable without Cardnight. See docs/formats.md."""

from collections import defaultdict

from django.db.models import F

from games.entries import Json, renamed
from tournaments.calc.log import fold
from tournaments.models import Club, Game, Night, Payment, Player, Season
from tournaments.queries.games import Replay, replays
from tournaments.queries.money import Books, night_books

FORMAT = {"format": "cardnight-club", "version": 1}
_SETTINGS = (
    "name time_zone starts_at ends_at tables chairs game other_games real_tiles seat_2_is_on "
    "seat_1_starts paper house_rules"
)
_DETAILS = "id label name goes_by phone email retired erased is_host fixed_table fixed_seat"


def club_json(club: Club) -> Json:
    return {name: getattr(club, name) for name in _SETTINGS.split()} | {"stakes": club.stakes()}


def players_json() -> list[Json]:
    return list(map(dict, Player.objects.values(*_DETAILS.split(), "companion")))


def seasons_json() -> list[Json]:
    seasons = Season.objects.order_by("first_day")
    return list(map(dict, seasons.values("name", "first_day", "last_day", "best_nights")))


def night_json(night: Night) -> Json:
    games = Game.objects.filter(table__night=night).select_related("table")
    books = night_books(night)
    return {
        "date": night.date,
        "stage": night.stage,
        "game": night.game,
        "opened_at": night.opened_at,
        "closed_at": night.closed_at,
        "corrected_at": night.corrected_at,
        "stakes": night.stakes(),
        "centre": books.centre,
        "visits": _visits(books),
        "awards": list(night.awards.values("text", player=F("visit__player"))),
        "games": list(map(_game, replays(night, games.order_by("table__number", "number")))),
    }


def _visits(books: Books) -> list[Json]:
    places = {totals.player: place for place, totals in books.standings}
    payments = defaultdict(list)
    for each in Payment.objects.filter(visit__night=books.night).order_by("pk"):
        payments[each.visit_id].append({"cents": each.cents, "at": each.at})
    return [
        {
            "player": each.totals.player,
            "label": each.totals.label,
            "place": places.get(each.totals.player),
            "games": each.totals.games,
            "wins": each.totals.wins,
            "buy_ins": each.totals.buy_ins,
            "winnings": each.totals.winnings,
            "door_fee": each.door_fee,
            "prize": each.prize,
            "net": each.net,
            "payments": payments[each.visit],
        }
        for each in books.accounts
    ]


def _game(replay: Replay) -> Json:
    game = replay.game
    names = {slot: sitting.visit.player.label for slot, sitting in replay.by_slot.items()}
    return {
        "table": game.table.number,
        "number": game.number,
        "final": game.final,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "ending": game.ending or None,
        "seats": [
            {"seat": s.seat, "player": s.visit.player_id, "place": s.place, "payout": s.payout}
            for s in replay.sittings
        ],
        "record": {
            "game": game.slug,
            "players": list(names.values()),
            "first_dealer": names[str(game.first_dealer)],
            "rules": game.rules,
            "entries": [renamed(line.entry, names) for line in fold(replay.lines)],
        },
    }
