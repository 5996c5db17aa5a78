"""A game as JSON, and its result worked out again from the entries. See docs/formats.md."""

from dataclasses import replace

from games.catalogue import EVERY_GAME
from games.entries import Json
from games.refusal import Refusal
from games.state import AnyState
from games.words import join

FIELDS = ("game", "players", "first_dealer", "rules", "entries")


def replay(record: object) -> Json:
    """The record's result, or the first fault in it and which entry has it."""
    number = None
    try:
        state, entries = _open(record)
        for number, entry in enumerate(entries, 1):  # noqa: B007 (the handler reports it)
            state = state.take(state.read(entry))
            if state.scored:  # no result needs the score sheet, which every hand would copy
                state = replace(state, scored=())
    except Refusal as refusal:
        return {"error": str(refusal), "entry": number}
    return result(state)


def result(state: AnyState) -> Json:
    outcome = state.outcome
    return {
        "over": outcome is not None,
        "rounds": state.rounds,
        "dealer": None if outcome else state.dealer,
        "centre": outcome.centre if outcome else 0,
        "players": {
            player: {
                "status": state.status(player).value,
                "score": state.scores[player],
                "place": outcome.places.get(player) if outcome else None,
                "won": player in outcome.winners if outcome else False,
                "payout": outcome.payouts.get(player, 0) if outcome else 0,
            }
            for player in state.players
        },
    }


def _open(record: object) -> tuple[AnyState, list[object]]:
    if not isinstance(record, dict):
        raise Refusal("A game record must be a JSON object.")
    if unknown := [key for key in record if key not in FIELDS]:
        raise Refusal(f"A game record has no “{unknown[0]}”.")
    slug, players, dealer = record.get("game"), record.get("players"), record.get("first_dealer")
    rules, entries = record.get("rules", {}), record.get("entries", [])
    if not isinstance(slug, str) or slug not in EVERY_GAME:
        raise Refusal(f"“game” must be {join(EVERY_GAME, 'or')}.")
    if not isinstance(players, list) or not all(_is_name(each) for each in players):
        raise Refusal("“players” must be a list of names.")
    if dealer is not None and not _is_name(dealer):
        raise Refusal("“first_dealer” must be a name.")
    if not isinstance(rules, dict):
        raise Refusal("“rules” must be a JSON object.")
    if not isinstance(entries, list):
        raise Refusal("“entries” must be a list.")
    return EVERY_GAME[slug].start(players, rules, dealer), entries


def _is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
