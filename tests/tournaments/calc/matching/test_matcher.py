from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tournaments.calc.matching import (
    Directory,
    Fit,
    Search,
    Verdict,
    compare,
    directory,
    profile_of,
)
from tournaments.calc.person import Person

SAME, MAYBE, DIFFERENT = Verdict.SAME, Verdict.MAYBE, Verdict.DIFFERENT


def person(text):
    return Person(*map(str.strip, text.split(";")))


def judged(pair):
    return compare(*(profile_of(person(each)) for each in pair.split("|")))


def labelled():
    text = Path(__file__).with_name("pairs.txt").read_text("utf-8")
    return [part.strip().splitlines()[1:] for part in text.split("\n[")[1:]]


@pytest.mark.parametrize(
    ("pair", "verdict", "why"),
    [
        ("Ida De Luca | IDA DELUCA", SAME, "same name"),
        ("Dr. José O'Brien-Muñoz | Jose OBrien Munoz", SAME, "same name"),
        ("Norma Pruitt;;;; 0042 | Norma Caldwell;;;; 0042", SAME, "same member number"),
        ("Earl Dunphy;;;; 0042 | Earl Dunphy;;;; 42", SAME, "same name"),
        ("Earl Dunphy;;;; 0042 | Opal Brandvold;;;; 42", MAYBE, "zeros"),
        ("Earl Dunphy;;;; 1 | Earl Dunphy;;;; 2", MAYBE, "different member numbers"),
        ("Elizabeth Norgaard | Betsy Norgaard", MAYBE, "nickname"),
        ("Elizabeth Norgaard; Bunny | Bunny Norgaard", MAYBE, "goes by"),
        ("Agnes Whitlock | Agnes Whitlcok", MAYBE, "last names differ by one letter"),
        ("Homer J. Tasker | Homer Tasker", MAYBE, "middle name"),
        ("Whitlock Agnes | Agnes Whitlock", MAYBE, "different order"),
        ("Gordon Pike | Gordon Pike Jr.", MAYBE, "Only one of them has Jr."),
        ("Homer Tasker | Mrs. Homer Tasker", MAYBE, "Mrs."),
        ("Francis Doyle;; 555-0133 | Frances Doyle;; 555 0133", MAYBE, "same phone"),
        ("Norma Pruitt;;; n@example.org | Norma Hale;;; N@example.org", MAYBE, "name and email"),
        ("Homer Tasker;; 555-0121 | Edith Tasker;; 555-0121", DIFFERENT, "couple"),
        ("Gordon Pike Jr.;; 555-0120 | Gordon Pike Sr.;; 555-0120", DIFFERENT, "Jr. and Sr."),
        ("Mary A. Smith | Mary L. Smith", DIFFERENT, "middle names"),
        ("Don Weller;;;; 1 | Dan Weller;;;; 2", DIFFERENT, "different member numbers"),
    ],
)
def test_it_says_same_maybe_or_different_and_why(pair, verdict, why):
    assert judged(pair).verdict == verdict
    assert why in judged(pair).why


def test_the_figures_in_the_manual_hold():
    one, two = (Counter(judged(pair).verdict for pair in pairs) for pairs in labelled())
    assert two[SAME] == 0
    figures = (one.total(), one[DIFFERENT], two.total(), two[MAYBE])
    assert figures == (150, 14, 150, 20)


def test_a_directory_finds_whoever_comparing_with_everyone_would():
    sides = {side.strip() for pairs in labelled() for pair in pairs for side in pair.split("|")}
    profiles = {side: profile_of(person(side)) for side in sorted(sides)}
    everyone = Directory(profiles.items())
    for side, one in profiles.items():
        alike = {each for each, other in profiles.items() if compare(one, other).verdict}
        assert {each.key for each in everyone.find(one)} == alike, side


def test_the_order_of_a_pair_makes_no_difference():
    for pair in (each for pairs in labelled() for each in pairs):
        assert judged(pair) == judged("|".join(reversed(pair.split("|")))), pair


@pytest.mark.parametrize("shape", ["{} {}", "{} Smith", "Mary {}", "Mary Smith"])
def test_comparisons_grow_no_faster_than_the_list(shape, monkeypatch):
    random, calls = Random(1), []
    words = ["".join(each) for each in product("bdklmnrst", "aeiou", repeat=2)]
    profiles = [profile_of(Person(shape.format(*random.sample(words, 2)))) for _ in range(1000)]
    monkeypatch.setattr(directory, "compare", lambda *two: calls.append(1) or compare(*two))
    everyone = Directory(enumerate(profiles))
    assert all(everyone.find(each)[0].match.verdict == SAME for each in profiles)
    assert len(calls) <= 20 * len(profiles)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("DeLuca", "Ida De Luca"),
        ("De Luca", "Ida DeLuca"),
        ("Mc Allister", "Hugh McAllister"),
        ("Mc Alister", "Hugh McAllister"),
        ("Hugh Mc Allister", "Hugh McAllister"),
        ("deluca ida", "Ida De Luca"),
        ("Mc Allister, Hugh", "Hugh McAllister"),
        ("maryjo", "Mary-Jo van Dyke"),
        ("o brien", "Walter O’Brien"),
        ("munoz j", "José Muñoz"),
        ("Mrs. Whitlock", "Agnes Whitlock"),
        ("Homer J. Tasker", "Homer Tasker"),
        ("Homer James Tasker", "Homer Tasker"),
        ("Homer Tasker", "Dr. Homer J. Tasker"),
        ("Witlock", "Agnes Whitlock"),
        ("whitlco", "Agnes Whitlock"),
        ("Ada Lea", "Ada Lee"),
        ("Betsy", "Elizabeth Norgaard"),
        ("elizabeth nor", "Betsy Norgaard"),
        ("秀英", "王秀英"),
    ],
)
def test_a_search_is_not_put_off_by_how_a_name_is_written(typed, name):
    assert Search(typed).fit(Person(name))
    assert not Search(typed).fit(Person("Vernon Quill"))


def test_a_member_number_fits_best_with_or_without_its_zeros():
    fits = [
        Search(typed).fit(Person("Opal", member_number="0042")) for typed in ("0042", "42", "4")
    ]
    assert fits == [Fit.NUMBER, Fit.NUMBER, Fit.NONE]
