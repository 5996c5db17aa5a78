import pytest

from tournaments.calc.names import Name, short_names


@pytest.mark.parametrize(
    ("labels", "short"),
    [
        (["Gordon Pike", "Gordon Pike Jr."], ["Gordon P.", "Gordon Jr."]),
        (["Gordon Pike Jr.", "Ada Example"], ["Gordon", "Ada"]),
        (["Gordon Pike Jr.", "Gordon Ames Jr."], ["Gordon Pike Jr.", "Gordon Ames Jr."]),
        (["Mary Smith (2)", "Ada Example"], ["Mary (2)", "Ada"]),
        (["Mary Smith", "Mary Smith (2)"], ["Mary Smith", "Mary Smith (2)"]),
    ],
)
def test_a_short_name_keeps_what_tells_people_apart(labels, short):
    names = {label: Name(label.removesuffix(" (2)"), "", label) for label in labels}
    assert list(short_names(names).values()) == short


@pytest.mark.parametrize(
    ("name", "first", "rest"),
    [
        ("Mrs. Alice Wong", "Alice", "Mrs. Wong"),
        ("Dr. Patel", "Dr. Patel", ""),
        ("Missy Al Ali", "Missy", "Al Ali"),
    ],
)
def test_a_title_is_not_a_first_name(name, first, rest):
    assert (Name(name, "", name).first, Name(name, "", name).rest) == (first, rest)
