"""Which version of Cardnight a database is of, going by its migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

APP = "tournaments"


def is_ours(database: Database) -> bool:
    return bool(_applied(database))


def is_newer(database: Database) -> bool:
    return bool(_applied(database) - _known())


def is_behind(database: Database) -> bool:
    return bool(_known() - _applied(database))


def migrate(database: Database) -> None:
    executor = MigrationExecutor(database)
    executor.migrate(executor.loader.graph.leaf_nodes())


def _applied(database: Database) -> set[str]:
    return {name for app, name in MigrationRecorder(database).applied_migrations() if app == APP}


def _known() -> set[str]:
    return {name for app, name in MigrationLoader(None).graph.nodes if app == APP}
