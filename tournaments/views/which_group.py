"""Which group a page is about. A browser stays with one until a link, form or night names another.

`{% once %}` gives a form the field `group`, so that it acts on the group that its page showed.
"""

from collections.abc import Mapping

from django.http import HttpRequest

from tournaments.forms.seating import read_number
from tournaments.models import Group


def which_group(
    request: HttpRequest, groups: list[Group], parts: Mapping[str, object]
) -> Group | None:
    """`parts` are those of the address. None if it names a group that is gone."""
    known = {group.pk: group for group in groups}
    asked = request.POST.get("group") or request.GET.get("group")
    if asked and read_number(asked) not in known:
        return None
    if len(groups) == 1:
        return groups[0]
    if named := known.get(_owner(request, parts) or read_number(asked)):
        return stay_with(request, named)
    if "seen" in request.POST:  # its page was made while there was only one
        return stay_with(request, groups[0])
    kept = known.get(request.session.get("group", 0))
    return kept or known.get(_holding(nights__live=True), groups[0])


def stay_with(request: HttpRequest, group: Group) -> Group:
    """A poll from another tab doesn't change what this browser is looking at."""
    if "HX-Request" not in request.headers and request.session.get("group") != group.pk:
        request.session["group"] = group.pk
    return group


def _owner(request: HttpRequest, parts: Mapping[str, object]) -> int:
    """The group of the night or season in the address, or 0."""
    for thing in ("night", "season"):
        if pk := parts.get(f"{thing}_id") or read_number(request.GET.get(thing)):
            return _holding(**{f"{thing}s": pk})
    return 0


def _holding(**lookup: object) -> int:
    return Group.objects.filter(**lookup).values_list("pk", flat=True).first() or 0
