// The screens that a tablet can draw for itself, by their addresses under /table/N/.
import { between } from "./draw-between.js";
import { address, entryForm, frame, lastThing } from "./draw-parts.js";
import { formsIn } from "./forms.js";
import { knowsRules, last, played, stateOf, wordsOf } from "./games.js";
import { element, html } from "./markup.js";
import { codeForm } from "./new-address.js";
import { caption } from "./pass-the-trash.js";

const ENTRIES = ["match", "winner", "left", "dealer", "stop"];

// Returns nothing for a screen that needs the laptop.
export function draw(table, path) {
  const game = last(table.games);
  const state = game && knowsRules(table) && stateOf(table, game);
  const running = state && !state.outcome && state;
  const kind = ENTRIES.find((each) => path === `more/${each}/`);
  const aside = (heading, main) => element(frame(table, heading, main, { aside: true }));
  if (path === "more/") return aside("More", more(table, running));
  if (path === "new-address/") return aside("Address", html`<main>${codeForm()}</main>`);
  if (path === "not-playing/" && running) return aside("Leaving", notPlaying(table, game));
  if (kind && running) return aside(caption(state), html`<main class="round"><div></div> ${entryForm(table, state, kind)}</main>`);
  if (path || !knowsRules(table)) return null;
  return element(running ? round(table, state) : between(table, state));
}

// templates/table/game.html
function round(table, state) {
  const { just_winners: justWinners } = table.data;
  const main = html`<main class="round" data-usual>
    <div class="stack">${lastThing(table, state)}</div>
    ${entryForm(table, state, justWinners ? "winner" : "low")}
  </main>`;
  return frame(table, justWinners ? `Game ${last(table.games).number}` : caption(state), main);
}

// As much of templates/table/more.html as is of use while the laptop's games are behind.
function more(table, running) {
  const link = (path, title, about) => html`<a class="btn" href="${address(table, path)}"><b>${title}</b> <span>${about}</span></a>`;
  const path = (kind) => (kind === "left" && !played(last(table.games)) ? "not-playing/" : `more/${kind}/`);
  const offers = running ? ENTRIES.filter((kind) => !(kind === "winner" && table.data.just_winners)) : [];
  return html`<main class="more">
    ${offers.map((kind) => link(path(kind), ...formsIn(wordsOf(table, last(table.games)))[kind].menu))}
    ${location.protocol === "http:" && link("new-address/", "The laptop has a new address", "Type the code that the desk shows.")}
    <form method="post" action="${address(table, "call/")}">
      <button class="btn" type="submit"><b>Call the organizer</b> <span>This needs the Wi-Fi.</span></button>
    </form>
    <p class="notice">The rest of this menu comes back when the laptop has caught up.</p>
  </main>`;
}

// templates/table/not-playing.html
function notPlaying(table, game) {
  const { names, money } = table.data;
  return html`<main class="stack">
    <div class="row wrap">
      <div>
        <h2>Who isn't playing this game?</h2>
        <p class="soft">${money === "none" ? "They sit out later games too." : "They pay nothing, and sit out later games too."}</p>
      </div>
      <a class="btn" href="${address(table, "more/left/")}">We have already dealt</a>
    </div>
    <form class="more" method="post" action="${address(table, "not-playing/")}">
      ${game.seats.map(({ slot, visit }) => html`<button class="btn" type="submit" name="slot" value="${slot}"><b>${names[visit].label}</b></button>`)}
    </form>
  </main>`;
}
