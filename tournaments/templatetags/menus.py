from django import template
from django.urls import reverse

from tournaments.models import Group

register = template.Library()

# Each title leads to its first path, and is marked on any page under any of them.
CLUB: dict[str, tuple[str, ...]] = {
    "Tonight": ("/tonight/",),
    "Players": ("/players/",),
    "Reports": ("/past-nights/", "/seasons/", "/reports/"),
    "Print": ("/print/",),
    "Settings": ("/settings/club/", "/settings/"),
    "Help": ("/help/", "/practice/invite/"),
}
SETTINGS: dict[str, tuple[str, ...]] = {
    "The club": ("/settings/club/",),
    "House rules": ("/settings/rules/", "/settings/drive/"),
    "Money": ("/settings/money/",),
    "Tablets and TV": ("/settings/devices/",),
    "Backups": ("/settings/backups/",),
}


@register.simple_tag
def menu(name: str, path: str, tablets: bool = True) -> list[tuple[str, str, bool]]:
    """Each title, its link, and whether the page at `path` comes under it."""
    titles = {"club": CLUB, "settings": SETTINGS}[name]
    reworded = {} if tablets else {"Tablets and TV": "TV and second desk"}
    return [
        (reworded.get(title, title), paths[0], path.startswith(paths))
        for title, paths in titles.items()
    ]


@register.simple_tag(takes_context=True)
def same_page_for(context: template.RequestContext, group: Group) -> str:
    """A night or a season is one group's own, so its page leads to where the other's begin."""
    match, path = context.request.resolver_match, context.request.path
    if match and "night_id" in match.kwargs and group != context["group"]:
        path = reverse("open-night")
    elif match and "season_id" in match.kwargs:
        path = reverse("season-dates")
    return f"{path}?group={group.pk}"
