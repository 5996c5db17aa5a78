"""Queries whose SQL is written once, for the few that run with every round and every poll.

Django takes several times longer to write such a query than the database takes to answer it, and
has no public way to keep what it wrote. So this leans on its SQL compiler: when moving to a new
Django, see that `test_prepared.py` passes. Use an ordinary queryset everywhere else.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

Row = TypeVar("Row")


@dataclass(frozen=True)
class _Blank:
    argument: int


def prepared(build: Callable[..., "QuerySet[Any, Row]"]) -> Callable[..., list[Row]]:
    """`build` is called once, with stand-ins for its arguments: numbers, strings or times."""

    @cache
    def written(arguments: int) -> tuple[Any, Any, str, Any]:
        queryset = build(*(RawSQL("%s", [_Blank(index)]) for index in range(arguments)))
        compiler = queryset.all().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, blanks = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda _: converters
        return queryset, compiler, sql, blanks

    def rows(*values: int | str | datetime) -> list[Row]:
        queryset, shared, sql, blanks = written(len(values))
        compiler = copy(shared)
        compiler.connection = connections[DEFAULT_DB_ALIAS]  # each thread has its own
        adapt = compiler.connection.ops.adapt_unknown_value
        filled = [adapt(values[b.argument]) if isinstance(b, _Blank) else b for b in blanks]
        compiler.as_sql = lambda: (sql, tuple(filled))
        queryset = queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        try:
            return list(queryset)
        except OverflowError:  # no row has a number too large for SQLite
            return []

    return rows
