"""Drawing a door prize among those who are here."""

from random import Random, SystemRandom

from django.db import transaction
from django.utils import timezone

from games.refusal import Refusal
from tournaments.actions.lock import lock_night
from tournaments.actions.money import check_room_for_award
from tournaments.calc.names import fold, tidy
from tournaments.models import Award, Night, Visit
from tournaments.queries.door_prizes import in_the_hat

DOOR_PRIZE = "Door prize"


@transaction.atomic
def draw_door_prize(night: Night, what: str = "", random: Random | None = None) -> Award:
    night, text = lock_night(night), _titled(tidy(what))
    check_room_for_award(night, text)
    return night.awards.create(text=text, visit=_pick(night, random), drawn_at=timezone.now())


@transaction.atomic
def redraw_door_prize(award: Award, absent: int, random: Random | None = None) -> Award:
    """`absent` is the visit that the desk saw as the winner, so a second tap changes nothing."""
    award = _lock(award)
    if award.visit_id == absent:
        award.passed_over.create(visit_id=absent)
        _hand_to(award, _pick(award.night, random))
    return award


@transaction.atomic
def undo_redraw(award: Award, visit: int) -> Award:
    """That visit was here after all. Whoever was drawn after them goes back in the hat."""
    award = _lock(award)
    if here := award.passed_over.filter(visit=visit).first():
        award.passed_over.filter(pk__gte=here.pk).delete()
        _hand_to(award, here.visit)
    return award


def _titled(what: str) -> str:
    if fold(DOOR_PRIZE) in fold(what):
        return what
    return f"{DOOR_PRIZE}: {what}" if what else DOOR_PRIZE


def _pick(night: Night, random: Random | None) -> Visit:
    if hat := list(in_the_hat(night)):
        return (random or SystemRandom()).choice(hat)
    raise Refusal("There is nobody left to draw.")


def _hand_to(award: Award, visit: Visit) -> None:
    award.visit, award.drawn_at = visit, timezone.now()
    award.save(update_fields=["visit", "drawn_at"])


def _lock(award: Award) -> Award:
    if fresh := lock_night(award.night).awards.filter(pk=award.pk).first():
        return fresh
    raise Refusal("That door prize has been removed.")
