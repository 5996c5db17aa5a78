"""Every address that Cardnight answers at."""

import re
from typing import Any, NamedTuple

from django.urls import URLResolver, get_resolver


class Route(NamedTuple):
    pattern: str  # "/table/<int:number>/undo/"
    name: str
    view: Any

    def path(self, **values):
        """With 1 for any part that isn't given."""
        return re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(values.get(part[1], 1)), self.pattern)


def routes(patterns=None, before="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, before + str(each.pattern))
        else:
            yield Route(before + str(each.pattern), each.name, each.callback)
