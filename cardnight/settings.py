import hashlib
import json
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cardnight import hosting
from cardnight.folder import DATABASE, data_folder, secret_key
from cardnight.logs import logging_to

_HERE = Path(__file__).resolve().parent
# A wheel carries templates/ and fixtures/ inside this package; a checkout has them beside it.
BUNDLED = _HERE / "_bundled" if (_HERE / "_bundled").is_dir() else _HERE.parent
DATA_FOLDER = data_folder()

SECRET_KEY = os.environ.get("CARDNIGHT_SECRET_KEY") or secret_key(DATA_FOLDER)
DEBUG = False
ALLOWED_HOSTS = ["*"]  # no list can hold next week's IP address, so views.guard checks the host
OTHER_HOSTS = os.environ.get("CARDNIGHT_HOSTS", "").lower().replace(",", " ").split()
DATA_UPLOAD_MAX_MEMORY_SIZE = 8_000_000  # a form; an import's steps carry 5 MB in base64
DATA_UPLOAD_MAX_NUMBER_FIELDS = 25_000  # the largest roster has a choice on every row
DATA_UPLOAD_MAX_NUMBER_FILES = 1

INSTALLED_APPS = [
    "tournaments",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "cardnight.static.StaticFiles",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tournaments.views.guard.guard",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tournaments.views.access.Access",
    # After Access, so that a stranger is turned away before anything reads their upload.
    "django.middleware.csrf.CsrfViewMiddleware",
    "tournaments.views.which_game.AskWhichGame",
]
ROOT_URLCONF = "cardnight.urls"
WSGI_APPLICATION = "cardnight.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BUNDLED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "tournaments.views.access.club_context",
            ],
            "builtins": ["tournaments.templatetags.cardnight"],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

DATABASES: dict[str, dict[str, Any]] = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_FOLDER / DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers queue up instead of failing with "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Not WAL: after a crash, the one file alone must hold every confirmed round.
            # Without fullfsync, a Mac leaves a commit in the disk's own cache.
            "init_command": "PRAGMA journal_mode=DELETE; PRAGMA synchronous=EXTRA; "
            "PRAGMA fullfsync=ON",
        },
    }
}
if _database_url := os.environ.get("DATABASE_URL"):
    DATABASES["default"] = hosting.postgresql(_database_url)
LOGGING = logging_to(None if _database_url else DATA_FOLDER / "cardnight.log")
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Cookies ignore ports, so each club names its own, or a demo would sign the real desk out.
CLUB_TAG = hashlib.sha256(f"tag {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"cardnight-{CLUB_TAG}"
CSRF_COOKIE_NAME = f"cardnight-{CLUB_TAG}-csrf"
CSRF_FAILURE_VIEW = "tournaments.views.errors.stale_form"
# A session holds only a device's key, and the device's row is checked on every request.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None  # browsers log an error for it on plain HTTP

PUBLIC_URL = hosting.public_url(os.environ.get("CARDNIGHT_URL", ""))
if PUBLIC_URL:
    OTHER_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"

# The screens' timers, in milliseconds. The browser tests shorten them.
TIMERS: dict[str, int] = {
    "poll": 3000,
    "slow_poll": 10_000,  # a device that is waiting for a night
    "aside_poll": 20_000,  # a tablet that is showing the rules or the referee
    "retry": 2000,  # between tries at sending a round
    "patience": 1200,  # after which a round on its way is called waiting
    "second_tap": 2000,  # the spot where something was recorded takes no tap for this long
    "pause": 450,  # touches are ignored for this long after the screen changes under a finger
} | json.loads(os.environ.get("CARDNIGHT_TIMERS", "{}"))

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"  # pages use the club's own zone

# Any change to any of these files changes all their addresses, so browsers may keep them for good.
_static = sorted(
    each for each in (_HERE.parent / "tournaments/static").rglob("*") if each.is_file()
)
STATIC_VERSION = hashlib.sha256(b"".join(each.read_bytes() for each in _static)).hexdigest()[:8]
STATIC_URL = f"/static/{STATIC_VERSION}/"
WHITENOISE_STATIC_PREFIX = "/static/"
WHITENOISE_USE_FINDERS = True
