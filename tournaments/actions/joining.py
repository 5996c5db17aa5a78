"""Making one row of two, whatever points at them, and parting them again.

No model is named here, so one that is added later is carried along. Where moving a row would break
a unique constraint, as a second visit to one night would, it is joined with its twin in turn.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypedDict, TypeVar

from django.apps import apps
from django.db.models import F, ForeignKey, Model, QuerySet, UniqueConstraint

M = TypeVar("M", bound=Model)
Values = dict[str, Any]


class Joined(TypedDict):
    """Stored as JSON. A pointer is named as in "tournaments.visit.player"."""

    extra: Values
    before: Values  # the row that was kept
    after: Values
    moved: dict[str, list[int]]  # by pointer
    twins: dict[str, list["Joined"]]


def join(kept: M, extra: M, combine: Callable[[Any, Any], None]) -> Joined:
    """`combine` changes the first of any two rows that are being joined, without saving it."""
    joined = Joined(extra=_values(extra), before=_values(kept), after={}, moved={}, twins={})
    combine(kept, extra)
    for name, field in _pointers_at(type(kept)).items():
        for twin, row in list(_twins(field, kept, extra)):
            joined["twins"].setdefault(name, []).append(join(twin, row, combine))
        joined["moved"][name] = list(_pointing(field, extra).values_list("pk", flat=True))
        _pointing(field, extra).update(**{field.name: kept})
    type(extra)._base_manager.filter(pk=extra.pk).delete()
    kept.save()
    joined["after"] = _values(kept)
    return joined


def part(
    kept: M, joined: Joined, fit: Callable[[Any], bool], together: Sequence[set[str]], **own: Model
) -> M:
    """The extra row, back again. What has changed since the join stays as it is now.

    `fit` gives up, before a row is saved, whatever another has taken meanwhile, and says whether
    anything is left to save. Fields that are `together` go back all or none. `own` is what the
    extra row itself points at.
    """
    model, now = type(kept), _values(kept)
    changed = {name for name, value in joined["after"].items() if now.get(name) != value}
    changed = changed.union(*(group for group in together if group & changed), {"id"})
    _set(kept, {name: value for name, value in joined["before"].items() if name not in changed})
    if fit(kept):
        kept.save()
    else:
        model._base_manager.filter(pk=kept.pk).delete()
    extra = model()
    _set(extra, joined["extra"] | {f"{name}_id": row.pk for name, row in own.items()})
    if model._base_manager.filter(pk=extra.pk).exists():  # a restore can hand an id out again
        extra.pk = None
    if fit(extra):
        extra.save()
    for name, field in _pointers_at(model).items():
        rows = _pointing(field, kept)
        rows.filter(pk__in=joined["moved"].get(name, [])).update(**{field.name: extra})
        for twins in joined["twins"].get(name, []):
            if twin := rows.filter(pk=twins["before"]["id"]).first():
                part(twin, twins, fit, together, **{field.name: extra})
    return extra


def _pointers_at(model: type[Model]) -> dict[str, "ForeignKey[Any, Any]"]:
    return {
        f"{other._meta.label_lower}.{field.name}": field
        for other in apps.get_models(include_auto_created=True)
        for field in other._meta.fields
        if isinstance(field, ForeignKey) and field.related_model is model
    }


def _pointing(field: "ForeignKey[Any, Any]", at: Model) -> QuerySet[Any]:
    return field.model._base_manager.filter(**{field.name: at})


def _twins(field: "ForeignKey[Any, Any]", kept: Model, extra: Model) -> Iterator[tuple[Any, Any]]:
    """Only rows that belong to these two. One that merely mentions them is somebody else's."""
    for names in _unique_sets(field.model):
        for row in _pointing(field, extra) if field.name in names and not field.null else ():
            same = {name: row.serializable_value(name) for name in names if name != field.name}
            if twin := _pointing(field, kept).filter(**same).first():
                yield twin, row


def _unique_sets(model: type[Model]) -> Iterator[Sequence[str]]:
    yield from model._meta.unique_together
    yield from ([field.name] for field in model._meta.fields if field.unique)
    for each in model._meta.constraints:
        if isinstance(each, UniqueConstraint) and not each.condition:
            yield each.fields or [part.name for part in each.expressions if isinstance(part, F)]


def _values(row: Model) -> Values:
    """As JSON holds them. Django's own encoder would round the times."""
    values = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
    plain = (str, int, list, dict, type(None))
    return {name: each if isinstance(each, plain) else str(each) for name, each in values.items()}


def _set(row: Model, values: Values) -> None:
    """A field that a later version has added keeps its default."""
    for field in row._meta.fields:
        if field.attname in values:
            setattr(row, field.attname, field.to_python(values[field.attname]))
