// The parts of a table's screen that this script can draw, named after the templates that they copy.
// tests/browser/test_instant.py holds them equal to what the laptop draws.
import { formsIn } from "./forms.js";
import { gameToUndo, last, played, stateOf, whatIsNext, wordsOf } from "./games.js";
import { html, repeated } from "./markup.js";
import * as trash from "./pass-the-trash.js";

export const address = ({ data }, path = "") => `/table/${data.table}/${path}`;

const titleOf = ({ data }, { slug }) => (slug === trash.SLUG ? trash.TITLE : data.titles[slug]);

export function nameSize(name) {
  const longest = Math.max(...name.split(" ").map((word) => word.length));
  return longest > 11 ? "longer" : longest > 8 ? "long" : "";
}

// templates/table/base.html
export function frame(table, heading, main, { aside = false, crowd = last(table.games)?.seats.length } = {}) {
  const { data } = table;
  const game = last(table.games);
  const corner = aside
    ? html`<a class="btn" href="${address(table)}" data-back>Back to the game</a>`
    : html`<a class="btn" href="${address(table, "more/")}">More</a>`;
  return html`<div id="screen" class="host${crowd > 8 && " crowd"}">
    <header class="row">
      <div>
        <h1>Table ${data.table}${heading && (aside ? ` · ${heading}` : html`<span data-caption> · ${heading}</span>`)}</h1>
        <p class="soft">
          ${titleOf(table, game ?? data.next)} ${game && `· ${game.final ? "The final" : `Game ${game.number}`}`}
          ${upNext(table, game).map((note) => html`· <b>${note}</b>`)}
        </p>
      </div>
      ${data.flags.length > 0 && html`<p class="flags">${data.flags.map((flag) => html`<b class="tag">${flag}</b>`)}</p>`}
      <p id="saved" class="tick">Saved</p>
      ${data.desk && html`<a class="btn" href="/">Desk</a>`} ${corner}
    </header>
    ${main}
  </div>`;
}

// What will be different in the table's next game.
function upNext(table, game) {
  const [{ data }, next] = [table, whatIsNext(table)];
  const notes = game && game.slug !== next.slug && !data.last_game ? [`${titleOf(table, next)} is next`] : [];
  if (next.final && !game?.final) return [...notes, "The final is next"];
  const running = () => game?.slug === trash.SLUG && played(game) && !stateOf(table, game).outcome;
  const moves = ({ seat, visit }) => !next.here.some((each) => each.visit === visit && each.seat === seat);
  return !data.last_game && game?.seats.some(moves) && running() ? [...notes, "Seats change after it"] : notes;
}

// templates/table/last.html
export function lastThing(table, state) {
  const [game, undoing] = [last(table.games), gameToUndo(table)];
  const inThisGame = () => (table.undone && !state.news.headed ? "Undo one more" : trash.undoLabel(state.news));
  const label = undoing && (undoing === game ? inThisGame() : `Undo end of game ${undoing.number}`);
  const checkDealer = state && !state.outcome && !table.undone && last(game.entries)?.kind === "match";
  const callsDealer = state && !state.outcome && !table.data.just_winners && (state.news || table.undone);
  return html`<div class="last row">
      ${undoing && html`<form method="post" action="${address(table, "undo/")}" data-fresh>
        <button class="btn" type="submit" id="undo">${label}</button>
      </form>`}
      <p id="news" tabindex="0" data-fresh>${game ? news(table, game, state) : "No game has started here yet."}</p>
      ${checkDealer && html`<a class="btn" href="${address(table, "more/dealer/")}" data-fresh>Who deals now?</a>`}
    </div>
    ${callsDealer && html`<p hidden data-call-then>The dealer is ${state.words.name(state.dealer)}.</p>`}`;
}

function news(table, game, { words, news, rules, dealer }) {
  if (table.undone) return html`<b>Undone:</b> ${trash.tell(table.undone, words)}`;
  if (news) return html`${news.headed && html`<b>${news.step}:</b>`} ${news.sentence}`;
  const before = table.data.just_winners && gameToUndo(table);
  const won = before?.slug === trash.SLUG && stateOf(table, before);
  if (won && won.outcome.winners.length) return html`<b>Game ${before.number}:</b> ${whoWon(won)}`;
  const stake = rules.coin > 0 && `, ${words.price(trash.buyIn(rules))} each`;
  return html`<b>Game ${game.number}:</b> ${game.seats.length} players${stake}. ${words.name(dealer)} deals first.`;
}

function whoWon({ words, outcome }) {
  const paid = Object.values(outcome.payouts).reduce((sum, cents) => sum + cents, 0);
  return `${words.who(outcome.winners)} won${paid ? ` ${words.amount(paid)}` : ""}.`;
}

