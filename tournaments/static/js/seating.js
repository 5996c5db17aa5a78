// A new screen puts another name under the same finger, so touches wait a moment.
(function () {
  "use strict";
  document.body.classList.add("arriving");
  setTimeout(function () {
    document.body.classList.remove("arriving");
  }, timers.pause);
})();

// A scanner types a card's number and Enter, which would press whichever name had the focus.
(function () {
  "use strict";
  const PAUSE = 1000; // a scanner's keys come far closer together
  let lastKey = 0;
  document.addEventListener("keydown", function (event) {
    const box = document.querySelector("[data-takes-cards]");
    if (!box || !/^\w$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const afterAName = event.target === box && /\d/.test(event.key) && /^\D+$/.test(box.value);
    const isElsewhere = !event.target.matches("input, select, textarea");
    if (isElsewhere || (afterAName && box.value.length > 1 && Date.now() - lastKey > PAUSE)) {
      box.focus();
      box.select();
    }
    lastKey = Date.now();
  });
})();
