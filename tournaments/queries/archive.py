"""The whole club as plain values, readable without Cardnight. See docs/formats.md."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from django.db.models import F

from games.entries import Json, renamed
from tournaments.calc.drives.standings import Score
from tournaments.calc.log import standing_lines
from tournaments.models import (
    Club,
    FixedSeat,
    FormerDetails,
    Game,
    Group,
    Night,
    Payment,
    Player,
    Season,
)
from tournaments.queries.games import Replay, load_replays
from tournaments.queries.money import Books, night_books

FORMAT = {"format": "cardnight-club", "version": 1}
_SETTINGS = (
    "name starts_at ends_at tables chairs game other_games real_tiles seat_2_is_on "
    "seat_1_starts house_rules just_winners"
)
_SHARED = "time_zone paper name_order tablets"
_DETAILS = "id label name goes_by phone email retired erased is_host"


def club_json(club: Club) -> Json:
    """`club` describes the first group, as it did when there could be only one."""
    groups = list(club.groups.all())
    shared = {name: getattr(club, name) for name in _SHARED.split()}
    return {
        "club": _settings(groups[0]) | shared,
        "center": {"name": club.name} | shared,
        "groups": [_settings(each) | {"fixed_seats": _fixed_seats(each)} for each in groups],
    }


def _settings(group: Group) -> Json:
    return {name: getattr(group, name) for name in _SETTINGS.split()} | {
        "weekday": group.get_weekday_display(),
        "drive": group.drive_settings,
        "stakes": group.stakes(),
    }


def _fixed_seats(group: Group) -> list[Json]:
    return list(map(dict, group.fixed_seats.values("player", "table", "seat")))


def players_json() -> list[Json]:
    former = defaultdict(list)
    for each in FormerDetails.objects.all():
        former[each.player_id].append(each.person._asdict())
    players = Player.objects.values(*_DETAILS.split(), "companion", "member_number")
    first = FixedSeat.objects.filter(group=Group.objects.first())
    fixed = {s.player_id: {"fixed_table": s.table, "fixed_seat": s.seat} for s in first}
    none = {"fixed_table": None, "fixed_seat": None}
    return [{**p, **fixed.get(p["id"], none), "former": former[p["id"]]} for p in players]


def seasons_json() -> list[Json]:
    seasons = Season.objects.order_by("first_day")
    fields = ("name", "first_day", "last_day", "best_nights", "tie_break", "least_nights")
    return _with_groups(seasons.values(*fields, "group"))


def payments_json() -> list[Json]:
    fields = ("id", "player", "cents", "currency", "at", "reverses")
    return _with_groups(Payment.objects.values(*fields, "group", night_date=F("night__date")))


def _with_groups(rows: Iterable[Mapping[str, Any]]) -> list[Json]:
    """The export knows a group by its name."""
    names = dict(Group.objects.values_list("pk", "name"))
    return [{**row, "group": names[row["group"]]} for row in rows]


def night_json(night: Night) -> Json:
    games = Game.objects.shown().filter(table__night=night).select_related("table")
    books = night_books(night)
    return {
        "date": night.date,
        "group": night.group.name,
        "stage": night.stage,
        "game": night.game,
        "opened_at": night.opened_at,
        "closed_at": night.closed_at,
        "corrected_at": night.corrected_at,
        "stakes": night.stakes(),
        **({"drive": night.drive.to_json()} if night.drive else {}),
        "old_ranking": night.old_ranking,
        "centre": books.centre,
        "top_up": books.top_up,
        "prizes_at_desk": night.prizes_at_desk,
        "visits": _visits(books),
        "awards": _awards(night),
        "games": list(map(_game, load_replays(night, games.order_by("table__number", "number")))),
    }


def _awards(night: Night) -> list[Json]:
    return [
        {
            "text": award.text,
            "player": award.visit.player_id if award.visit else None,
            "drawn_at": award.drawn_at,
            "passed_over": [each.visit.player_id for each in award.passed_over.all()],
        }
        for award in night.awards.select_related("visit").prefetch_related("passed_over__visit")
    ]


def _visits(books: Books) -> list[Json]:
    places = {totals.player: place for place, totals in books.standings}
    payments = defaultdict(list)
    for each in books.night.payments.all():
        payments[each.player_id].append({"cents": each.cents, "at": each.at, "id": each.pk})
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
            "payments": payments[each.totals.player],
            **(_score(each.totals.score) if books.night.drive else {}),
        }
        for each in books.accounts
    ]


def _score(score: Score | None) -> Json:
    score = score or Score(Fraction(0))
    return {"points": float(round(score.points, 4)), "byes": score.byes, "count": score.count}


def _game(replay: Replay) -> Json:
    game = replay.game
    names = {slot: sitting.visit.player.label for slot, sitting in replay.by_slot.items()}
    return {
        "table": game.table.number,
        "number": game.number,
        "final": game.final,
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "status": game.status,
        "ending": game.ending or None,
        "seats": [
            {"seat": s.seat, "player": s.visit.player_id, "place": s.place, "payout": s.payout}
            | ({"points": s.tallies.get("points")} if replay.night.drive else {})
            for s in replay.sittings
        ],
        "record": {
            "game": game.slug,
            "players": list(names.values()),
            "first_dealer": names[str(game.first_dealer)],
            "rules": game.rules,
            "entries": [renamed(line.entry, names) for line in standing_lines(replay.lines)],
        },
    }
