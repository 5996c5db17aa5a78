"""Every change to a night starts here, so that two devices' changes take turns."""

from django.db.models import F

from games.refusal import Refusal
from tournaments.models import Club, Group, Night, Table

GROUP_REMOVED = "That group has been removed."


def lock_night(night: Night, *, closed_too: bool = False) -> Night:
    """The night as it is now, held until the transaction ends. All its screens will refresh."""
    # An update takes the row's lock on PostgreSQL; SQLite's transactions begin locked.
    Night.objects.filter(pk=night.pk).update(version=F("version") + 1)
    return _open(Night.objects.filter(pk=night.pk).first(), closed_too)


def lock_table(table: Table, *, closed_too: bool = False) -> Table:
    """As `lock_night`, for a change that the other tables' screens need not hear of."""
    night = _open(Night.objects.select_for_update().filter(pk=table.night_id).first(), closed_too)
    if not night.tables.filter(pk=table.pk).update(version=F("version") + 1):
        raise Refusal(f"{table} has been put away.")
    return night.tables.get(pk=table.pk)


def lock_club() -> Club:
    return Club.objects.select_for_update().get()


def lock_group(group: Group | None) -> Group:
    """The group as it is now, or else the first. The club's lock serves for all its groups."""
    groups = lock_club().groups
    if found := (groups.filter(pk=group.pk) if group else groups).first():
        return found
    raise Refusal(GROUP_REMOVED)


def refresh_live_screens() -> None:
    """For a change outside the night that its screens show, such as a name."""
    Night.objects.filter(live=True).update(version=F("version") + 1)


def _open(night: Night | None, closed_too: bool = False) -> Night:
    if night is None:
        raise Refusal("That night has been removed.")
    if night.closed and not closed_too:
        raise Refusal("This night is closed. The desk can reopen it to make a change.")
    return night
