from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.refusal import Refusal
from tournaments.actions.door_prizes import draw_door_prize, redraw_door_prize, undo_redraw
from tournaments.forms.money import DoorPrizeForm
from tournaments.forms.seating import read_number
from tournaments.queries.door_prizes import door_prizes, in_the_hat
from tournaments.views.access import Request, desk
from tournaments.views.nights import find_night


@desk
def draw(request: Request, night_id: int) -> HttpResponse:
    night = find_night(night_id)
    form = DoorPrizeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            award = draw_door_prize(night, form.cleaned_data["what"])
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("door-prize-winner", night_id, award.pk)
    context = {"night": night, "step": "pay-out", "form": form}
    context |= {"people": in_the_hat(night).count(), "drawn": door_prizes(night)}
    return render(request, "desk/money/door-prize.html", context)


@desk
def winner(request: Request, night_id: int, award_id: int) -> HttpResponse:
    night = find_night(night_id)
    award = door_prizes(night).filter(pk=award_id).exclude(visit=None).first()
    if award is None:
        messages.info(request, "That draw no longer stands.")
        return redirect("door-prize", night_id)
    if request.method == "POST":
        if "here" in request.POST:
            undo_redraw(award, read_number(request.POST["here"]))
        else:
            redraw_door_prize(award, read_number(request.POST.get("absent", "")))
        return redirect("door-prize-winner", night_id, award_id)
    context = {"night": night, "step": "pay-out", "award": award}
    context |= {"passed_over": award.passed_over.select_related("visit__player")}
    return render(request, "desk/money/door-prize-winner.html", context)
