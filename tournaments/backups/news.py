"""A copy on a stick that has something this laptop has never had."""

from tournaments.backups import copies
from tournaments.backups.history import present_revision, supersede
from tournaments.backups.keeping import back_up, keep_other_version
from tournaments.backups.labels import history_in, own_label
from tournaments.backups.sticks import copies_on_sticks
from tournaments.models import Revision


def stick_news() -> copies.Copy | None:
    if not (found := copies_on_sticks()):
        return None
    own = own_label()
    ours = [copy for copy in found if copy.belongs_to(own)]
    last = {copy.label.revision for copy in ours}
    known = set(Revision.objects.filter(key__in=last).values_list("key", flat=True))
    here = copies.in_folder(copies.first_folder())
    nights = own.nights.union(*(copy.label.nights for copy in here))
    for copy in ours:
        # Format 1 has no history, so only a night can show that a copy of it has news.
        label = copy.label
        if label.revision not in known if label.revision else not label.nights <= nights:
            return copy
    return None


def is_ahead(copy: copies.Copy) -> bool:
    """It carries on from the club as it is here. If not, both have changed."""
    return present_revision().key in history_in(copy.file)


def keep_this_laptops(copy: copies.Copy) -> None:
    """The stick's version is kept too, and is no longer news."""
    keep_other_version(copy.file)
    supersede(history_in(copy.file))
    back_up(copies.Reason.ASKED)
