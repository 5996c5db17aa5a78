// Hands in the outbox. While a hand's bids wait, the same form asks for its tricks, and a hand that
// is taken back returns to the keys.
(function () {
  "use strict";
  const wanted = () => outbox.items().filter((each) => !each.undoKey && !each.undoes);

  function show(form, pad, waiting) {
    form.querySelectorAll("[data-pad]").forEach((each) => (each.hidden = each.disabled = each !== pad));
    form.elements.kind.value = pad.dataset.pad;
    form.dataset.label = pad.dataset.mark;
    form.querySelector(".foot .go").textContent = pad.dataset.button;
    pad.querySelectorAll("[data-bid]").forEach(function (bid) {
      const tile = bid.closest("[data-turn]");
      bid.textContent = tile.querySelector("select").value = waiting.get("bids-" + tile.dataset.player);
    });
    pads.begin(pad);
  }

  function follow() {
    const [first, second] = document.querySelectorAll("[data-outbox] [data-pad]");
    if (!second) return;
    const form = first.form;
    const item = wanted()[0];
    const waiting = new Map(item && item.game === form.elements.game.value ? item.fields : []);
    const pad = waiting.get("kind") === first.dataset.pad ? second : first;
    form.dataset.room = pad === second ? 2 : 1;
    if (pad.disabled) show(form, pad, waiting);
  }

  function takingBack(event) {
    const pad = document.querySelector("[data-outbox=repeats] [data-pad]");
    if (!pad || !event.target.closest("[data-take-back]")) return;
    const sent = new Map(wanted().pop().fields);
    if (sent.get("kind") === pad.dataset.pad) pads.refill(pad, sent);
  }

  document.addEventListener("click", takingBack, true);
  document.addEventListener("outbox:change", follow);
  document.addEventListener("htmx:afterSwap", follow);
  follow();
})();
