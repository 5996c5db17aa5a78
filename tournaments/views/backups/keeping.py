"""The Backups page."""

import shutil
import tempfile
from pathlib import Path

from django.contrib import messages
from django.db import connection
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET, require_POST

from games.refusal import Refusal
from tournaments.backups import copies, sticks
from tournaments.backups.drafts import scratch
from tournaments.backups.files import copy_club
from tournaments.backups.keeping import back_up, last_backup
from tournaments.forms.backups import SecondFolderForm
from tournaments.models import Role
from tournaments.views.access import Request, allow, desk, is_close_by

at_the_laptop = allow(Role.DESK, close_by=True)


@desk
@require_GET
def backups(request: Request) -> HttpResponse:
    return _page(request, SecondFolderForm())


@at_the_laptop
@require_POST
def back_up_now(request: Request) -> HttpResponse:
    back_up(copies.Reason.ASKED)
    messages.success(request, "The club is backed up.")
    return redirect("backups")


@at_the_laptop
@require_GET
def download(request: Request) -> HttpResponseBase:
    stream = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
    with scratch(copies.first_folder()) as file:
        copy_club(file)
        with file.open("rb") as copy:
            shutil.copyfileobj(copy, stream)
    stream.seek(0)
    name = f"cardnight-{request.club.today()}.sqlite3"
    return FileResponse(stream, as_attachment=True, filename=name)


@at_the_laptop
@require_POST
def second_folder(request: Request) -> HttpResponse:
    if _hosted():
        raise Refusal("A hosted club has no USB stick. Download a copy instead.")
    return _stop_copying(request) if "stop" in request.POST else _start_copying(request)


def _stop_copying(request: Request) -> HttpResponse:
    sticks.choose_folder(None)
    messages.success(request, "No more backups will go to the stick. Those on it are kept.")
    return redirect("backups")


def _start_copying(request: Request) -> HttpResponse:
    form = SecondFolderForm(request.POST)
    if not form.is_valid():
        return _page(request, form)
    place: Path = form.cleaned_data["folder"]
    try:
        sticks.use_as_second_folder(place, request.club.name)
    except Refusal as refusal:
        form.add_error("folder", str(refusal))
        return _page(request, form)
    back_up(copies.Reason.ASKED)
    messages.success(request, f"From now on, every backup also goes to {place}")
    return redirect("backups")


def _hosted() -> bool:
    return connection.vendor != "sqlite"


def _page(request: Request, form: SecondFolderForm) -> HttpResponse:
    folder = sticks.second_folder()
    context = {
        "last": last_backup(),
        "second_folder": folder or sticks.chosen_folder(),
        "second_last": folder and last_backup(folder),
        "form": form,
        "sticks": sticks.sticks(),
        "hosted": _hosted(),
        "close_by": is_close_by(request),
    }
    return render(request, "desk/backups/backups.html", context)
