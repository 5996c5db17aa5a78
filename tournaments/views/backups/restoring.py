"""Choosing a backup, seeing what is in it, and putting it back."""

from pathlib import Path

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from tournaments.actions import pairing
from tournaments.backups import shelf
from tournaments.backups.drafts import drafts, new_draft
from tournaments.backups.drives import all_copies
from tournaments.backups.keeping import was_damaged
from tournaments.backups.restoring import checked, newest_good, restore, summary
from tournaments.forms.backups import UploadForm
from tournaments.models import Role
from tournaments.views.access import Request, allow

even_at_first_run = allow(Role.DESK, close_by=True, before_club=True)


@even_at_first_run
def choose(request: Request) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            return redirect("restore", shelf.key_of(_take_in(form.cleaned_data["file"])))
        except Refusal as refusal:
            form.add_error("file", str(refusal))
    copies = all_copies()
    context = {
        "form": form,
        "copies": copies,
        "offered": None if request.club else newest_good(copies),
        "damaged": not request.club and was_damaged(),
    }
    return render(request, "desk/backups/choose.html", context)


@even_at_first_run
def confirm(request: Request, backup: str) -> HttpResponse:
    """`backup` names one of the files on offer, so that no request can name any other."""
    copy = next((each for each in all_copies() if each.key == backup), None)
    uploads = {shelf.key_of(each): each for each in drafts(shelf.first_folder())}
    file = copy.file if copy else uploads.get(backup)
    try:
        if file is None:
            raise Refusal("That backup is no longer there. If it is on a stick, plug that in.")
        with checked(file) as found:
            if request.method != "POST":
                context = {"copy": copy, "found": found.summary, "now": summary()}
                return render(request, "desk/backups/confirm.html", context)
            restore(found)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("choose-backup")
    if copy is None:
        file.unlink(missing_ok=True)
    _stay_the_desk(request)
    messages.success(request, f"{found.summary.club} is back. Connect each tablet again.")
    return redirect("home")


def _take_in(upload: UploadedFile) -> Path:
    file = new_draft(shelf.first_folder())
    try:
        with file.open("wb") as stream:
            stream.writelines(upload.chunks())
        with checked(file):
            return file
    except BaseException:
        file.unlink(missing_ok=True)
        raise


def _stay_the_desk(request: Request) -> None:
    _, device = pairing.pair(pairing.invite_desk().token, None)
    request.session.flush()
    request.session["device"] = device.key
