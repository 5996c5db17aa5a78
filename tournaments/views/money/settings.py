from functools import partial

from django.http import HttpResponse
from django.shortcuts import render

from tournaments.actions.club import set_stakes
from tournaments.forms.stakes import StakesForm
from tournaments.models import Stakes
from tournaments.queries.stakes import stakes_in_words
from tournaments.views.access import Request, desk
from tournaments.views.desk.settings import save_settings
from tournaments.views.undo import offer_undo


@desk
def money_settings(request: Request) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = StakesForm(request.group, sent, request.group.drive)
    if form.is_valid():
        done = save_settings(request, partial(set_stakes, request.group, form.cleaned_data))
        request.group.refresh_from_db()
        said = f"Saved. {stakes_in_words(request.group)}"
        return offer_undo(request, done, said, "money-settings")
    tonight = request.group.nights.filter(live=True).first()
    context: dict[str, object] = {"form": form}
    if tonight and _money_of(tonight) != _money_of(request.group):
        context |= {"tonight": tonight, "kept": stakes_in_words(tonight)}
    return render(request, "desk/settings/money.html", context)


def _money_of(stakes: Stakes) -> dict[str, object]:
    return {name: value for name, value in stakes.stakes().items() if name != "tie_break"}
