from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from games.pass_the_trash import Low, PassTheTrash
from tournaments.calc.log import misfit_rounds, play, standing_lines


def line(number, verb="add", target=None, entry=None):
    return SimpleNamespace(number=number, verb=verb, target=target, entry=entry)


@given(st.lists(st.tuples(st.sampled_from(["add", "void", "replace", "insert"]), st.integers(0))))
def test_the_log_folds_as_if_each_line_had_edited_a_list(changes):
    log, expected = [], []
    for number, (verb, at) in enumerate(changes, 1):
        if verb == "add" or not expected:
            log.append(line(number))
            expected.append(number)
        else:
            at %= len(expected)
            log.append(line(number, verb, expected[at]))
            expected[at : at + (verb != "insert")] = [] if verb == "void" else [number]
    assert [each.number for each in standing_lines(log)] == expected


def test_a_correction_plays_each_round_twice_at_most_however_many_it_removes(monkeypatch):
    start = PassTheTrash.start(["Ada", "Ben"], {"coins": 1})
    ada, ben, kings = (Low(players).to_json() for players in [("Ada",), ("Ben",), ()])
    log = [line(n, entry=entry) for n, entry in enumerate([ada, ben, *[kings] * 198], 1)]
    was, taken, take = play(start, log)[0], [], PassTheTrash.take
    monkeypatch.setattr(PassTheTrash, "take", lambda *args: taken.append(1) or take(*args))
    misfits = misfit_rounds(start, [*log, line(201, "replace", 2, ada)], was)
    assert [each.line for each in misfits] == list(range(3, 201))
    assert len(taken) <= 2 * len(log)
