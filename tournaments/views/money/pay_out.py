from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from tournaments.queries.payout import Payout, corrected
from tournaments.views.access import Request, desk
from tournaments.views.nights import night_with_stamp, unchanged


@desk
def pay_out(request: Request, night_id: int) -> HttpResponse:
    return render_money_page(request, night_id, "pay-out.html", "results.html")


def render_money_page(
    request: Request, night_id: int, page: str, live_part: str, **more: Any
) -> HttpResponse:
    """A screen of the night's books or, for htmx, the part of it that keeps itself up to date."""
    night, stamp = night_with_stamp(night_id)
    if same := unchanged(request, stamp):
        return same
    payout = Payout(night)
    context = {"night": night, "step": "pay-out", "stamp": stamp}
    more |= {"payout": payout, "settling": payout.settling}
    more |= {"words": night.words(), "corrected": corrected(request.group, night)}
    template = f"desk/money/{live_part if request.htmx else page}"
    return render(request, template, context | more)
