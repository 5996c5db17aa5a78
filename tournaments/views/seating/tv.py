from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from tournaments.actions.tv import put_on_tv
from tournaments.models import OnTv
from tournaments.views.access import Request, desk, go_back
from tournaments.views.nights import find_night


@desk
@require_POST
def show_seats(request: Request, night_id: int) -> HttpResponse:
    seats = next((each for each in OnTv if each == request.POST.get("show")), None)
    put_on_tv(find_night(night_id), seats)
    messages.success(request, "The seats are on the TV." if seats else "The seats are off the TV.")
    return go_back(request)
