import pytest

from games.refusal import Refusal
from tests import cast
from tournaments.actions.players import (
    add_player,
    bring_back_player,
    edit_player,
    erase_player,
    retire_player,
    set_seating,
)
from tournaments.calc.person import Person
from tournaments.models import Night, Player

pytestmark = pytest.mark.usefixtures("club")


def test_namesakes_are_told_apart():
    people = [("Mary Smith", ""), (" mary  SMITH", ""), ("Mary Smith", "Mae"), ("Máry Smith", "")]
    assert [add_player(*person).label for person in people] == [
        "Mary Smith",
        "mary SMITH (2)",
        "Mary Smith (Mae)",
        "Máry Smith (3)",
    ]


def test_going_by_the_first_name_adds_nothing_to_the_label():
    assert add_player("Mary Smith", "mary").label == "Mary Smith"


@pytest.mark.parametrize("name", ["", " \u200b ", "...", "x" * 101, "ﷺ" * 100])
def test_what_cannot_be_a_name_is_refused(name):
    with pytest.raises(Refusal, match="name"):
        add_player(name)
    assert not Player.objects.exists()


def test_a_rename_redraws_tonights_screens():
    night = Night.objects.create(group=cast.group(), date="2026-01-08", live=True)
    player = edit_player(add_player("Agnes Witlock"), Person("Agnes Whitlock", "Aggie"))
    night.refresh_from_db()
    assert (player.label, player.key) == ("Agnes Whitlock (Aggie)", "agnes whitlock (aggie)")
    assert night.version > 0


def test_a_namesake_keeps_her_number_when_only_her_phone_changes():
    first, second = add_player("Mary Smith"), add_player("Mary Smith")
    erase_player(first)
    assert edit_player(second, Person("Mary Smith", phone="555-0100")).label == "Mary Smith (2)"


def test_a_fixed_seat_is_one_persons_until_they_retire():
    walt, ann = set_seating(add_player("Walt"), cast.group(), fixed=(2, 1)), add_player("Ann")
    with pytest.raises(Refusal, match="already kept for Walt"):
        set_seating(ann, cast.group(), fixed=(2, 1))
    assert retire_player(walt).retired
    assert set_seating(ann, cast.group(), fixed=(2, 1)).fixed_seats.get().table == 2
    assert not bring_back_player(walt).retired


def test_companions_point_at_each_other_and_part_together():
    ann, bob, cy = map(add_player, ["Ann", "Bob", "Cy"])
    set_seating(ann, cast.group(), companion=bob)
    with pytest.raises(Refusal, match="Bob already sits beside Ann"):
        set_seating(cy, cast.group(), companion=bob)
    set_seating(ann, cast.group(), companion=cy)
    pairs = Player.objects.values_list("name", "companion__name")
    assert list(pairs) == [("Ann", "Cy"), ("Bob", None), ("Cy", "Ann")]


def test_erasing_removes_every_detail_and_keeps_the_visit():
    ann = add_player("Ann Lee", "Annie", "555-0100", "ann@example.org")
    Night.objects.create(group=cast.group(), date="2026-01-08").visits.create(player=ann)
    erase_player(ann)
    left = Player.objects.get(visits__isnull=False, erased=True)
    assert (left.label, left.key) == ("Former player", "former player")
    assert (left.name, left.goes_by, left.phone, left.email) == ("Former player", "", "", "")
    with pytest.raises(Refusal, match="no longer on the list"):
        edit_player(ann, Person("Ann Lee"))


def test_someone_who_is_here_tonight_is_not_erased():
    ann = add_player("Ann Lee")
    Night.objects.create(group=cast.group(), date="2026-01-08", live=True).visits.create(player=ann)
    with pytest.raises(Refusal, match="checked in tonight"):
        erase_player(ann)
