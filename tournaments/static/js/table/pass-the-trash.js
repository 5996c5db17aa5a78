// A copy of games/pass_the_trash.py and games/state.py, so that a tablet needn't wait for the laptop.
// tests/browser/test_rules_copy.py holds every state and sentence equal to theirs. Nothing is mutated.
import { agree, join, ordinal } from "./words.js";

export const SLUG = "pass-the-trash";
export const TITLE = "Pass the Trash";
export const OF_A_RANK = 4;
const MOST_PLAYERS = 12;
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

export class Refusal extends Error {}

function refuse(sentence) {
  throw new Refusal(sentence);
}

const rankName = (rank) => RANK_NAMES[rank] ?? rank;
const except = (players, others) => players.filter((each) => !others.includes(each));
const each = (players, value) => Object.fromEntries(players.map((player, at) => [player, value(player, at)]));
const named = (entry) => (entry.player ? [entry.player] : entry.players ?? Object.keys(entry.coins ?? entry.cards ?? {}));

export function start(players, rules, dealer, words) {
  const fewest = rules.winners + 1;
  if (players.length < fewest || players.length > MOST_PLAYERS) {
    refuse(`${TITLE} is for ${fewest} to ${MOST_PLAYERS} players, not ${players.length}.`);
  }
  const nothingYet = { behind: [], leavers: [], rounds: 0, deals: 0, lastDealer: null, news: null, outcome: null };
  return { players, rules, words, dealer, stillIn: players, scores: each(players, () => rules.coins), ...nothingYet };
}

export function take(state, entry) {
  if (state.outcome) refuse("The game is already over.");
  checkPlayers(state, named(entry));
  return PLAYS[entry.kind](state, entry, tell(entry, state.words));
}

export function tell(entry, words) {
  const players = named(entry);
  const who = words.who(players);
  const held = (what) => join(players.map((player) => `${words.name(player)} ${what(player)}`));
  return {
    low: () => (players.length ? `${who} ${agree(players, "had", "tied for")} the low card.` : "Everyone held a King."),
    cards: () => `The cards were ${held((player) => rankName(entry.cards[player]))}.`,
    match: () => `The ${words.coinPlural} on the table were ${held((player) => entry.coins[player])}.`,
    dealer: () => `${who} deals now.`,
    left: () => `${who} left the game.`,
    winner: () => `${who} ${agree(players, "was named the winner", "were named the winners")}.`,
    stop: () => "The game was stopped early.",
    cancel: () => "The game was canceled and doesn't count.",
  }[entry.kind]();
}

export const caption = (state) => `Round ${state.rounds + 1}`;
export const buyIn = (rules) => rules.coin * rules.coins;
export const dish = (state) => state.players.reduce((sum, player) => sum + state.rules.coins - state.scores[player], 0);
export const undoLabel = (news) => (news.headed ? `Undo ${news.step.toLowerCase()}` : "Undo that");

export function duties(state) {
  const { dealer, deals, rules } = state;
  const others = except(around(state, dealer), [dealer]);
  return [
    { title: "Dealer", player: dealer, note: rules.deals_each > 1 ? `${ordinal(deals + 1)} of ${rules.deals_each} deals` : "" },
    { title: "Cuts", player: others[others.length - 1], note: "" },
    { title: "Goes first", player: others[0], note: "" },
  ];
}

export function line(state, player) {
  const coins = state.scores[player];
  if (state.leavers.includes(player)) return { status: "left", text: "Left", coins };
  if (!state.stillIn.includes(player)) return { status: "out", text: "Out", coins };
  if (!coins) return { status: "welfare", text: `On ${state.words.welfare}`, coins };
  return { status: "in", text: state.words.coins(coins), coins };
}

const PLAYS = {
  low: (state, { players }) => round(state, once(state, players)),
  cards: (state, { cards }) => round(state, losersWith(state, cards)),
  match,
  dealer: (state, { player }, told) => saying(dealtBy(state, player), "Dealer change", told, false),
  left: leave,
  winner(state, { players }, told) {
    if (!players.length) refuse("Choose who won.");
    const ended = end(state, [once(state, players), except(state.stillIn, players)]);
    return { ...ended, news: { step: "Winner", sentence: told, headed: false } };
  },
  stop: (state, entry, told) => saying(stop(state), "Stop", told, false),
  cancel(state, entry, told) {
    const payouts = each(state.players, () => buyIn(state.rules));
    const outcome = { ending: "cancelled", places: {}, winners: [], payouts, centre: 0 };
    return { ...state, outcome, news: { step: "Cancel", sentence: told, headed: false } };
  },
};

function round(state, low) {
  const { scores, stillIn } = state;
  if (low.length > OF_A_RANK) refuse(`${low.length} players can't tie: a deck has only four of each card.`);
  if (!low.length && stillIn.length > OF_A_RANK) {
    refuse(`Someone had the low card: ${stillIn.length} players can't all hold Kings.`);
  }
  const payers = stillIn.filter((player) => low.includes(player) && scores[player]);
  const broke = stillIn.filter((player) => low.includes(player) && !scores[player]);
  const paid = each(payers, (player) => scores[player] - 1);
  let after = { ...state, scores: { ...scores, ...paid }, rounds: state.rounds + 1, deals: state.deals + 1, lastDealer: state.dealer };
  if (broke.length && broke.length < stillIn.length) after = without(after, broke);
  if (after.deals === state.rules.deals_each) after = dealtBy(after, around(after, state.dealer)[0]);
  return saying(endedIfWon(after), caption(state), story(state, payers, broke));
}

