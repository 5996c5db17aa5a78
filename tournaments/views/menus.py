from collections.abc import Mapping

from django.http import HttpRequest

Menu = list[tuple[str, str, bool]]

# Each title leads to its first path, and is marked on any page under any of them.
CLUB = {
    "Tonight": ("/tonight/",),
    "Past nights": ("/past-nights/",),
    "Players": ("/players/",),
    "Seasons": ("/seasons/", "/reports/"),
    "Print": ("/print/",),
    "Settings": ("/settings/club/", "/settings/"),
    "Practice": ("/practice/invite/",),
    "Help": ("/help/",),
}
SETTINGS = {
    "The club": ("/settings/club/",),
    "House rules": ("/settings/rules/",),
    "Money": ("/settings/money/",),
    "Tablets and TV": ("/settings/devices/",),
    "Backups": ("/settings/backups/",),
}


def menus(request: HttpRequest) -> dict[str, Menu]:
    def marked(menu: Mapping[str, tuple[str, ...]]) -> Menu:
        return [(title, paths[0], request.path.startswith(paths)) for title, paths in menu.items()]

    return {"menu": marked(CLUB), "settings_menu": marked(SETTINGS)}
