"""A desk form counts once, whether it comes again by Back, a double click or a second desk.

`{% once %}` gives a form the field `seen`: the last form that had been acted on when its page was
made. If the same form has been acted on since, this one is a repeat.
"""

import json
from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone

from tournaments.forms.posts import ASKED
from tournaments.forms.seating import read_number
from tournaments.models import Club, SentForm
from tournaments.models.desk import KEPT_FOR

View = Callable[..., HttpResponseBase]
REPEAT = "That form was sent before, and counts only once."
# These say what a page knew, not what was chosen on it, and change when Back loads it afresh.
PAGE_FIELDS = {"csrfmiddlewaretoken", "seen"}
LOG_FIELDS = {"game", "key", "after", "number"}  # in a form that adds to a game's log


def counts_once(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **parts: Any) -> HttpResponseBase:
        if "seen" not in request.POST:
            return view(request, **parts)
        fingerprint, seen = _fingerprint(request), read_number(request.POST["seen"])
        with transaction.atomic():
            Club.objects.select_for_update().first()  # so that two desks take turns
            if sent := SentForm.objects.filter(fingerprint=fingerprint, pk__gt=seen).last():
                _say(request, [(messages.INFO, REPEAT, ""), *sent.messages])
                return HttpResponseRedirect(sent.location)
            response = view(request, **parts)
            if isinstance(response, HttpResponseRedirect):
                _remember(request, fingerprint, response.url)
            return response

    return checked


def _fingerprint(request: HttpRequest) -> str:
    known = PAGE_FIELDS | LOG_FIELDS if "key" in request.POST else PAGE_FIELDS
    chosen = [
        (name, values)
        for name, values in sorted(request.POST.lists())
        if name not in known and not name.startswith(ASKED)
    ]
    return sha256(json.dumps([request.path, chosen]).encode()).hexdigest()


def _remember(request: HttpRequest, fingerprint: str, location: str) -> None:
    """A form that was refused may be sent again."""
    said = [(each.level, str(each), each.extra_tags) for each in messages.get_messages(request)]
    _say(request, said)  # reading them used them up
    if all(level != messages.ERROR for level, _, _ in said):
        SentForm.objects.create(fingerprint=fingerprint, location=location, messages=said)
        SentForm.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


def _say(request: HttpRequest, said: list[Any]) -> None:
    for level, text, tags in said:
        messages.add_message(request, level, text, tags)
