from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from cardnight.turns import TakingTurns

PATIENCE = 30  # seconds, which only a failing test waits out
ROUND, POLL, PDF = ("/table/1/record/", ""), ("/board/", "since=1"), ("/print/tiles.pdf", "")


def ask(turns, address, work):
    return turns({"PATH_INFO": address[0], "QUERY_STRING": address[1], "work": work}, None)


@pytest.fixture
def turns():
    return TakingTurns(lambda asked, _: asked["work"](), patience=2 * PATIENCE)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(2) as pool:
        yield pool


def queue_a_round(turns, pool, work):
    waiting = pool.submit(ask, turns, ROUND, work)
    while not (turns._next.locked() or waiting.done()):
        pass
    return waiting


def test_a_round_waits_for_another_but_a_printout_does_not(turns, pool):
    done = []

    def first():
        second = queue_a_round(turns, pool, lambda: done.append("second"))
        pool.submit(ask, turns, PDF, lambda: done.append("printout")).result(PATIENCE)
        done.append("first")
        return second

    ask(turns, ROUND, first).result(PATIENCE)
    assert done == ["printout", "first", "second"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("writing", [False, True])
def test_a_poll_gives_way_before_a_query_unless_it_is_writing(turns, pool, writing):
    recorded = Event()

    def poll():
        with transaction.atomic() if writing else connection.cursor():
            queue_a_round(turns, pool, recorded.set)
            connection.cursor().execute("SELECT 1")
            return recorded.is_set()

    assert ask(turns, POLL, poll) is not writing
    assert recorded.wait(PATIENCE)


def test_a_request_that_fails_gives_up_its_turn(turns, pool):
    with pytest.raises(ZeroDivisionError):
        ask(turns, ROUND, lambda: 1 / 0)
    assert pool.submit(ask, turns, ROUND, lambda: "saved").result(PATIENCE) == "saved"


def test_a_round_that_is_stuck_does_not_stop_the_others(pool):
    turns = TakingTurns(lambda asked, _: asked["work"](), patience=0.01)

    def stuck():
        return pool.submit(ask, turns, POLL, lambda: "answered").result(PATIENCE)

    assert ask(turns, ROUND, stuck) == "answered"
    assert not turns._turn.locked()