function story({ words, scores, stillIn }, payers, broke) {
  const { who, coin, welfare } = words;
  if (!payers.length && !broke.length) return "Everyone held a King, so nobody pays.";
  if (broke.length === stillIn.length) return `${who(broke)} tied on ${welfare}, so nobody is out. Play again.`;
  const some = payers.filter((player) => scores[player] > 1);
  const last = except(payers, some);
  return [
    some.length && `${who(some)} ${agree(some, "paid", "each paid")} one ${coin}.`,
    last.length && `${who(last)} paid their last ${coin} and ${agree(last, "is", "are")} on ${welfare}.`,
    broke.length && `${who(broke)} had the low card and ${agree(broke, "is", "are")} out.`,
  ].filter(Boolean).join(" ");
}

function losersWith(state, cards) {
  const missing = except(state.stillIn, Object.keys(cards));
  if (missing.length) refuse(`There is no card for ${state.words.who(missing)}.`);
  const holding = (rank) => state.stillIn.filter((player) => cards[player] === rank);
  for (const rank of Object.values(cards)) {
    if (!RANKS.includes(rank)) refuse(`“${rank}” is not a card. Use A, 2 to 10, J, Q or K.`);
    if (holding(rank).length > OF_A_RANK) refuse(`A deck has only four ${rankName(rank)}s.`);
  }
  const lowest = RANKS.find((rank) => holding(rank).length);
  return lowest === "K" ? [] : holding(lowest);
}

function match(state, { coins }) {
  const { words, rules } = state;
  if (!Object.keys(coins).length) refuse("At least one player must still be in.");
  for (const [player, held] of Object.entries(coins)) {
    if (held < 0 || held > rules.coins) refuse(`${words.name(player)} can hold from none to ${words.coins(rules.coins)}.`);
  }
  const out = except(state.stillIn, Object.keys(coins));
  const after = { ...state, scores: { ...state.scores, ...each(out, () => 0), ...coins } };
  const matched = `The ${words.coinPlural} now match the table.`;
  if (!out.length) return saying(after, "Catch-up", matched);
  return saying(endedIfWon(without(after, out)), "Catch-up", `${matched} ${words.who(out)} ${agree(out, "is", "are")} out.`);
}

function leave(state, { player }, told) {
  const { words, scores } = state;
  const gone = { ...without(state, [player]), leavers: [...state.leavers, player], scores: { ...scores, [player]: 0 } };
  const after = endedIfWon(gone);
  const left = scores[player] ? `${told.slice(0, -1)} and put ${words.coins(scores[player])} in the dish.` : told;
  const passes = after.dealer !== state.dealer && !after.outcome;
  return saying(after, "Leaving", passes ? `${left} The deck passes to ${words.name(after.dealer)}.` : left, false);
}

// Those still in keep their dimes and share the dish. Nobody wins.
function stop(state) {
  const { scores, stillIn, rules } = state;
  const shares = split(dish(state), stillIn);
  const payouts = each(stillIn, (player) => (scores[player] + shares[player]) * rules.coin);
  const levels = [...new Set(stillIn.map((player) => scores[player]))].sort((a, b) => b - a);
  const groups = levels.map((level) => stillIn.filter((player) => scores[player] === level));
  return { ...state, outcome: { ending: "stopped", places: placesOf([...groups, ...state.behind]), winners: [], payouts, centre: 0 } };
}

function end(state, groups) {
  const { rules, players } = state;
  const places = placesOf([...groups, ...state.behind]);
  const winners = players.filter((player) => places[player] === 1);
  const pot = buyIn(rules) * players.length;
  const centre = Math.min(rules.centre_share, pot);
  const shares = rules.coin ? split((pot - centre) / rules.coin, winners) : {};
  const payouts = each(Object.keys(shares), (player) => shares[player] * rules.coin);
  return { ...state, outcome: { ending: "played-out", places, winners, payouts, centre } };
}

const endedIfWon = (state) => (state.stillIn.length <= state.rules.winners ? end(state, [state.stillIn]) : state);
const dealtBy = (state, dealer) => ({ ...state, dealer, deals: 0 });

// These take the last place still open. A dealer among them passes the deck.
function without(state, players) {
  const after = { ...state, stillIn: except(state.stillIn, players), behind: [players, ...state.behind] };
  return players.includes(state.dealer) ? dealtBy(after, around(after, state.dealer)[0]) : after;
}

// Those still in, going left from this player's seat and ending with it.
function around({ players, rules, stillIn }, player) {
  const ring = rules.seat_2_is_on === "left" ? players : [...players].reverse();
  const after = ring.indexOf(player) + 1;
  return [...ring.slice(after), ...ring.slice(0, after)].filter((other) => stillIn.includes(other));
}

function saying(state, step, sentence, headed = true) {
  const winners = state.outcome?.winners;
  const won = winners && (winners.length ? `${state.words.who(winners)} ${agree(winners, "wins", "win")}` : "Nobody wins");
  return { ...state, news: { step, sentence: won ? `${sentence} ${won}.` : sentence, headed } };
}

function placesOf(groups) {
  const inOrder = groups.flat();
  return Object.assign({}, ...groups.map((group) => each(group, () => inOrder.indexOf(group[0]) + 1)));
}

function split(whole, among) {
  return each(among, (player, at) => Math.floor(whole / among.length) + (at < whole % among.length ? 1 : 0));
}

function once(state, players) {
  const twice = players.filter((player, at) => players.indexOf(player) < at).sort();
  return twice.length ? refuse(`${state.words.name(twice[0])} is listed twice.`) : players;
}

function checkPlayers(state, players) {
  for (const player of players) {
    const name = state.words.name(player);
    if (!state.players.includes(player)) refuse(`${name} is not in this game.`);
    if (state.leavers.includes(player)) refuse(`${name} has left the game.`);
    if (!state.stillIn.includes(player)) refuse(`${name} is already out.`);
  }
}
