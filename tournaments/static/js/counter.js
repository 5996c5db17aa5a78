// Count my cards. The laptop does the counting. If it can't be reached, the cards themselves are
// kept as the player's count, and are counted when the hand gets through.
(function () {
  "use strict";
  const all = (selector, within) => Array.from(within.querySelectorAll(selector));
  const ticked = (counter) => all(".deck :checked", counter).map((card) => card.value);
  let latest = 0; // answers can arrive out of order

  function say(counter, sentence) {
    const line = Object.assign(document.createElement("p"), { textContent: sentence });
    counter.querySelector(".counted").innerHTML = line.outerHTML;
  }

  function count(counter) {
    const cards = ticked(counter);
    const asked = ++latest;
    const answer = counter.querySelector(".counted");
    counter.querySelector("[data-cards-do=use]").disabled = !cards.length;
    if (!cards.length) return say(counter, "No cards tapped yet.");
    answer.dataset.cardsCounted = "";
    const waiting = "The laptop will count these when the hand reaches it.";
    const slow = setTimeout(() => asked === latest && say(counter, waiting), 1200);
    fetch(counter.dataset.counter + "?" + new URLSearchParams(cards.map((card) => ["card", card])))
      .then((response) => (response.ok ? response.text() : Promise.reject()))
      .then(function (html) {
        if (asked !== latest) return;
        answer.innerHTML = html;
        answer.dataset.cardsCounted = cards.join(" ");
      })
      .catch(() => asked === latest && say(counter, waiting))
      .then(() => clearTimeout(slow));
  }

  function open(pad, counter) {
    const mine = pads.cards(pad.current);
    const others = all("[data-cards]", pad).filter((each) => each !== mine);
    const taken = others.flatMap((each) => each.value.split(" "));
    all(".deck input", counter).forEach(function (card) {
      card.checked = mine.value.split(" ").includes(card.value);
      card.disabled = taken.includes(card.value);
    });
    counter.open = true;
    counter.querySelector("h2").textContent = `Tap every card in ${pad.current.dataset.name}'s hand`;
    counter.querySelector("h2").focus();
    count(counter);
  }

  function close(pad, counter) {
    all(".deck input", counter).forEach((card) => (card.checked = false));
    counter.open = false;
    (pad.current || pad).querySelector("button").focus();
  }

  function use(pad, counter) {
    const cards = ticked(counter).join(" ");
    const total = counter.querySelector("[data-comes-to]");
    const known = total && counter.querySelector(".counted").dataset.cardsCounted === cards;
    pads.give(pad, known ? total.dataset.comesTo : "", cards);
  }

  document.addEventListener("click", function (event) {
    const button = event.target.closest("[data-do=cards], [data-cards-do]");
    if (!button) return;
    const pad = button.closest("[data-pad]");
    const counter = pad.querySelector("[data-counter]");
    // What comes next appears under the same finger.
    pad.form.classList.add("resting");
    setTimeout(() => pad.form.classList.remove("resting"), timers.pause);
    if (button.dataset.do) return open(pad, counter);
    if (button.dataset.cardsDo === "use") use(pad, counter);
    close(pad, counter);
  });

  document.addEventListener("change", function (event) {
    const counter = event.target.closest("[data-counter]");
    if (!counter) return;
    if (ticked(counter).length <= Number(counter.dataset.most)) return count(counter);
    event.target.checked = false;
    counter.querySelector("h2").textContent = `A hand has only ${counter.dataset.most} cards. Tap one to take it out.`;
  });
})();
