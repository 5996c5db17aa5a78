"""The page that a tablet's icon opens. With no service worker, the browser's cache keeps it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from tournaments.views.access import same_for_all


@same_for_all
@require_safe
@gzip_page
@xframe_options_sameorigin  # see keepShell in table/main.js
@cache_control(public=True, max_age=365 * 24 * 60 * 60)
def shell(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, so that nothing of the club's can get into it."""
    return HttpResponse(render_to_string("table/page.html", {"version": settings.STATIC_VERSION}))
