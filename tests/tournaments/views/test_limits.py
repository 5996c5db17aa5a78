"""Every field has a limit, and nothing typed into one breaks a page."""

import pkgutil
from importlib import import_module
from string import digits
from urllib.parse import urljoin, urlsplit

import pytest
from django import forms
from django.db import transaction
from django.urls import resolve

import tournaments.forms
from tests import cast
from tests.pages import Page
from tournaments.models import Group

# These take one of a list, or text in a fixed shape.
LIMITED_BY_NATURE = forms.ChoiceField, forms.BooleanField, forms.DateField, forms.TimeField
TYPED = {"text", "search", "tel", "email", "url", "textarea"}
JUNK = {"long": "x" * 3000, "huge": "9" * 30, "odd": "²\0<b>"}


def has_limit(field):
    if isinstance(field, forms.FileField):  # stated here; each upload's own tests go past it
        return " MB" in field.help_text
    if isinstance(field, forms.IntegerField):
        return None not in (field.min_value, field.max_value)
    return isinstance(field, LIMITED_BY_NATURE) or bool(getattr(field, "max_length", None))


def unlimited(fields):
    return [name for name, field in fields.items() if not has_limit(field)]


def form_classes():
    for module in pkgutil.walk_packages(tournaments.forms.__path__, "tournaments.forms."):
        for each in vars(import_module(module.name)).values():
            if isinstance(each, type) and issubclass(each, forms.BaseForm):
                yield each


@pytest.fixture
def pages(desk, night, data_folder):
    """One of each kind of page that the desk can reach by links."""
    Group.objects.update(other_games=True)
    cast.win(night, "Eli", at=2)
    cast.lose(night, "Ada")
    found, waiting = {}, ["/tonight/", "/table/1/", "/code/"]
    while waiting:
        url = waiting.pop(0)
        assert not urlsplit(url).netloc, url  # the hall may have no internet
        match = resolve(urlsplit(url).path)  # a dead link fails here
        kind = match.route, match.kwargs.get("kind")
        if kind in found or ".pdf" in url:
            continue
        response, found[kind] = desk.get(url), None
        assert response.status_code < 400, url
        if response.status_code == 302:
            waiting.append(urljoin(url, response.url))
        elif response["Content-Type"].startswith("text/html"):
            found[kind] = Page(url, response)
            waiting += found[kind].links
    pages = list(filter(None, found.values()))
    assert {"/help/", "/settings/money/", "/table/1/more/"} <= {page.url for page in pages}
    return pages


def test_a_field_without_a_limit_is_noticed():
    class Careless(forms.Form):
        note = forms.CharField()
        age = forms.IntegerField(min_value=0)
        photo = forms.FileField()
        name = forms.CharField(max_length=9)

    assert unlimited(Careless.base_fields) == ["note", "age", "photo"]


def test_every_declared_field_has_a_limit():
    found = {form.__name__: unlimited(form.base_fields) for form in form_classes()}
    assert "CodeForm" in found
    assert {name: fields for name, fields in found.items() if fields} == {}


def test_every_field_on_every_page_has_a_limit(pages):
    for page in pages:
        if form := page.context.get("form"):
            assert unlimited(form.fields) == [], page.url
        for field in (field for *_, fields in page.forms for field in fields):
            if field["type"] in TYPED:
                assert "maxlength" in field, (page.url, field)
            elif field["type"] == "number":
                assert {"min", "max"} <= set(field), (page.url, field)


def test_junk_in_any_field_of_any_form_breaks_nothing(desk, pages):
    desk.raise_request_exception = False
    tried, broken = set(), []
    for method, action, fields in (form for page in pages for form in page.forms):
        usual = {each["name"]: each.get("value") or "1" for each in fields}
        for name in sorted(set(usual) - {"csrfmiddlewaretoken"}):
            place = resolve(urlsplit(action).path).route, name.rstrip(digits)
            if place in tried:
                continue
            tried.add(place)
            for label, junk in JUNK.items():
                with transaction.atomic():
                    if getattr(desk, method)(action, usual | {name: junk}).status_code >= 500:
                        broken.append((action, name, label))
                    transaction.set_rollback(True)
    assert broken == []
