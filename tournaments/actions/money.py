"""Prizes, and awards in words."""

from django.db import transaction

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.calc.names import tidy
from tournaments.models import Award, Night, Visit
from tournaments.queries.money import night_books

LONGEST_AWARD = 200
MOST_AWARDS = 50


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
        raise Refusal("Say what the award is, such as “Best hat”.")
    check_room_for_award(night, text)
    if visit and not night.visits.filter(pk=visit.pk).exists():
        raise Refusal(f"{visit.player} isn't checked in on this night.")
    same = night.awards.filter(text=text, visit=visit).first()
    return same or night.awards.create(text=text, visit=visit)


def check_room_for_award(night: Night, text: str) -> None:
    if len(text) > LONGEST_AWARD:
        raise Refusal(f"An award can be up to {LONGEST_AWARD} letters long.")
    if night.awards.count() >= MOST_AWARDS:
        raise Refusal(f"A night can have up to {MOST_AWARDS} awards.")


@transaction.atomic
def remove_award(award: Award) -> None:
    lock_night(award.night)
    award.delete()
