from typing import Any

from django import template
from django.utils import dateformat, timezone

from tournaments.backups.copies import Copy
from tournaments.backups.news import stick_news
from tournaments.backups.status import notices

register = template.Library()


@register.filter
def when(copy: Copy) -> str:
    """In the club's time zone, or before there is a club in that of the laptop that made it."""
    zone = timezone.get_current_timezone()
    at = copy.made_at if zone == timezone.get_default_timezone() else copy.made_at.astimezone(zone)
    return dateformat.format(at, r"l, F j, Y, \a\t g:i a")


@register.inclusion_tag("desk/backups/notices.html")
def backup_notices() -> dict[str, Any]:
    return {"notices": notices(), "news": stick_news()}
