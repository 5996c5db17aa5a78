// The games whose rules this script doesn't have. Their screen stays as the laptop last drew it, with
// a list of what is waiting. While a hand's bids wait, the same form asks for its tricks.
import { $, all, element, html } from "./markup.js";
import { count } from "./words.js";

// What a form holds, in the host's words. A form of numbers keeps its own in data-summary.
export function labelOf(form) {
  if (!form.dataset.label) return $("[type=submit]", form).textContent;
  const summary = form.dataset.summary || all("[data-says]:checked", form).map((each) => each.dataset.says).join(", ");
  return form.dataset.label + (summary ? `: ${summary}` : "");
}

export function showWaiting(entries, late) {
  const form = $("[data-usual] [data-outbox]");
  const listed = late && entries.map((tap) => tap.key).join();
  if (!form) return "";
  // Left alone between tries, so that a touch on Take back isn't lost.
  if (late && $("div.waiting-only")?.dataset.listed === listed) return $("#say").textContent;
  all(".waiting-only").forEach((each) => each.remove());
  const room = followBids(form, entries[0]) ? 2 : 1;
  const ended = entries.some((tap) => /kind=(winner|stop|cancel)/.test(tap.fields));
  const full = ended || (form.dataset.outbox === "once" && entries.length >= room);
  form.classList.toggle("full", full);
  $("#screen").classList.toggle("behind", late);
  if (!late) return "";

  const sentence = full
    ? "This table can't go on until the Wi-Fi is back. Note the rest on paper."
    : "Keep recording. The scores, the dealer and the next game wait for the Wi-Fi.";
  if (entries.length) $(".last").append(element(html`<button class="btn waiting-only" data-take-back>Take back the last</button>`));
  const list = entries.map((tap, at) => html`<li>${at + 1}. ${tap.label}</li>`);
  $(".last").append(element(html`<div class="waiting-only" tabindex="0" data-listed="${listed}"><p>${sentence}</p><ol class="waiting-list">${list}</ol></div>`));
  all(".seats input", form).forEach(function (input) {
    const times = entries.filter((tap) => new URLSearchParams(tap.fields).getAll(input.name).includes(input.value)).length;
    if (times) input.nextElementSibling.append(element(html`<span class="tag waiting-only">${times} waiting</span>`));
  });
  return `${count(entries.length, "round")} waiting. ${sentence}`;
}

// Returns whether the form has moved on to its second set of keys.
function followBids(form, tap) {
  const [first, second] = all("[data-pad]", form);
  if (!second) return false;
  const bids = new URLSearchParams(tap?.fields);
  const pad = bids.get("kind") === first.dataset.pad ? second : first;
  if (pad.disabled) {
    [first, second].forEach((each) => (each.hidden = each.disabled = each !== pad));
    form.elements.kind.value = pad.dataset.pad;
    form.dataset.label = pad.dataset.mark;
    $(".foot .go", form).textContent = pad.dataset.button;
    all("[data-bid]", pad).forEach(function (bid) {
      const scorer = bid.closest("[data-turn]");
      bid.textContent = $("select", scorer).value = bids.get(`bids-${scorer.dataset.player}`);
    });
    pads.begin(pad);
  }
  return pad === second;
}

// A hand that is taken back returns to the keys.
export function refill(tap) {
  const fields = new URLSearchParams(tap.fields);
  const pad = $(`[data-pad="${fields.get("kind")}"]:not([disabled])`);
  if (pad) pads.refill(pad, fields);
}
