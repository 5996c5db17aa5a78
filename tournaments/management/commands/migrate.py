from typing import Any

from django.core.management.commands import migrate
from django.db import connection

from tournaments.backups import versions
from tournaments.backups.copies import Reason
from tournaments.backups.keeping import keep_copy


class Command(migrate.Command):
    """As Django's own, but a club is backed up first, just as when Cardnight upgrades it."""

    def handle(self, *args: Any, **options: Any) -> None:
        only_looking = options["plan"] or options["check_unapplied"]
        changing = options["migration_name"] or versions.is_behind(connection)
        if changing and not only_looking and versions.is_ours(connection):
            self.stdout.write(f"Backed up to {keep_copy(Reason.UPGRADE).file}.")
        super().handle(*args, **options)
