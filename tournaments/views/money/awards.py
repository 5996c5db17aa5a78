from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from tournaments.actions import money
from tournaments.forms.money import AwardForm
from tournaments.views.access import Request, desk
from tournaments.views.nights import find_night
from tournaments.views.undo import offer_undo, undoably


@desk
def awards(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    form = AwardForm(night, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            award = money.give_award(night, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"“{award.text}” is on the sheet.")
            return redirect("awards", night_id)
    given = night.awards.select_related("visit__player")
    context = {"night": night, "step": "pay-out", "form": form, "awards": given}
    return render(request, "desk/money/awards.html", context)


@desk
@require_POST
def remove(request: Request, night_id: int, award_id: int) -> HttpResponse:
    if award := find_night(night_id).awards.filter(pk=award_id).first():
        _, done = undoably(request, award.night, lambda: money.remove_award(award))
        return offer_undo(request, done, f"“{award.text}” is off the sheet.", "awards", night_id)
    return redirect("awards", night_id)
