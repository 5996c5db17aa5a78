"""What the desk should know about someone who has just gone home."""

from collections.abc import Iterator

from django.db.models import Q

from tournaments.models import Money, Visit
from tournaments.queries.games import Replay, games_under_way
from tournaments.queries.payout import Payout


def on_leaving(visit: Visit) -> Iterator[str]:
    night, words = visit.night, visit.night.words()
    yield f"{visit.player} has gone home. Their results stay in the standings."
    open_games = visit.sittings.filter(game__ending="").select_related("game__table")
    for game in (each.game for each in open_games if each.game.proposed and not night.drive):
        yield f"They are in {game.name} at table {game.table.number} only if it has been dealt."
    for due in Payout(night).waiting:
        if due.account.totals.player == visit.player_id and due.pays:
            yield f"So far they have {words.amount(due.pays)} to pay: see Settle up, under Pay out."
        elif due.account.totals.player == visit.player_id:
            amount = words.amount(due.collects)
            yield f"So far they have {amount} to collect: see Settle up, under Pay out."
    stake = sum(each.buy_in for each in open_games if not each.game.proposed)
    if stake and night.money == Money.DESK:
        yield f"Their {words.price(stake)} in unfinished games is added when they have a winner."
    elif stake:
        yield f"Their {words.price(stake)} in unfinished games stays in the pot."


def unscored_hand(visit: Visit) -> Replay | None:
    """The game they are still in, if their leaving would throw away a hand that has been bid."""
    for replay in games_under_way(visit.night, Q(sittings__visit=visit)):
        if replay.state.unscored and replay.slot_of(visit.pk) in replay.state.still_in:
            return replay
    return None
