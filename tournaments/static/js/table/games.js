// A Pass the Trash table as its taps have left it: its games, and who plays the next.
import * as trash from "./pass-the-trash.js";
import { randomKey } from "./storage.js";
import { wordsFor } from "./words.js";

export const last = (list) => list[list.length - 1];
const seatOf = (game, slot) => game.seats.find((seat) => seat.slot === slot);

// `data` is what the laptop sends with every screen. See tournaments/views/table/snapshot.py.
export function tableAfter(data, outbox) {
  const table = { data, games: outbox?.games ?? data.games, people: data.people, undone: null, started: false, tapped: Boolean(outbox) };
  return (outbox?.taps ?? []).reduce(afterTap, table);
}

// Whether this script has the rules to draw the table.
export const knowsRules = ({ data, games, tapped }) => (last(games) ?? data.next).slug === trash.SLUG && (tapped || !data.awaits_winner);

// A game that kept earlier stakes has its own name for a coin.
export const wordsOf = ({ data }, game) => ({ ...data.words, ...data.coin_names[game.key] });

export function stateOf(table, game) {
  const { data } = table;
  const names = Object.fromEntries(game.seats.map((seat) => [seat.slot, data.names[seat.visit].short]));
  const start = trash.start(game.seats.map((seat) => seat.slot), game.rules, game.first_dealer, wordsFor(wordsOf(table, game), names));
  return game.entries.reduce(trash.take, start);
}

export const played = (game) => game.entries.some((entry) => entry.kind !== "dealer");

// Undo reaches back into the game before, for as long as this one has nothing in it.
export const gameToUndo = ({ games }) => games.slice(-2).reverse().find((game) => game.entries.length);

function afterTap(table, tap) {
  const at = table.games.findIndex((game) => game.key === tap.game);
  const [game, before, fields] = [table.games[at], table.games.slice(0, at), new URLSearchParams(tap.fields)];
  if (tap.do === "start") {
    const [out, wasOut] = ["sit-out", "was-out"].map((name) => fields.getAll(name).map(Number));
    const people = resting(table, wasOut.filter((visit) => !out.includes(visit)), false);
    return { ...table, games: [...table.games, tap.setup], people, undone: null, started: true };
  }
  if (game.slug !== trash.SLUG) return table;
  const visits = (slot) => [seatOf(game, slot).visit];
  if (tap.do === "not-playing") {
    return { ...table, games: before.concat(tap.setup ?? []), people: resting(table, visits(fields.get("slot")), true), undone: null };
  }
  const undoing = tap.do === "undo";
  const entry = undoing ? last(game.entries) : entryFrom(fields, table, game);
  const entries = undoing ? game.entries.slice(0, -1) : [...game.entries, entry];
  const people = entry.kind === "left" ? resting(table, visits(entry.player), !undoing) : table.people;
  return { ...table, games: [...before, { ...game, entries }], people, undone: undoing ? entry : null };
}

const resting = ({ people }, visits, sitsOut) => people.map((each) => (visits.includes(each.visit) ? { ...each, sits_out: sitsOut } : each));

// As the forms in tournaments/forms/entries/ read the same fields. It is asked about every tap of
// a night with no Wi-Fi, so it replays the game only for the few kinds that need it.
export function entryFrom(fields, table, game) {
  const [kind, players] = [fields.get("kind"), fields.getAll("players")];
  const stillIn = () => stateOf(table, game).stillIn;
  const given = (name) => stillIn().map((player) => [player, fields.get(`${name}-${player}`)]);
  if (kind === "low") return { kind, players: fields.get("answer") === "kings" && players.length === stillIn().length ? [] : players };
  if (kind === "winner") return { kind, players };
  if (kind === "left" || kind === "dealer") return { kind, player: players[0] };
  if (kind === "cards") return { kind, cards: Object.fromEntries(given("card")) };
  if (kind !== "match") return { kind: played(game) ? kind : "cancel" };
  const held = given("coins").filter(([, coins]) => coins !== "out");
  return { kind, coins: Object.fromEntries(held.map(([player, coins]) => [player, Number(coins)])) };
}

// What the table's next game will be. What was true for one game only wears off when one starts here.
export function whatIsNext(table) {
  const { data, games, started } = table;
  const finalPlayed = games.some((game) => game.final && game.slug === trash.SLUG && ended(table, game));
  const final = data.next.final && !finalPlayed;
  const here = table.people.filter((each) => each.here).sort((a, b) => a.seat - b.seat);
  const awaited = started ? [] : here.filter((each) => each.busy_at && !each.sits_out);
  const afresh = data.next.seat_1_starts || (data.next.new_draw && !started);
  const number = (last(games)?.number ?? 0) + 1;
  return { ...data.next, number, final, afresh, here, awaited, noMore: data.last_game && !final };
}

function ended(table, game) {
  const { outcome } = stateOf(table, game);
  return Boolean(outcome) && outcome.ending !== "cancelled";
}

// As `start_game` in tournaments/actions/ would set it up from this form. The laptop checks that it did.
export function nextGame(table, fields) {
  const { number, slug, rules, final, afresh, here, awaited } = whatIsNext(table);
  const [sittingOut, absent] = [fields.getAll("sit-out").map(Number), fields.has("with-awaited") ? [] : awaited];
  const playing = here.filter((each) => !sittingOut.includes(each.visit) && !absent.includes(each));
  const seats = playing.map(({ seat, visit }, at) => ({ slot: String(at + 1), seat, visit }));
  trash.start(seats, rules); // refuses a table of the wrong size
  const previous = last(table.games);
  const dealer = afresh || !previous ? seats[0] : nextDealer(previous, stateOf(table, previous).lastDealer, seats);
  return { key: randomKey(), number, slug, rules, final, first_dealer: dealer.slot, seats, entries: [] };
}

// The deal moves on to the left of whoever last dealt, and stays put if nobody did.
function nextDealer(previous, lastDealer, seats) {
  const { seat } = seatOf(previous, lastDealer ?? previous.first_dealer);
  return fromSeat(seat, seats.filter((each) => !lastDealer || each.seat !== seat), previous.rules);
}

// This seat if it is among them, or else the first of them to its left.
function fromSeat(seat, seats, rules) {
  if (rules.seat_2_is_on === "left") return seats.find((each) => each.seat >= seat) ?? seats[0];
  return last(seats.filter((each) => each.seat <= seat)) ?? last(seats);
}

// A game that hasn't been dealt, without one of its players. With too few left, there is none.
export function gameWithout(game, slot) {
  const seats = game.seats.filter((each) => each.slot !== slot);
  if (seats.length <= game.rules.winners) return null;
  const dealer = fromSeat(seatOf(game, game.first_dealer).seat, seats, game.rules);
  return { ...game, seats, first_dealer: dealer.slot, entries: game.entries.filter((entry) => entry.player !== slot) };
}

// A table that taps just the winners goes straight on, unless its players have something to settle.
export function playsStraightOn(table) {
  const [game, next] = [last(table.games), whatIsNext(table)];
  const seating = (seats) => String(seats.map((each) => [each.seat, each.visit]));
  const asBefore = next.slug === game.slug && !next.final && !game.final && seating(next.here) === seating(game.seats);
  return table.data.just_winners && asBefore && !next.noMore && !next.awaited.length && !next.here.some((each) => each.sits_out);
}
