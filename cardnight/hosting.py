"""Settings for a club that is hosted rather than on a laptop. See docs/hosting.md."""

from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured


def postgresql(url: str) -> dict[str, Any]:
    if urlsplit(url).scheme not in ("postgres", "postgresql"):
        raise ImproperlyConfigured("DATABASE_URL must start with postgresql://")
    try:
        import dj_database_url
    except ImportError:
        raise ImproperlyConfigured('DATABASE_URL needs: pip install ".[postgres]"') from None
    try:
        return dict(dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
    except ValueError:
        raise ImproperlyConfigured("DATABASE_URL isn't a valid address.") from None


def public_url(text: str) -> str:
    url = urlsplit(text)
    if text and (url.scheme != "https" or not url.hostname or url.path.strip("/") or url.query):
        raise ImproperlyConfigured("CARDNIGHT_URL must look like https://cards.example.org")
    return f"https://{url.netloc.lower()}" if text else ""
