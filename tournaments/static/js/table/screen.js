// Putting a screen up, and saying on it how things stand with the laptop.
import { $, all, element, html, patch } from "./markup.js";

export const HELD = "The desk is checking";
let shownAt = null; // the moment of the game that the screen shows
let pauseTimer;

export const isAside = (screen = $("#screen")) => Boolean($("[data-back]", screen));
const isTyped = (input) => input.value !== input.defaultValue;
export const isBusy = () => Boolean($("#screen [data-in-use], #screen details[open]")) || all(".entry [type=text]").some(isTyped);
export const showsMoment = (moment) => moment === shownAt;
const layoutOf = (screen) => [$("main", screen)?.className, isAside(screen), $("[name=kind]", screen)?.value].join();

// Within one `moment` the host's ticks and numbers are kept. Without one, the form is the laptop's.
export function show(fresh, moment) {
  const old = $("#screen");
  const [alike, same] = [Boolean(moment) && layoutOf(old) === layoutOf(fresh), moment === shownAt];
  const names = Boolean($(".seats", old));
  const keys = !names && $("form.entry", old); // other scripts have built on such a form
  if (!alike || !same) pause(alike && names);
  if (alike && !same && !keys) all("form", old).forEach(clear);
  if (alike && (same || !keys)) patch(old, fresh, keys && "form.entry");
  else old.replaceWith(fresh);
  if (!alike) scrollTo(0, 0);
  shownAt = moment;
  document.dispatchEvent(new Event("screen:change"));
}

// Every round starts with none ticked.
export function clear(form) {
  all(".seats input", form).forEach((input) => (input.defaultChecked = false));
  form.reset();
}

// Touches are ignored just after the screen has changed under a finger, unless the names stayed put.
function pause(sameNames) {
  document.body.classList.toggle("same-names", sameNames);
  document.body.classList.add("settling");
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => document.body.classList.remove("settling"), timers.pause);
}

export function say(sentence = $("#news")?.textContent) {
  const words = sentence?.trim().replace(/\s+/g, " ");
  if (words && $("#say").textContent !== words) $("#say").textContent = words;
}

// With no `words`, it says what the laptop said.
export function showStatus(words) {
  const status = $("#saved");
  if (!status) return;
  const asSent = "refused" in status.dataset ? ["warn", "Not recorded"] : "held" in status.dataset ? ["waiting", HELD] : ["tick", "Saved"];
  const [className, textContent] = words ? ["waiting", words] : asSent;
  if (status.textContent !== textContent) Object.assign(status, { className, textContent });
}

// In place of the news, so that nothing moves.
export function tell(sentence, look = "") {
  const told = element(html`<p id="news" tabindex="0" class="${$(".last") ? look : `notice ${look && "bad"}`}">${sentence}</p>`);
  if ($("#news")) $("#news").replaceWith(told);
  else $("main > div").append(told);
  say();
}

// Numbers that are half typed are left alone, but the host must hear if the game has moved on.
export function tellMovedOn(address) {
  const sentence = "This game has been changed on another screen.";
  if ($(".moved-on")) return;
  $(".last").replaceWith(element(html`<div class="last row"><a class="btn moved-on" href="${address}">Show it as it is now</a>
    <p id="news" class="warn">${sentence}</p></div>`));
  say();
}