// templates/table/form.html
export function entryForm(table, state, kind) {
  const form = formsIn(wordsOf(table, last(table.games)))[kind];
  const body = { match: holdings, stop }[kind] ?? playerButtons;
  const asksKings = kind === "low" && state.stillIn.length <= trash.OF_A_RANK;
  const answer = (value, words) => html`<button class="btn" type="submit" name="answer" value="${value}" data-says="${words}">${words}</button>`;
  return html`<form class="entry" method="post" action="${address(table, "record/")}" autocomplete="off" data-unticked="${form.unticked}">
    <input type="hidden" name="kind" value="${kind}">
    ${body(table, state, kind)}
    <div class="foot">
      ${kind === "match" ? html`<p class="soft">Afterward, check who deals.</p>` : duties(table, state)}
      <button class="btn go" type="submit" data-unless-all>${form.button}</button>
      ${asksKings && html`<div class="question" role="group" aria-labelledby="question" data-if-all hidden>
        <b class="big" id="question">Were they all Kings?</b>
        ${answer("kings", "Yes, all Kings")} ${answer("tie", "No, a lower card")}
      </div>`}
    </div>
  </form>`;
}

const unscored = (table) => table.data.just_winners && !played(last(table.games));

function duties(table, state) {
  if (unscored(table)) return html`<p class="soft">This table taps just the winners.</p>`;
  const duty = ({ title, player, note }, at) => html`<div>
    <dt>${at ? title : html`<span class="tag">${title}</span>`} ${note}</dt>
    <dd class="big">${state.words.name(player)}</dd>
  </div>`;
  return html`<dl class="deal row">${trash.duties(state).map(duty)}</dl>`;
}

// templates/entries/player-buttons.html and low.html
function playerButtons(table, state, kind) {
  const [form, { seats }] = [formsIn(wordsOf(table, last(table.games)))[kind], last(table.games)];
  return html`<section class="play felt">
    <div class="ask row">
      <div><h2 id="ask">${form.question}</h2> <p class="soft">${form.hint}</p></div>
      ${kind === "low" && dish(state)}
    </div>
    <div class="seats ${kind}-buttons${[5, 6].includes(seats.length) && " five-or-six"}" role="group" aria-labelledby="ask">
      ${seats.map((seat) => playerButton(table, state, form, seat))}
    </div>
  </section>`;
}

function dish(state) {
  const [{ words, rules }, coins] = [state, trash.dish(state)];
  return html`<span class="dish" aria-hidden="true"> ${repeated(html`<i class="coin"></i> `, Math.min(coins, 3))}</span>
    <p class="in-dish">
      ${rules.coin > 0 && html`<b class="big">${words.amount(coins * rules.coin)}</b>`}
      <span class="soft">${words.coins(coins)} in the dish</span>
    </p>`;
}

// templates/entries/player-button.html
function playerButton(table, state, form, { slot, seat, visit }) {
  const { short, first, rest } = table.data.names[visit];
  const { status, text, coins } = trash.line(state, slot);
  const [playing, deals] = [state.stillIn.includes(slot), slot === state.dealer && !unscored(table)];
  const drawn = coins > 0 && coins <= 3 && html`<span class="coins" aria-hidden="true">${repeated(html`<i></i>`, coins)}</span>`;
  return html`<label class="pick">
    <input type="${form.several ? "checkbox" : "radio"}" name="players" value="${slot}" data-says="${short}" ${!playing && "disabled"}>
    <span class="face${deals && " dealer"}">
      <span class="seat">Seat <b>${seat}</b></span>
      ${playing && html`<span class="box tick" aria-hidden="true"></span>`}
      <span class="name ${nameSize(first)}"><b>${first}</b> ${rest}</span>
      ${!unscored(table) && html`<span class="purse${status === "welfare" && " warn"}">${drawn}${text}</span>`}
      ${deals && html`<span class="tag">Dealer</span>`}
      <span class="tag mark" aria-hidden="true">${form.mark}</span>
    </span>
  </label>`;
}

// templates/entries/match.html
function holdings(table, { words, rules, stillIn, scores }) {
  const some = Array.from({ length: rules.coins }, (_, at) => [rules.coins - at, words.coins(rules.coins - at)]);
  const choice = (player, [value, label]) => html`<label class="pick">
    <input type="radio" name="coins-${player}" value="${value}" ${scores[player] === value && "checked"}><span class="face">${label}</span>
  </label>`;
  const holding = (player) => html`<div class="holding" role="radiogroup" aria-labelledby="id_coins-${player}">
    <b id="id_coins-${player}">${words.name(player)}</b>
    <div>${[...some, [0, `On ${words.welfare}`], ["out", "Out"]].map((each) => choice(player, each))}</div>
  </div>`;
  return html`<section class="play felt">
    <div class="ask"><h2>What does each player have now?</h2> <p class="soft">Look at the table, and tap whatever has changed.</p></div>
    <div class="holdings">${stillIn.map(holding)}</div>
  </section>`;
}

// templates/entries/stop.html
function stop(table, state) {
  const stopped = html`<p>Those still in are placed as they stand now.</p>
    ${state.rules.coin > 0 && payouts(trash.take(state, { kind: "stop" }))}`;
  return html`<section class="play felt plainly">
    <h2>Stop this game where it is?</h2>
    ${played(last(table.games)) ? stopped : html`<p>Nothing has been recorded in it, so it won't count.</p>`}
  </section>`;
}

export const paidIn = ({ players, outcome }) => players.filter((player) => outcome.payouts[player]);

export function payouts(state) {
  const { words, outcome } = state;
  return html`<ul>${paidIn(state).map((player) => html`<li>${words.name(player)} takes <b>${words.amount(outcome.payouts[player])}</b></li>`)}</ul>`;
}
