"""Which version of Cardnight a database is of, going by its migrations."""

from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

APP = "tournaments"


def is_ours(database: Database) -> bool:
    return bool(_applied(database))


def is_newer(database: Database) -> bool:
    return bool(_applied(database) - _known())


def is_behind(database: Database) -> bool:
    return bool(_known() - _applied(database))


def is_current(database: Database) -> bool:
    return _applied(database) == _known()


def migrate(database: Database, like: Database | None = None) -> None:
    """To this version, or only as far as another database has come."""
    MigrationExecutor(database).migrate([(APP, max(_applied(like) if like else _known()))])


def models(database: Database) -> list[type[Model]]:
    """As that database stores them, which before an upgrade isn't as this version does."""
    state = MigrationLoader(None).project_state((APP, max(_applied(database))))
    return list(state.apps.get_models())


def _applied(database: Database) -> set[str]:
    return {name for app, name in MigrationRecorder(database).applied_migrations() if app == APP}


def _known() -> set[str]:
    return {name for app, name in MigrationLoader(None).graph.nodes if app == APP}
