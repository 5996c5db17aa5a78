"""Reading a tablet's outbox, and playing its taps on the tablet's own version of each game.

static/js/table/outbox.js writes it, and docs/tablet.md describes it.
"""

import json
from collections import Counter
from dataclasses import replace
from typing import Any, TypeVar

from django.http import QueryDict

from games.catalogue import EVERY_GAME
from games.refusal import Refusal
from tournaments.actions import log
from tournaments.actions.outboxes import Outbox, Tap, Undeliverable
from tournaments.forms.entries import posted_entry
from tournaments.forms.posts import LONGEST_KEY, MEANT_TWICE, read_who_plays
from tournaments.forms.seating import read_number
from tournaments.models import Game, Night, Player, Sitting, Table, Visit
from tournaments.queries.copies import night_key
from tournaments.queries.games import Replay, replay_at

T = TypeVar("T")
UNREADABLE = "The laptop couldn't read what this tablet sent."
MOST_TAPS_A_GAME = 400  # twelve players with ten coins each take 131 rounds
LARGEST = 2**15 - 1  # slot, seat or game number that the database holds
UNKNOWN = "Someone no longer checked in"


def read_outbox(text: str, table: Table | None = None) -> Outbox:
    """`table` is for an outbox that is already known to be that table's."""
    try:
        sent = json.loads(text)
        json.dumps(sent, ensure_ascii=False).encode()  # half a character can't be shown
    except (ValueError, RecursionError):
        raise Undeliverable(UNREADABLE) from None
    taps = _part(sent, "taps", list)
    a_game = Counter(_part(tap, "game", str) for tap in taps)
    if not taps or max(a_game.values()) > MOST_TAPS_A_GAME:
        raise Undeliverable(f"An outbox holds from 1 to {MOST_TAPS_A_GAME} taps for a game.")
    table = table or _table(sent, _key(taps[0], "game", or_blank=True))
    tablet = _Tablet(table)
    for game in _part(sent, "games", list):
        tablet.add(game)
    for tap in taps:
        tablet.play(tap)
    return Outbox(_key(sent, "id"), table, tablet.taps, bool(sent.get("waited")), text)


def _table(sent: Any, game: str) -> Table:
    """The first release's outboxes don't name their night."""
    if key := _part(sent, "night", str):
        night = Night.objects.filter(pk=read_number(key.partition("-")[0])).first()
        night = night if night and night_key(night) == key else None
    else:
        nights = Night.objects.order_by("-live", "-opened_at")
        night = nights.filter(tables__games__key=game).first() or nights.first()
    if table := night and night.tables.filter(number=_number(sent, "table")).first():
        return table
    raise Undeliverable("These rounds are from a night that is no longer on the laptop.")


