from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournaments.actions.club import set_drive
from tournaments.forms.drives import STARTING_POINTS, DriveForm, from_preset
from tournaments.views.access import Request, desk
from tournaments.views.desk.settings import NOT_SAVED, save_settings
from tournaments.views.undo import offer_undo


@desk
def drive_settings(request: Request) -> HttpResponse:
    if not (current := request.group.drive):
        return redirect("house-rules")
    form = DriveForm(from_preset(current, request.GET.get("from", "")), request.POST or None)
    if form.is_valid():
        done = save_settings(request, partial(set_drive, request.group, form.drive))
        said = "Saved. A night whose play has started keeps what it began with."
        return offer_undo(request, done, said, "drive-settings")
    if form.errors:
        messages.error(request, NOT_SAVED)
    context = {"form": form, "presets": STARTING_POINTS, "unsaved": form.drive != current}
    return render(request, "desk/settings/drive.html", context)
