"""What every request must pass before anything reads it, and the headers on every answer."""

import socket
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from tournaments.calc.network import read_ip
from tournaments.views.access import refuse

LONGEST_LINK = 4000
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; frame-src 'self'; base-uri 'none'"
)
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "X-Robots-Tag": "noindex",
}

Answer = Callable[[HttpRequest], HttpResponse]


def guard(answer: Answer) -> Answer:
    laptop = socket.gethostname().lower()
    short = laptop.partition(".")[0]
    own_names = {"localhost", laptop, short, f"{short}.local"}

    def guarded(request: HttpRequest) -> HttpResponse:
        response = _wrong_host(request, own_names) or _past_a_limit(request) or answer(request)
        for name, value in HEADERS.items():
            response.headers[name] = value
        if response.get("X-Frame-Options") == "SAMEORIGIN":  # the tablet's shell, and nothing else
            response["Content-Security-Policy"] = f"{POLICY}; frame-ancestors 'self'"
        if response.get("Content-Type") == "application/pdf":
            del response["Content-Security-Policy"]  # some browsers' PDF viewers go blank under it
        return response

    return guarded


def _wrong_host(request: HttpRequest, own_names: set[str]) -> HttpResponse | None:
    """The laptop's address changes from week to week, so any IP address will do.

    It is names that must be checked: a web site can point its own at the laptop.
    """
    host, _ = split_domain_port(request.get_host())
    if host in own_names or host in settings.OTHER_HOSTS or read_ip(host):
        return None
    sentence = "Cardnight doesn't answer to that name. Use the address that the desk shows."
    return HttpResponse(sentence, "text/plain", 400)


def _past_a_limit(request: HttpRequest) -> HttpResponse | None:
    query = request.META.get("QUERY_STRING", "")
    if len(request.path) + len(query) > LONGEST_LINK:
        return refuse(request, f"That link is over {LONGEST_LINK:,} characters long.", 414)
    if "\0" in request.path or "%00" in query:  # PostgreSQL can't even search for it
        return refuse(request, "That link has a character in it that can't be read.", 400)
    length = request.META.get("CONTENT_LENGTH", "")
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    upload = request.content_type == "multipart/form-data"  # each has a limit of its own
    if not upload and length.isdecimal() and int(length) > most:
        return refuse(request, f"That is too much to send. The limit is {most // 10**6} MB.", 413)
    return None
