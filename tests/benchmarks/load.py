"""Fifty tables at once."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import quantiles

from tests.benchmarks.figures import Figure, medians

TABLES, SECONDS = 50, 18
RECORD_EVERY, POLL_EVERY = 2, 3


def measure(clubs):
    with clubs.serving(players=TABLES * 8) as hall:
        tablets = [hall.tablet(number + 1) for number in range(TABLES)]
        [lone] = medians(tablets[0].record, times=50)
        work = [{each.record: RECORD_EVERY, each.poll: POLL_EVERY} for each in tablets]
        work += [{each.poll: POLL_EVERY} for each in (hall.desk, hall.board())]
        with ThreadPoolExecutor(len(work)) as pool:
            done = [each for device in pool.map(keep_up, work, range(len(work))) for each in device]
    rounds = [took for job, took in done if job == "record" and took]
    yield Figure(f"Errors in {len(done)} requests from 50 tables", errors(done), 0, unit="")
    slow = quantiles(rounds, n=20)[-1]
    yield Figure("Their rounds' 95th percentile / a lone round's median", slow, 30, lone)


def errors(done):
    return sum(took is None for _, took in done)


def keep_up(jobs, seed):
    """One device does each job about so often, as a person would. An error takes no time: None."""
    random, start, done = Random(seed), time.monotonic(), []
    due = [
        (second + random.uniform(0, every), job)
        for job, every in jobs.items()
        for second in range(0, SECONDS, every)
    ]
    for second, job in sorted(due, key=lambda each: each[0]):
        time.sleep(max(0, start + second - time.monotonic()))
        try:
            done.append((job.__name__, job()))
        except (AssertionError, OSError):
            done.append((job.__name__, None))
    return done
