import pytest
from django.urls import reverse

from tests.pages import words_on


@pytest.fixture
def screen(desk):
    """The words of a night's page, after posting any fields to it."""

    def screen(name, night, /, *args, **fields):
        url = reverse(name, args=[night.pk, *args])
        if not fields:
            return words_on(desk.get(url))
        return words_on(desk.post(url, fields, follow=True, headers={"Referer": url}))

    return screen
