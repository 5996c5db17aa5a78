from django.db.models import QuerySet

from tournaments.models import Award, Night, Presence, Visit
from tournaments.queries.money import night_books


def door_prizes(night: Night) -> QuerySet[Award]:
    """The awards that were drawn, in the order of their first draws."""
    return night.awards.exclude(drawn_at=None).select_related("visit__player")


def in_the_hat(night: Night) -> QuerySet[Visit]:
    """Everyone who is here, playing or not, and whose name hasn't come out yet."""
    here = night.visits.exclude(presence=Presence.HOME).filter(passed_over=None)
    if night.one_prize_each:
        here = here.exclude(pk__in=[prize.person for prize in night_books(night).prize_list])
    return here.exclude(awards__drawn_at__isnull=False).order_by("pk")
