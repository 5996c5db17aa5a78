// A table's screen. A tap goes into the outbox and is drawn at once; the outbox goes to the laptop;
// and when the laptop has it all, the laptop's own screen takes over. See docs/tablet.md.
import { draw } from "./draw.js";
import { knowsRules, last, tableAfter } from "./games.js";
import { ask, deliver, deliverSealed, post } from "./laptop.js";
import { $, element } from "./markup.js";
import { lookingForLaptop } from "./new-address.js";
import { addTaps, changeOutbox, emptyOutbox, forget, openOutbox, sealedKeys, standing } from "./outbox.js";
import { SLUG } from "./pass-the-trash.js";
import { HELD, isAside, isBusy, say, show, showsMoment, showStatus, tellMovedOn } from "./screen.js";
import { clubKey, read, updateTablet, write } from "./storage.js";
import { tapsFor } from "./taps.js";
import { labelOf, showWaiting } from "./waiting.js";
import { count } from "./words.js";

const NEEDS_WIFI = "That needs the Wi-Fi, and the laptop can't be reached just now.";
const LOOKING = "Looking for the laptop. Is Cardnight running, and is the Wi-Fi on?";
const A_NIGHT = 12 * 60 * 60 * 1000; // with nothing new for this long, a night is taken to be over
let number;
let away = false; // the last request went unanswered
let faults = 0; // answers in a row that were errors
let patientUntil = 0; // taps on their way aren't called waiting before this
let latest = 0; // only the latest request's answer is acted on
let timer;

export const home = () => `/table/${number}/`;
export const outbox = () => openOutbox(number);
// What the laptop last said: its `data`, and the main `screen` with the `stamp` that it was drawn at.
export const known = (table = number) => read(clubKey(`screen-${table}`));
export const tableNow = () => tableAfter(known().data, outbox());
const isOver = (table) => Date.now() - (openOutbox(table) ?? known(table))?.at > A_NIGHT;
const isUpgraded = (data) => data.version !== $("#say").dataset.version;
// A page that was opened on another kind of night has none of a drive's files.
const lacksFilesFor = (screen) => $(".scoring, .moving", screen) && !$("link[href$='/drives.css']");
// In Pass the Trash, a tick for this round still holds when the desk changes an earlier one.
const progress = ({ slug, entries }) => (slug === SLUG ? entries.length : entries);
const momentOf = ({ games }) => JSON.stringify(games.slice(-1).map((game) => [game.number, game.seats, progress(game)]));
export const dataIn = (screen) => JSON.parse($("#table-data", screen).dataset.json);

export function open(table, screen) {
  number = table;
  forget(isOver);
  if (screen) accept({ screen: screen.cloneNode(true) });
  else if (known()) showOwn("");
  addEventListener("storage", (event) => event.key === clubKey(`taps-${number}`) && known() && !isAside() && showOwn(""));
  addEventListener("online", keepUp);
  document.addEventListener("visibilitychange", () => document.hidden || keepUp());
  if (screen && !outbox() && !sealedKeys().length) timer = setTimeout(keepUp, timers.poll);
  else whileAsking(keepUp());
}

function learn(screen) {
  const data = dataIn(screen);
  if (!data.night || data.night !== known()?.data.night) forget((table) => table === number);
  if (outbox()) data.names = { ...known().data.names, ...data.names };
  const main = isAside(screen) || outbox() ? {} : { screen: screen.outerHTML, stamp: data.stamp };
  write(clubKey(`screen-${number}`), { ...known(), ...main, data, at: Date.now() });
  updateTablet({ ticket: data.ticket, left: false });
}

// The laptop's main screen is the one to show, unless taps have gone beyond it.
function accept({ screen, saved }) {
  learn(screen);
  if (outbox() && !isAside(screen)) return showOwn("");
  show(screen, saved === "no" ? null : momentOf(known().data));
  report();
}

// The screen at this path from what the tablet knows. Returns whether it knew enough.
export function showOwn(path) {
  if (!known()?.data.night && (path || !known()?.screen)) return false;
  const [{ screen, stamp, data }, table] = [known(), tableNow()];
  const asSent = !path && screen && (!data.night || !knowsRules(table) || (!outbox() && stamp === data.stamp));
  const own = asSent ? element(screen) : draw(table, path);
  if (!own) return false;
  if (path === "more/") own.dataset.partMenu = "";
  if (asSent && outbox()) pads.clear(own);
  show(own, momentOf(table));
  report();
  return true;
}

export function report() {
  const { taps, held } = outbox() ?? {};
  const entries = standing(taps ?? []);
  const late = Boolean(taps) && (away || faults > 0 || Date.now() >= patientUntil);
  if (held && !away) showStatus(HELD);
  else if (late) showStatus(entries.length ? `${count(entries.length, "round")} waiting` : "Waiting");
  else showStatus(taps ? "Saving" : away ? "No Wi-Fi" : faults > 1 && "Out of date");
  const listed = known()?.data.night && !knowsRules(tableNow()) && showWaiting(entries, late);
  say(listed || undefined);
}

