from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournaments.actions.club import set_drive
from tournaments.forms.drives import STARTING_POINTS, DriveForm, from_preset
from tournaments.views.access import Request, desk
from tournaments.views.desk.settings import NOT_SAVED


@desk
def drive_settings(request: Request) -> HttpResponse:
    if not (current := request.group.drive):
        return redirect("house-rules")
    form = DriveForm(from_preset(current, request.GET.get("from", "")), request.POST or None)
    if form.is_valid():
        set_drive(request.group, form.drive)
        messages.success(request, "Saved. A night whose play has started keeps what it began with.")
        return redirect("drive-settings")
    if form.errors:
        messages.error(request, NOT_SAVED)
    context = {"form": form, "presets": STARTING_POINTS, "unsaved": form.drive != current}
    return render(request, "desk/settings/drive.html", context)
