"""Quicker queries, for the few that run with every round and every poll.

Django takes several times longer to write such a query and to build its objects than the database
takes to answer it, and has no public way to keep that work. So this leans on its SQL compiler: when
moving to a new Django, see that `test_prepared.py` passes. Use an ordinary queryset elsewhere.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet
from django.db.models.base import ModelState
from django.db.models.expressions import RawSQL

Row = TypeVar("Row")
Builder = Callable[[Sequence[Any]], Any]


@dataclass(frozen=True)
class _Blank:
    argument: int


def prepared(build: Callable[..., "QuerySet[Any, Row]"]) -> Callable[..., list[Row]]:
    """The SQL is written once: `build` gets stand-ins for its numbers, strings or times.

    It may ask for whole objects, with those their foreign keys lead to, or for a `values_list`.
    """

    @cache
    def written(arguments: int) -> Callable[..., list[Row]]:
        return _compiled(build(*(RawSQL("%s", [_Blank(index)]) for index in range(arguments))))

    return lambda *values: written(len(values))(*values)


def fetch(queryset: "QuerySet[Any, Row]") -> list[Row]:
    """As `list`, for the hundreds of objects that a poll of the whole room needs."""
    try:
        return _compiled(queryset)()
    except EmptyResultSet:
        return []


def _compiled(queryset: "QuerySet[Any, Row]") -> Callable[..., list[Row]]:
    compiler: Any = queryset.all().query.get_compiler(DEFAULT_DB_ALIAS)
    sql, blanks = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    converters = compiler.get_converters(columns)
    build: Builder = tuple
    if queryset.query.default_cols:
        build = _builder(compiler.klass_info, columns, compiler.annotation_col_map)

    def rows(*values: int | str | datetime) -> list[Row]:
        adapt = connection.ops.adapt_unknown_value
        filled = [adapt(values[b.argument]) if isinstance(b, _Blank) else b for b in blanks]
        with connection.cursor() as cursor:
            try:
                cursor.execute(sql, filled)
            except OverflowError:  # no row has a number too large for SQLite
                return []
            return list(map(build, compiler.apply_converters(cursor.fetchall(), converters)))

    return rows


def _builder(shape: dict[str, Any], columns: list[Any], annotations: dict[str, int]) -> Builder:
    """Makes a row into an object as unpickling would, with no call of its `__init__`."""
    model, own = shape["model"], shape["select_fields"]
    names, part = [columns[at].target.attname for at in own], slice(own[0], own[-1] + 1)
    key = own[names.index(model._meta.pk.attname)]
    related = {
        each["field"].cache_name: _builder(each, columns, {})
        for each in shape.get("related_klass_infos", ())
    }

    def build(row: Sequence[Any]) -> Any:
        if row[key] is None:
            return None
        made, state = model.__new__(model), ModelState()
        cached = {name: builder(row) for name, builder in related.items()}
        vars(state).update(adding=False, db=DEFAULT_DB_ALIAS, fields_cache=cached)
        vars(made).update(zip(names, row[part], strict=True), _state=state)
        for name, at in annotations.items():
            setattr(made, name, row[at])
        return made

    return build
