from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from tournaments.actions.money import set_stakes
from tournaments.forms.stakes import StakesForm
from tournaments.models import Club
from tournaments.queries.payout import stakes_in_words
from tournaments.views.access import Request, desk


@desk
def money_settings(request: Request) -> HttpResponse:
    form = StakesForm(request.club, request.POST if request.method == "POST" else None)
    if form.is_valid():
        under_way = set_stakes(form.cleaned_data)
        later = " Tonight's games are under way, so this applies from the next night." * under_way
        messages.success(request, f"Saved. {stakes_in_words(Club.objects.get())}{later}")
        return redirect("money-settings")
    return render(request, "desk/settings/money.html", {"form": form})
