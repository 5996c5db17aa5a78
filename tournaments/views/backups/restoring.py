"""Choosing a backup, seeing what is in it, and putting it back."""

from pathlib import Path

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from tournaments.backups import copies
from tournaments.backups.drafts import drafts, new_draft
from tournaments.backups.keeping import was_damaged
from tournaments.backups.restoring import checked, newest_good, restore, summary
from tournaments.backups.sticks import adopt, all_copies
from tournaments.forms.backups import UploadForm
from tournaments.models import Club, Device, Role
from tournaments.views.access import Request, allow

even_at_first_run = allow(Role.DESK, close_by=True, before_club=True)


@even_at_first_run
def choose(request: Request) -> HttpResponse:
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            return redirect("restore", copies.key_of(_save_upload(form.cleaned_data["file"])))
        except Refusal as refusal:
            form.add_error("file", str(refusal))
    found = all_copies()
    context = {
        "form": form,
        "copies": found,
        "offered": None if request.club else newest_good(found),
        "damaged": not request.club and was_damaged(),
    }
    return render(request, "desk/backups/choose.html", context)


@even_at_first_run
def confirm(request: Request, backup: str) -> HttpResponse:
    try:
        file, copy = _find(backup)
        return (_restore if request.method == "POST" else _preview)(request, file, copy)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return redirect("choose-backup")


def _find(key: str) -> tuple[Path, copies.Copy | None]:
    """Only the files on offer have keys, so no request can name another. An upload is no Copy."""
    if copy := next((each for each in all_copies() if each.key == key), None):
        return copy.file, copy
    for upload in drafts(copies.first_folder()):
        if copies.key_of(upload) == key:
            return upload, None
    raise Refusal("That backup is no longer there. If it is on a stick, plug that in.")


def _preview(request: Request, file: Path, copy: copies.Copy | None) -> HttpResponse:
    with checked(file) as found:
        context = {"copy": copy, "found": found.summary, "now": summary()}
        return render(request, "desk/backups/confirm.html", context)


def _restore(request: Request, file: Path, copy: copies.Copy | None) -> HttpResponse:
    """A second click must work too, so this desk stays paired and an upload is swept up later."""
    with checked(file) as found:
        if copy:
            adopt(copy)
        restore(found, keep=Device.objects.filter(pk=request.device.pk))
    again = " Connect each tablet again." if Club.objects.get().tablets else ""
    messages.success(request, f"{found.summary.club} is back.{again}")
    return redirect("home")


def _save_upload(upload: UploadedFile) -> Path:
    file = new_draft(copies.first_folder())
    try:
        with file.open("wb") as stream:
            stream.writelines(upload.chunks())
        with checked(file):
            return file
    except BaseException:
        file.unlink(missing_ok=True)
        raise
