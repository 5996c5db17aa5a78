from django.db import transaction
from django.utils import timezone

from tournaments.actions.lock import lock_night
from tournaments.models import Night, OnTv


@transaction.atomic
def put_on_tv(night: Night, seats: OnTv | None) -> None:
    """Give the whole TV to everyone's new seats or the finalists', or with None take it back."""
    since = timezone.now() if seats else None
    Night.objects.filter(pk=lock_night(night).pk).update(on_tv=seats or "", on_tv_since=since)
