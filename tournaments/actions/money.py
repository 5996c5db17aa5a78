"""The stakes, ticking people off at the desk, prizes, and awards in words."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.calc.names import tidy
from tournaments.models import Award, Club, Game, LogLine, Night, Payment, Verb, Visit
from tournaments.queries.dues import Due, dues, turnover
from tournaments.queries.money import night_books

LONGEST_AWARD = 200
MOST_AWARDS = 50


@transaction.atomic
def set_stakes(stakes: Mapping[str, Any]) -> bool:
    """Change the club's stakes, and tonight's too. True if it is too late for tonight."""
    Club.objects.update(**stakes)
    tonight = Night.objects.select_for_update().filter(live=True).first()
    if tonight is None:
        return False
    if LogLine.objects.filter(game__table__night=tonight, verb=Verb.ADD).exists():
        return True
    Night.objects.filter(pk=tonight.pk).update(**stakes)
    tonight, club = lock_night(tonight), Club.objects.get()
    for game in Game.objects.filter(table__night=tonight):  # started, with nothing recorded
        rules = club.rules(game.slug, tonight)
        game.rules |= {key: rules[key] for key in ("coin", "coins", "centre_share")}
        game.save(update_fields=["rules"])
        game.sittings.update(buy_in=tonight.buy_in)
    return False


@transaction.atomic
def tick_off(visit: Visit, shown: int) -> None:
    """Record that the amount on the desk's screen changed hands. A second tap does nothing."""
    night = lock_night(visit.night)
    due = next((due for due in _waiting(night) if due.account.visit == visit.pk), None)
    if due is None:
        return
    if due.left != shown:
        raise Refusal(f"The amount for {visit.player} has just changed. Please check it again.")
    Payment.objects.create(visit=visit, cents=due.left)


@transaction.atomic
def tick_off_everyone(night: Night, shown: int) -> None:
    """`shown` is the turnover of the amounts on the desk's screen."""
    night = lock_night(night)
    waiting = _waiting(night)
    if waiting and turnover(waiting) != shown:
        raise Refusal("The amounts have just changed. Please check them again.")
    Payment.objects.bulk_create(
        Payment(visit_id=due.account.visit, cents=due.left) for due in waiting
    )


@transaction.atomic
def untick(visit: Visit) -> None:
    lock_night(visit.night)
    visit.payments.all().delete()


@transaction.atomic
def store_prizes(night: Night) -> None:
    """Fix the prizes as the standings now have them. Closing a night ends with this."""
    prizes = night_books(night).earned_prizes()
    night.visits.exclude(prize=0).update(prize=0)
    winners = [Visit(pk=visit, prize=cents) for visit, cents in prizes.items()]
    Visit.objects.bulk_update(winners, ["prize"])


@transaction.atomic
def give_award(night: Night, text: str, visit: Visit | None = None) -> Award:
    night, text = lock_night(night), tidy(text)
    if not text:
        raise Refusal("Say what the award is, such as “Door prize: fruit basket”.")
    if len(text) > LONGEST_AWARD:
        raise Refusal(f"An award can be up to {LONGEST_AWARD} letters long.")
    if visit and not night.visits.filter(pk=visit.pk).exists():
        raise Refusal(f"{visit.player} isn't checked in on this night.")
    if night.awards.count() >= MOST_AWARDS:
        raise Refusal(f"A night can have up to {MOST_AWARDS} awards.")
    return Award.objects.get_or_create(night=night, text=text, visit=visit)[0]


@transaction.atomic
def remove_award(award: Award) -> None:
    lock_night(award.night)
    award.delete()


def _waiting(night: Night) -> list[Due]:
    return [due for due in dues(night_books(night)) if due.waiting]