// No earlier request's answer is acted on after this, and no poll is due.
function overtake() {
  clearTimeout(timer);
  return ++latest;
}

// Resolves to the reply, or to nothing if a later request has overtaken it.
async function exchange(request) {
  const mine = overtake();
  const reply = await request;
  if (mine !== latest) return null;
  away = document.body.classList.toggle("away", !reply.status);
  faults = reply.status >= 400 ? faults + 1 : 0;
  timer = setTimeout(keepUp, away ? timers.retry : isAside() && !outbox() ? timers.aside_poll : timers.poll);
  if (reply.status !== 403) return reply;
  forget();
  location.replace(home());
}

async function keepUp() {
  const mine = latest;
  forget(isOver);
  await deliverSealed();
  if (mine === latest) await sendOrPoll();
}

const sendOrPoll = () => (outbox() ? send() : poll());

async function send() {
  const sent = outbox();
  changeOutbox(number, { waited: true });
  const reply = await exchange(deliver(sent));
  if (!reply) return;
  if (reply.status === 409) return forget((table) => table === number), poll();
  notify(faults ? `${reply.sentence} This tablet keeps its rounds. Tell the organizer.` : "");
  if (!reply.saved || outbox()?.taps.length !== sent.taps.length) return report();
  if (reply.saved === "held") changeOutbox(number, { held: true });
  else emptyOutbox(number);
  if (!reply.screen) return poll();
  if (reply.saved === "no" || !isAside()) return accept(reply);
  learn(reply.screen);
  report();
  if (!outbox() && $("[data-part-menu]")) await visit("more/");
}

async function poll() {
  const afresh = !known() || isUpgraded(known().data) || $("[data-looking]");
  const reply = await exchange(ask(`${home()}?since=${afresh ? "" : known().stamp}`));
  if (!reply) return;
  if (away && !known()?.data.night && !$("[data-looking]")) show(lookingForLaptop(number, LOOKING));
  // A poll may have read half of a change, so only a second fault is a lasting one.
  notify(faults > 1 ? `${reply.sentence} Tell the organizer.` : "");
  if (!reply.screen) return report();
  const data = dataIn(reply.screen);
  if ((isUpgraded(data) || lacksFilesFor(reply.screen)) && !isBusy()) return location.replace(home());
  if (data.night && isAside() && !$("[data-looking]")) return report();
  if (isBusy() && data.night && !showsMoment(momentOf(data))) return tellMovedOn(home());
  accept(reply);
}

// Go to a path under the table's address. The laptop draws it if it can.
export async function visit(path) {
  const drawOwn = () => showOwn(path);
  if ((away || outbox() || path === "new-address/") && drawOwn()) return;
  let drawn = false;
  const mine = latest + 1;
  const impatience = setTimeout(() => (drawn = mine === latest && drawOwn()), timers.patience);
  const reply = await whileAsking(exchange(ask(home() + path)));
  clearTimeout(impatience);
  if (!reply || drawn) return;
  if (reply.screen) accept(reply);
  else if (!drawOwn()) complain(reply, NEEDS_WIFI);
}

// Returns whether the form went into the outbox. If not, only the laptop can act on it.
export function record(form, address, fields) {
  if (!known()?.data.night) return false;
  const action = last(address.split("/").filter(Boolean));
  const taps = tapsFor(known().data, outbox(), action, fields);
  if (taps.length && !knowsRules(tableNow())) taps[0].label = labelOf(form);
  if (taps.length) queue(taps);
  return taps.length > 0;
}

export function queue(taps) {
  if (!outbox()) patientUntil = Date.now() + timers.patience;
  setTimeout(report, timers.patience + 20);
  addTaps(known().data, taps);
  if (knowsRules(tableNow()) || isAside()) showOwn("");
  else report();
  overtake();
  requestAnimationFrame(() => setTimeout(sendOrPoll)); // once the next screen has been painted
}

export async function postNow(address, fields) {
  const reply = await whileAsking(exchange(post(address, fields)));
  if (reply?.screen) accept(reply);
  else if (reply) complain(reply, `${NEEDS_WIFI} Try again when it is back.`);
}

function complain(reply, ifAway) {
  notify(away ? ifAway : reply.sentence, away);
  report();
}

// A calm notice stays until the next touch. See pages.js.
function notify(sentence, calm = false) {
  const notice = $("#connection-notice");
  if (sentence || !away || !notice.classList.contains("calm")) pageNotice(sentence, calm);
}

let asking = 0;

async function whileAsking(request) {
  document.body.classList.toggle("asking", ++asking > 0);
  try {
    return await request;
  } finally {
    document.body.classList.toggle("asking", --asking > 0);
  }
}
