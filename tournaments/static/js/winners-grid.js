// The grid by keyboard: arrows move between boxes, and W, Enter or Space taps one.
(function () {
  "use strict";
  const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  let lastBox = "";

  // Up and down carry on into the next table, at its last box if it has fewer games.
  function boxFrom(box, down, across) {
    const rows = Array.from(document.querySelectorAll(".grid tbody tr"))
      .map((row) => Array.from(row.querySelectorAll("button")))
      .filter((boxes) => boxes.length);
    const at = rows.findIndex((boxes) => boxes.includes(box));
    const row = rows[at + down] || [];
    return row[Math.min(rows[at].indexOf(box) + across, row.length - 1)];
  }

  document.addEventListener("keydown", function (event) {
    if (!event.target.matches("button.cell") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === "w") event.target.click();
    if (!STEPS[event.key]) return;
    event.preventDefault();
    (boxFrom(event.target, ...STEPS[event.key]) || event.target).focus();
  });

  document.addEventListener("click", function (event) {
    if (event.target.matches("button.cell")) lastBox = event.target.id;
  });

  document.addEventListener("htmx:afterSwap", function (event) {
    if (event.detail.requestConfig.elt.hasAttribute("data-poll")) return;
    const said = document.getElementById("said");
    document.getElementById("announced").textContent = said ? said.textContent : "";
    if (document.querySelector("#room [autofocus]")) {
      // The page may scroll to show the question, and bring it under a finger that taps twice.
      document.body.classList.add("just-asked");
      return setTimeout(() => document.body.classList.remove("just-asked"), timers.pause);
    }
    const box = document.getElementById(lastBox);
    if (box && document.activeElement === document.body) box.focus();
    else if (box === document.activeElement) box.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
})();
