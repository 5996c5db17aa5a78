"""Help shows the manual's first page, and answers to what else may come up."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe

from tournaments.views.access import Request, desk

FIRST_PAGE = settings.BUNDLED / "docs" / "a-plain-thursday.md"


@desk
def help_page(request: Request) -> HttpResponse:
    from markdown_it import MarkdownIt  # only this page needs it, and start-up is quicker without

    if request.group.drive:
        return render(request, "desk/drives/help.html")
    page = MarkdownIt().render(FIRST_PAGE.read_text(encoding="utf-8"))
    return render(request, "desk/help.html", {"first_page": mark_safe(page)})
