from tests.tournaments.calc.roster.lists import preview
from tournaments.calc.person import Member, Person


def member(number, person, *former):
    return Member(number, "", person.label, False, person, former)


def whose(found):
    return [each.member and each.member.id for each in found.known]


def asked(found):
    return [[each.member.id for each in question.choices] for question in found.questions]


def test_a_list_is_sorted_into_the_known_the_doubtful_and_the_new():
    club = [member(1, Person("José Muñoz", "Pepe")), member(2, Person("Al Ames"))]
    found = preview("jose munoz\nAlvin Ames\nBob and Sue Lund", club)
    assert (whose(found), asked(found)) == ([1], [[2]])
    assert [line.note for line in found.new] == ["This may be two people."]


def test_namesakes_are_told_apart_by_what_else_is_known_in_any_order():
    club = [
        member(1, Person("Mary Smith", phone="555-0101")),
        member(2, Person("Mary Jones", phone="555-0102"), Person("Mary Smith")),
    ]
    found = preview("Name,Phone\nMary Smith,555-0177\nMary Smith,(555) 555-0101", club)
    assert whose(found) == [2, 1]
    assert [each.newer for each in found.known] == [{"phone": "555-0177"}, {}]
    assert asked(preview("Name,Phone\nMary Smith,555-0177", club)) == [[1, 2]]
    assert whose(preview("Mary Smith", club)) == [None]


def test_two_rows_that_could_each_be_the_one_player_are_both_asked_about():
    text = "Name,Member #\nMary Smith,1\nMary Smith,2"
    assert len(preview(text).new) == 2
    assert asked(preview(text, [member(1, Person("Mary Smith"))])) == [[1], [1]]
    found = preview(text, [member(1, Person("Mary Smith", member_number="2"))])
    assert (whose(found), [line.row for line in found.new]) == ([1], [2])


def test_a_repeated_name_with_another_phone_is_offered_and_not_added():
    found = preview("Name,Phone\nMary Smith,555-0101\nMary Smith,555-0102\nMary Smith,555-0101")
    assert [[line.row for line in part] for part in (found.new, found.held, found.skipped)] == [
        [2],
        [3],
        [4],
    ]


def test_two_rows_that_may_be_one_person_are_pointed_out():
    found = preview("Elizabeth Norgaard\nBetsy Norgaard")
    assert [line.remarks for line in found.new] == ["", "This may be Elizabeth Norgaard, of row 1."]


def test_a_member_number_settles_it_but_under_a_strange_name_changes_nothing_unasked():
    club = [member(1, Person("Norma Pruitt", member_number="0042"))]
    [known] = preview("Name,Member #,Phone\nNorma Caldwell,0042,555-0101", club).known
    assert (known.member.id, known.lacking, known.newer) == (1, {}, {"phone": "555-0101"})
    [known] = preview("Name,Member #,Phone\nNorma Pruitt,42,555-0101", club).known
    assert (known.lacking, known.newer) == ({"phone": "555-0101"}, {})


def test_a_phone_that_was_replaced_is_not_offered_back():
    club = [member(1, Person("Al Ames", phone="555-0102"), Person("Al Ames", phone="555-0101"))]
    [known] = preview("Name,Phone\nAl Ames,555-0101", club).known
    assert known.newer == {}
