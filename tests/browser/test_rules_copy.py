"""The tablet's copy of Pass the Trash says and does exactly what `games/` does."""

import json
from dataclasses import asdict
from random import Random

from django.templatetags.static import static

from games.cards import RANKS
from games.entries import COMMON
from games.pass_the_trash import PassTheTrash, TrashRules
from games.refusal import Refusal
from games.words import CURRENCIES, Words
from tests.cast import FIRST_NAMES

GAMES = 3000
HOUSE_RULES = {
    "coin": [0, 1, 5, 10, 25, 100_000],
    "coins": range(1, 11),
    "centre_share": [0, 0, 1, 3, 50],  # in coins here
    "seat_2_is_on": ["left", "right"],
    "winners": [1, 2],
    "deals_each": range(1, 6),
}
KINDS = {"low": 70, "cards": 8, "match": 6, "dealer": 5, "left": 6, "winner": 2}
KINDS |= {"stop": 1.5, "cancel": 0.5}
PLAY = """async ([folder, games]) => {
  const trash = await import(folder + "pass-the-trash.js");
  const { wordsFor } = await import(folder + "words.js");
  const describe = (state) => [
    trash.caption(state), trash.dish(state), state.dealer, state.lastDealer, state.stillIn,
    state.players.map((player) => Object.values(trash.line(state, player))),
    state.outcome || trash.duties(state).map(Object.values),
    state.news && [...Object.values(state.news), trash.undoLabel(state.news)],
    state.words.amount(trash.dish(state) * state.rules.coin),
    state.words.price(trash.buyIn(state.rules)),
  ];
  return JSON.stringify(JSON.parse(games).map(({ players, rules, dealer, club, entries }) => {
    const words = wordsFor(club, club.names);
    let state;
    const attempt = (step) => {
      try {
        return describe((state = step()));
      } catch (error) {
        if (error instanceof trash.Refusal) return error.message;
        throw error;
      }
    };
    const opening = attempt(() => trash.start(players, rules, dealer, words));
    return [opening, ...entries.map((entry) =>
      [trash.tell(entry, words), attempt(() => trash.take(state, entry))])];
  }));
}"""


def describe(state):
    words, news, outcome = state.words, state.news, state.outcome
    return [
        *(state.caption, state.dish, state.dealer, state.last_dealer, state.still_in),
        [list(vars(state.line(player)).values()) for player in state.players],
        {key: value for key, value in vars(outcome).items() if key != "tallies"}
        if outcome
        else [list(vars(duty).values()) for duty in state.duties()],
        news and [*vars(news).values(), news.undo],
        words.amount(state.dish * state.rules.coin),
        words.price(state.rules.buy_in),
    ]


def any_entry(state, random):
    """Mostly one that fits. A script lists a mapping's slots in numerical order."""
    pool = state.still_in if random.random() < 0.95 else (*state.players, "99")
    few = random.sample(pool, min(len(pool), random.choice([0, 1, 1, 1, 1, 2, 2, 3, 4, 5])))
    few += few[:1] * (random.random() < 0.02)
    most = [each for each in sorted(pool, key=int) if random.random() < 0.95]
    ranks = random.choice([RANKS, RANKS, RANKS[-2:], ["K"], [*RANKS, "1"]])
    [kind] = random.choices(list(KINDS), list(KINDS.values()))
    held = range(state.rules.coins + 1 + (random.random() < 0.1))
    fields = {
        "low": {"players": few},
        "winner": {"players": few},
        "cards": {"cards": {player: random.choice(ranks) for player in most}},
        "match": {"coins": {p: random.choice(held) for p in most if random.random() < 0.8}},
        "dealer": {"player": random.choice(pool)},
        "left": {"player": random.choice(pool)},
    }
    return {"kind": kind} | fields.get(kind, {})


def any_game(random):
    """A game for the script to play, and what `games/` made of each step."""
    players = [str(slot) for slot in random.sample(range(1, 25), random.randint(1, 13))]
    rules = {rule: random.choice(values) for rule, values in HOUSE_RULES.items()}
    rules["centre_share"] *= rules["coin"]
    rules["coins"] = min(rules["coins"], random.choice([1, 2, 3, 10]))
    coin = random.choice([("dime", "dimes", "Welfare"), ("penny", "pence", "the Parish")])
    names = dict(zip(players, FIRST_NAMES.split(), strict=False))
    words = Words(names, *coin, random.choice(list(CURRENCIES.values())))
    game = {"players": players, "rules": rules, "dealer": random.choice(players), "entries": []}
    game["club"] = asdict(words)
    try:
        state = PassTheTrash.start(players, rules, game["dealer"], words)
    except Refusal as refusal:
        return game, [str(refusal)]
    steps, over = [describe(state)], False
    while not over:
        over = bool(state.outcome)  # one more is tried after the end
        game["entries"].append(any_entry(state, random))
        entry = state.read(game["entries"][-1])
        try:
            state = state.take(entry)
            steps.append([entry.tell(words), describe(state)])
        except Refusal as refusal:
            steps.append([entry.tell(words), str(refusal)])
    return game, steps


def test_the_random_games_cover_every_house_rule_and_kind_of_entry():
    assert set(HOUSE_RULES) == set(TrashRules.described())
    assert set(KINDS) == {each.kind for each in PassTheTrash.own_kinds + COMMON}


def test_thousands_of_random_games_agree_in_every_state_and_sentence(live_server, open_link):
    random = Random(13)
    games, expected = zip(*(any_game(random) for _ in range(GAMES)), strict=True)
    page = open_link(live_server.url + "/code/")
    folder = static("js/table/words.js").removesuffix("words.js")
    played = json.loads(page.evaluate(PLAY, [folder, json.dumps(games)]))
    for game, theirs, ours in zip(games, played, json.loads(json.dumps(expected)), strict=True):
        assert theirs == ours, game

    told = json.dumps(expected)
    rare = ["Play again", "nobody pays", "Nobody wins", "deck passes", "only four Kings", " win."]
    assert all(told.count(words) > 20 for words in rare)
