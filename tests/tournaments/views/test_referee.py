import pytest

from games.pass_the_trash import Cards
from tests import cast
from tournaments.forms.entries.cards import CardsForm
from tournaments.models import Group, LogLine, Table

REFEREE, RULES = "/table/1/more/cards/", "/table/1/rules/"


def cards(night, ranks):
    players = cast.game(night).state.still_in
    return {f"card-{player}": rank for player, rank in zip(players, ranks.split(), strict=False)}


def check(tablet, night, ranks, **more):
    at = tablet.get(REFEREE).context["at"]
    return tablet.get(REFEREE, {"at": at, **cards(night, ranks), **more})


def test_the_referee_says_who_loses_quotes_the_rule_and_records_nothing(night, tablet):
    page = check(tablet, night, "9 2 K 2")
    assert "Ben and Dot tie for low card, with 2s." in page.text
    assert "all who tie for lowest pay" in page.text
    assert not LogLine.objects.exists()


def test_the_round_is_recorded_from_the_verdict_once_however_often_it_is_sent(night, tablet):
    post = check(tablet, night, "9 A K 2").context["post"]
    sent = {**post, "kind": "cards", **cards(night, "9 A K 2")}
    for _ in range(2):
        tablet.post("/table/1/record/", sent)
    state = cast.game(night).state
    assert (state.rounds, list(state.scores.values())) == (1, [3, 2, 3, 3])


def test_only_those_still_in_are_asked_and_two_kings_pay_nothing(night, tablet):
    cast.lose(night, *["Ada", "Ben"] * 4)
    assert [field.label for field in tablet.get(REFEREE).context["form"]] == ["Cy", "Dot"]
    assert "Both hold Kings, so nobody pays." in check(tablet, night, "K K").text


@pytest.mark.parametrize(
    ("ranks", "sentence"),
    [
        ("7 7", "Choose Cy&#x27;s card."),
        ("7 7 7 joker 2", "Choose Dot&#x27;s card."),
        ("7 7 7 7 7", "A deck has only four 7s."),
    ],
)
def test_impossible_cards_get_a_sentence_and_stay_as_tapped(club, ranks, sentence):
    night = cast.playing_night(5)
    page = check(cast.paired("table", 1), night, ranks)
    assert sentence in page.text
    assert page.text.count('value="7" selected') == ranks.count("7")


def test_the_cards_can_be_changed_after_the_verdict(night, tablet):
    page = check(tablet, night, "9 A K 2", change="1")
    assert 'value="A" selected' in page.text
    assert "low card" not in page.text


def test_cards_for_a_round_that_was_recorded_meanwhile_get_no_verdict(night, tablet):
    sent = {"at": tablet.get(REFEREE).context["at"], **cards(night, "9 A K 2")}
    cast.lose(night, "Ben")
    page = tablet.get(REFEREE, sent)
    assert "The game changed while you were checking" in page.text
    assert "Who had the low card?" in page.text


def test_there_is_no_referee_once_the_game_is_over(night, tablet):
    assert "Check the cards" in tablet.get("/table/1/more/").text
    cast.win(night, "Ada")
    assert "Check the cards" not in tablet.get("/table/1/more/").text
    assert "Game over" in tablet.get(REFEREE).text


def test_recorded_cards_fill_in_a_correction(night):
    state = cast.game(night).state
    form = CardsForm(state, entry=Cards(dict(zip(state.players, "9AK2", strict=True))))
    assert [field.value() for field in form] == list("9AK2")


def test_a_running_game_shows_the_rules_it_began_with_and_then_the_next_games(night, tablet):
    Group.objects.update(house_rules={"pass-the-trash": {"deals_each": 3}})
    assert "After 2 rounds" in tablet.get(RULES).text
    cast.win(night, "Ada")
    assert "After 3 rounds" in tablet.get(RULES).text
    Table.objects.update(game="damn")
    page = tablet.get(RULES)
    assert "support pile" in page.text
    assert "Pass the Trash" not in page.text


@pytest.mark.parametrize("path", [REFEREE, RULES])
def test_another_tables_tablet_is_turned_away(night, path):
    assert cast.paired("table", 2).get(path).status_code == 403
