// The referee's keypad: each tap gives a card to the next player who has none.
(function () {
  "use strict";
  const SECOND_TOUCH = 400; // milliseconds

  function cardsIn(area) {
    return Array.from(area.querySelectorAll("select"));
  }

  function show(area) {
    const next = cardsIn(area).find((card) => !card.value);
    cardsIn(area).forEach((card) => card.parentNode.classList.toggle("asked", card === next));
    area.querySelector(".ranks").hidden = false;
    area.querySelector("[data-whose]").textContent = next
      ? `Tap ${next.previousElementSibling.textContent}'s card`
      : "Everyone has a card";
  }

  document.addEventListener("click", function (event) {
    const key = event.target.closest(".ranks button");
    if (!key || event.timeStamp - key.tappedAt < SECOND_TOUCH) return;
    key.tappedAt = event.timeStamp;
    const area = key.closest("[data-ranks]");
    const cards = cardsIn(area);
    const card = key.value ? cards.find((each) => !each.value) : cards.reverse().find((each) => each.value);
    if (card) card.value = key.value;
    show(area);
  });

  ["change", "DOMContentLoaded", "screen:change"].forEach(function (name) {
    document.addEventListener(name, () => document.querySelectorAll("[data-ranks]").forEach(show));
  });
})();
