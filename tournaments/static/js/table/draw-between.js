// The screen between games: a copy of templates/table/between.html and views/table/between.py.
import { address, frame, lastThing, nameSize, paidIn, payouts } from "./draw-parts.js";
import { last, whatIsNext } from "./games.js";
import { html } from "./markup.js";
import * as trash from "./pass-the-trash.js";
import { count, join, ordinal, wordsFor } from "./words.js";

export function between(table, state) {
  const [next, places] = [whatIsNext(table), placesAt(table, state)];
  const ranked = Boolean(state) && state.outcome.ending !== "cancelled";
  const canSitOut = table.data.in_play && !next.noMore;
  const main = html`<main class="won">
    ${lastThing(table, state)}
    <section class="winner felt stack">
      ${state ? result(table, state) : html`<h2>${table.data.titles[next.slug]}</h2> <p class="soft">${count(places.length, "player")} seated</p>`}
    </section>
    <form class="next" method="post" action="${address(table, "start/")}" autocomplete="off">
      <input type="hidden" name="game" value="${last(table.games)?.key}">
      <div>
        <h2>${ranked ? "Finishing order" : "At this table"}</h2>
        ${next.here.length > 0 && canSitOut && whoPlays(table, next)}
      </div>
      <ol class="order">${places.map((each) => html`<li>${place(table, each, { ranked, canSitOut, final: next.final })}</li>`)}</ol>
      <div class="ahead">${ahead(table, next)}</div>
    </form>
  </main>`;
  return frame(table, state && "Game over", main, { crowd: places.length });
}

// The last game's players in finishing order, then those who have come since.
function placesAt(table, state) {
  const seats = last(table.games)?.seats ?? [];
  const withResult = (person) => {
    const sat = seats.find((each) => each.visit === person.visit);
    const stays = sat && person.here && sat.seat === person.seat;
    const [place, won] = sat ? [state.outcome.places[sat.slot], state.outcome.winners.includes(sat.slot)] : [];
    return { ...person, sat, place, won, move: stays ? "" : person.whereabouts };
  };
  const places = table.people.map(withResult).filter((each) => each.sat || each.here);
  return places.sort((a, b) => (a.place ?? 99) - (b.place ?? 99) || a.seat - b.seat);
}

function place({ data }, each, { ranked, canSitOut, final }) {
  const { short } = data.names[each.visit];
  const words = html`<span>${each.place ? ordinal(each.place) : ranked && "Next"}</span>
    <span class="name ${nameSize(short)}"><b>${short}</b> ${final && each.here ? `Finalist, seat ${each.seat}` : each.move}</span>`;
  if (!each.here || !canSitOut) return html`<span class="face${each.won && " lead"}">${words}</span>`;
  return html`${each.sits_out && html`<input type="hidden" name="was-out" value="${each.visit}">`}
    <label class="pick">
      <input type="checkbox" name="sit-out" value="${each.visit}" ${each.sits_out && "checked"}>
      <span class="face${each.won && " lead"}">${words} <span class="sit"><span class="box tick" aria-hidden="true"></span> Sit out</span></span>
    </label>`;
}

function result(table, state) {
  const [{ data }, game, { outcome, words, rules }] = [table, last(table.games), state];
  const winners = game.seats.filter((each) => outcome.winners.includes(each.slot)).map((each) => data.names[each.visit].label);
  const [cancelled, stake, paid] = [outcome.ending === "cancelled", words.price(trash.buyIn(rules)), paidIn(state)];
  const named = html`<p><span class="tag">${game.final ? "Champion" : "Winner"}${winners.length > 1 && "s"}</span></p>
    <h2 class="${winners.length > 1 ? "longer" : nameSize(winners[0] ?? "")}">${join(winners)}</h2>`;
  const prize = () => html`<p>${data.money === "table" ? "takes" : "wins"} <b class="prize">${words.amount(outcome.payouts[paid[0]])}</b></p>`;
  const money = () => html`${paid.length === 1 && winners.length ? prize() : payouts(state)}
    <p class="soft">
      The pot: ${game.seats.length} players at ${stake}.
      ${outcome.centre > 0 && `The center gets ${words.price(outcome.centre)} of it.`}
      ${data.money === "desk" && "It is settled at the desk."}
    </p>`;
  return html`<div class="stack">${winners.length ? named : html`<h2>${cancelled ? "Canceled" : "No winner"}</h2>`}</div>
    ${data.money !== "none" && html`<div class="stack">${cancelled ? html`<p>Everyone gets their ${stake} back.</p>` : money()}</div>`}`;
}

function whoPlays({ data }, next) {
  const awaited = next.awaited.map((each) => `${data.names[each.visit].short} (table ${each.busy_at})`).join(", ");
  return awaited ? html`<p><b>Waiting for ${awaited}.</b></p>` : html`<p class="soft">Anyone sitting out the next game? Tap their name.</p>`;
}

function ahead(table, next) {
  const { data } = table;
  const notice = (sentence) => html`<p class="notice">${sentence}</p>`;
  if (!data.in_play) return notice(html`The first game starts when the desk starts play.
    <b class="if-away">This tablet must hear of that, so take it nearer the laptop.</b>`);
  if (next.noMore) return notice(html`<b>That was the last game tonight.</b> Thank you for hosting.`);
  if (!next.here.length) return notice("Nobody is seated here for another game.");
  const changesGame = table.games.length > 0 && next.slug !== trash.SLUG;
  const game = next.final ? "the final" : changesGame ? data.titles[next.slug] : `game ${next.number}`;
  if (next.awaited.length) return html`<div class="either">
    ${!next.final && html`<button class="btn" type="submit">Start ${game} without them</button>`}
    <button class="btn" type="submit" name="with-awaited" value="1">Start ${game} with them</button>
  </div>`;
  const trouble = wrongSize(next);
  const stake = data.money !== "none" && ` · ${wordsFor(data.words).price(trash.buyIn(next.rules))} each`;
  return html`${trouble && notice(trouble)} <button class="btn go" type="submit">Start ${game}${stake}</button>`;
}

function wrongSize({ slug, here, rules }) {
  try {
    if (slug === trash.SLUG) trash.start(here.filter((each) => !each.sits_out), rules);
    return "";
  } catch (refusal) {
    return `${refusal.message} Ask the desk to change the seats.`;
  }
}