class _Tablet:
    """The tablet's games, which are never stored from here, as each tap leaves them."""

    def __init__(self, table: Table) -> None:
        self.table, self.games = table, dict[str, Replay]()
        self.visits = table.night.visits.select_related("player").in_bulk()
        self.standing: list[int] = []  # the entries among `taps` that haven't been undone
        self.taps: list[Tap] = []

    def add(self, copy: Any) -> Replay:
        slug, seats = _part(copy, "slug", str), _part(copy, "seats", list)
        game = Game(key=_key(copy, "key"), number=_number(copy, "number"), table=self.table)
        game.slug, game.rules = slug, _part(copy, "rules", dict)
        game.final, game.first_dealer = _part(copy, "final", bool), _slot(copy, "first_dealer")
        sittings = sorted(map(self._sitting, seats), key=lambda each: each.seat)
        parts = [
            {getattr(each, part) for each in sittings} for part in ("slot", "seat", "visit_id")
        ]
        entries = _part(copy, "entries", list)
        if (
            slug not in EVERY_GAME
            or min(map(len, parts)) < len(seats)
            or entries[MOST_TAPS_A_GAME:]
        ):
            raise Undeliverable(UNREADABLE)
        replay = Replay(self.table.night, game, sittings, [])
        try:
            replay = log.add_all(replay, map(replay.start.read, entries), "")
        except Refusal:
            raise Undeliverable(UNREADABLE) from None
        game.rules = vars(replay.start.rules)
        for sitting in sittings:
            sitting.buy_in = replay.start.rules.buy_in
        self.games[game.key] = replay
        return replay

    def _sitting(self, seat: Any) -> Sitting:
        pk = _part(seat, "visit", int)
        visit = self.visits.get(pk) or Visit(pk=pk, player=Player(name=UNKNOWN, label=UNKNOWN))
        return Sitting(visit=visit, slot=_slot(seat, "slot"), seat=_number(seat, "seat"))

    def play(self, sent: Any) -> None:
        fields = QueryDict(_part(sent, "fields", str))
        tap = Tap(_key(sent, "key"), _part(sent, "do", str), fields=sent["fields"])
        tap = replace(tap, meant_twice=MEANT_TWICE in fields, said=str(sent.get("said", "")))
        if tap.do == "start":
            tap = replace(tap, who=read_who_plays(fields))
            self.taps.append(replace(tap, after=self.add(_part(sent, "setup", dict))))
            return
        before = self.games.get(_key(sent, "game")) or self._as_first_released(sent)
        if tap.do == "not-playing":
            after = self.add(sent["setup"]) if sent.get("setup") else None
            tap = replace(tap, before=before, after=after, slot=fields.get("slot", ""))
        elif tap.do == "record":
            self.standing.append(len(self.taps))
            tap = _recorded(tap, before, fields)
        elif tap.do == "undo":
            tap = self._undone(tap, before)
        else:
            raise Undeliverable(UNREADABLE)
        if tap.after:
            self.games[tap.after.game.key] = tap.after
        self.taps.append(tap)

    def _undone(self, tap: Tap, before: Replay | None) -> Tap:
        """Taking back a tap that didn't fit leaves nothing of either."""
        if self.standing and self.taps[at := self.standing.pop()].unfit:
            self.taps[at] = Tap(self.taps[at].key, "nothing")
            return Tap(tap.key, "nothing")
        if not (before and before.steps):
            return replace(tap, unfit=Refusal("There is nothing to undo."))
        return replace(tap, before=before, after=log.take_back(before, before.steps[-1], ""))

    def _as_first_released(self, sent: Any) -> Replay | None:
        """That release kept no copy of a game, only the key of the last line that it knew."""
        replay = replay_at(self.table, sent["game"])
        if replay is None:
            return None
        keys = ["", *(line.key for line in replay.lines)]
        known = keys.index(sent["after"]) if sent.get("after") in keys else len(keys)
        return replay.before(sent["key"]) or replace(replay, lines=replay.lines[:known])


def _recorded(tap: Tap, before: Replay | None, fields: QueryDict) -> Tap:
    if before is None:
        return replace(tap, unfit=Refusal("That game is no longer at this table."))
    try:
        after = log.add(before, posted_entry(fields, before.state), "")
    except Refusal as refusal:
        return replace(tap, before=before, after=before, unfit=refusal)
    return replace(tap, before=before, after=after, entry=after.steps[-1].entry)


def _part(whole: Any, name: str, kind: type[T]) -> T:
    part = whole.get(name) if isinstance(whole, dict) else None
    if not isinstance(part, kind):
        raise Undeliverable(UNREADABLE)
    return part


def _key(whole: Any, name: str, *, or_blank: bool = False) -> str:
    key = _part(whole, name, str)
    if not (key or or_blank) or len(key) > LONGEST_KEY or not (key.isascii() and key.isprintable()):
        raise Undeliverable(UNREADABLE)
    return key


def _number(whole: Any, name: str) -> int:
    if not 0 < (number := _part(whole, name, int)) <= LARGEST:
        raise Undeliverable(UNREADABLE)
    return int(number)


def _slot(whole: Any, name: str) -> int:
    return _number({name: read_number(_part(whole, name, str))}, name)
