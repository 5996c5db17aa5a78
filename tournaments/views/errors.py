"""What people see when a request fails. None of these pages needs the database."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from tournaments.disk_errors import explain


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    sentence = "Cardnight couldn't read that, or it was too large. Nothing was changed."
    return _page(400, "That didn't get through", sentence)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(403, "That can't be done here", "That page isn't open to this device.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = (
        "That wasn't saved, because the page was out of date. Load it again and try once more. "
        "If this keeps happening, let the browser keep cookies."
    )
    return _page(403, "That page was out of date", sentence)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    sentence = "The address may be mistyped, or what was here may have been removed."
    return _page(404, "There is no such page", sentence)


def failure(request: HttpRequest) -> HttpResponse:
    if cause := explain(sys.exception()):
        sentence = f"That wasn't saved. {cause}" if request.method == "POST" else cause
        return _page(503, "The laptop needs attention", sentence)
    sentence = (
        "Something went wrong in Cardnight, and that may not be saved. Everything before it is "
        "safe. If it happens again, carry on with pencil and paper, and enter the winners later."
    )
    return _page(500, "Something went wrong", sentence)


def _page(status: int, heading: str, sentence: str) -> HttpResponse:
    page = render_to_string("error.html", {"heading": heading, "sentence": sentence})
    return HttpResponse(page, status=status)
