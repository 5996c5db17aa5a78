from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from tests import cast
from tournaments.actions.check_in import go_home
from tournaments.models import Night, Visit
from tournaments.queries.prepared import fetch, prepared


def at_table(number, from_seat):
    seated = Visit.objects.filter(seat__gte=from_seat, table__number=number, night__live=True)
    return seated.select_related("player").order_by("-seat")


def test_it_finds_what_the_queryset_would_every_time(night, django_assert_num_queries):
    rows = prepared(at_table)
    for asked in [(1, 1), (2, 3), (3, 1), (1, 1), (10**30, 1)]:
        expected = [(each.player.name, each.arrived_at) for each in at_table(*asked)]
        assert [(each.player.name, each.arrived_at) for each in rows(*asked)] == expected
    with django_assert_num_queries(1):
        assert [each.player.name for each in rows(2, 3)] == ["Hal Example", "Gus Example"]


def test_its_objects_are_as_djangos_own_and_can_be_saved(night):
    def whole(each):
        fields = {name: value for name, value in vars(each).items() if name != "_state"}
        related = {name: one and whole(one) for name, one in each._state.fields_cache.items()}
        return type(each), fields, related, each._state.adding, each._state.db

    def everyone():
        return Visit.objects.select_related("player", "table__night").order_by("pk")

    go_home(cast.visit(night, "Ben"))  # so has no table
    found = prepared(everyone)()
    assert list(map(whole, found)) == list(map(whole, everyone()))
    assert list(map(whole, fetch(everyone()))) == list(map(whole, everyone()))
    assert fetch(everyone().filter(pk__in=[])) == []
    found[0].prize = 5
    found[0].save()
    assert [each.prize for each in everyone()] == [5] + [0] * 7


def test_times_are_compared_as_times(night):
    opened_after = prepared(lambda time: Night.objects.filter(opened_at__gt=time).values_list("pk"))
    assert opened_after(night.opened_at - timedelta(seconds=1)) == [(night.pk,)]
    assert opened_after(night.opened_at) == []


@pytest.mark.django_db(transaction=True)
def test_threads_do_not_share_answers(night):
    rows = prepared(at_table)

    def first_names(number):
        names = {rows(number, 4)[0].player.name for _ in range(50)}
        connection.close()
        return names

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(first_names, [1, 2])) == [{"Dot Example"}, {"Hal Example"}]
