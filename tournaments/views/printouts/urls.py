from collections.abc import Callable

from django.http import HttpResponse
from django.urls import path

from tournaments.views.access import Request, desk
from tournaments.views.printouts import page


def _pdf(name: str) -> Callable[..., HttpResponse]:
    """That view of `pdfs`, loaded when first asked for: reportlab would slow every start."""

    @desk
    def view(request: Request, **parts: int | str) -> HttpResponse:
        from tournaments.views.printouts import pdfs

        response: HttpResponse = getattr(pdfs, name)(request, **parts)
        return response

    return view


urlpatterns = [
    path("", page.print_page, name="print"),
    path("name-order/", page.name_order, name="name-order"),
    path("kit/", page.choose_kit, name="choose-kit"),
    path("<slug:sheet>.pdf", _pdf("for_club"), name="print-club"),
    path("season/standings.pdf", _pdf("for_season"), name="print-season"),
    path("season/certificate.pdf", _pdf("for_champion"), name="print-season-certificate"),
    path("season/attendance.pdf", _pdf("for_office"), name="print-attendance"),
    path("season/night-totals.pdf", _pdf("for_treasurer"), name="print-night-totals"),
    path("<int:night_id>/<slug:sheet>.pdf", _pdf("for_night"), name="print-night"),
    path(
        "<int:night_id>/<int:number>/score-sheet.pdf", _pdf("for_table"), name="print-score-sheet"
    ),
]
