"""Rows as they were before a change and after it."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.apps import apps
from django.db.models import QuerySet

Fields = dict[str, Any]
Snapshot = dict[tuple[str, int], Fields]
IGNORED = ("id", "version")  # a version only tells screens to refresh


class RowChange(NamedTuple):
    model: str
    pk: int
    before: Fields | None  # None for a row that was added
    after: Fields | None  # None for one that was deleted

    @property
    def row(self) -> QuerySet[Any]:
        rows: QuerySet[Any] = apps.get_model("tournaments", self.model).objects.all()
        return rows.filter(pk=self.pk)

    @property
    def stands(self) -> bool:
        """Nothing has changed it again."""
        now = snapshot([self.row]).get((self.model, self.pk))
        if now is None or self.after is None:
            return now == self.after
        return self.after.items() <= now.items()

    @property
    def reseats(self) -> bool:
        """It gave someone a seat or took it away, or changed whether they are playing."""
        return self.model == "Visit" and any(map(self.values, ("table_id", "seat", "presence")))

    def values(self, name: str) -> set[Any]:
        """What a field held, before and after."""
        return {each[name] for each in (self.before, self.after) if each and each.get(name)}

    def put_back(self) -> None:
        if self.before is None:
            self.row.delete()
        elif self.after is None:
            self.row.create(id=self.pk, **self.before)
        else:
            self.row.update(**self.before)


def snapshot(watched: Iterable[QuerySet[Any]]) -> Snapshot:
    return {
        (rows.model.__name__, row["id"]): {n: row[n] for n in row if n not in IGNORED}
        for rows in watched
        for row in json.loads(json.dumps(list(rows.order_by("pk").values()), default=str))
    }


def changes(before: Snapshot, after: Snapshot) -> list[RowChange]:
    """Rows that were there come first, in the order in which they were watched."""
    found = []
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if old and new:
            names = [name for name in old if old[name] != new[name]]
            old, new = {n: old[n] for n in names}, {n: new[n] for n in names}
        if old != new:
            found.append(RowChange(*key, old, new))
    return found
