// Boxes for scores: the number pad at the desk, big keys on a tablet, and the sum as it is typed.
// Listeners are on the document, since the boxes are replaced whenever a screen refreshes.
(function () {
  "use strict";
  const SCORES = "[data-score]";
  const BOXES = "[data-score], [data-count]";

  function all(parent, selector) {
    return Array.from(parent.querySelectorAll(selector));
  }

  function after(box, parent, selector) {
    return all(parent, selector).find((each) => box.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING);
  }

  function goTo(box) {
    box.focus();
    box.select();
  }

  function check(sides) {
    const typed = all(sides, SCORES).map((box) => box.value.replace(/,/g, "").trim());
    const numbers = typed.every((each) => /^-?\d+$/.test(each)) ? typed.map(Number) : [];
    const sum = numbers.reduce((total, each) => total + each, 0);
    const warning = sides.querySelector("[data-wrong-sum]");
    warning.hidden = !numbers.length || !sides.dataset.sum || sum === Number(sides.dataset.sum);
    warning.textContent = warning.hidden ? "" : "That adds up to " + sum + ", not " + sides.dataset.sum + ".";
    sides.classList.toggle("tied", numbers.length === 2 && numbers[0] === numbers[1]);
  }

  document.addEventListener("input", function (event) {
    const sides = event.target.closest("[data-sides]");
    if (sides) check(sides);
  });

  document.addEventListener("keydown", function (event) {
    const box = event.target;
    if (box.matches("[data-cut] input") && ["1", "2"].includes(event.key)) {
      const side = box.closest("[data-cut]").querySelector("[value='" + event.key + "']");
      side.checked = true;
      return side.focus();
    }
    if (!["Enter", "+"].includes(event.key) || !box.matches(BOXES + ", [data-cut] input")) return;
    const next = after(box, box.form, (event.key === "+" ? BOXES : SCORES) + ", .tied [data-cut] :checked");
    if (event.key === "Enter" && (!next || (box.matches(SCORES) && !box.value))) return; // it saves
    event.preventDefault();
    if (next) goTo(next);
  });

  function choose(pad, box) {
    all(pad, BOXES).forEach((each) => each.classList.toggle("chosen", each === box));
    pad.startsAfresh = true; // the first key replaces what is there
  }

  function press(pad, key) {
    const box = pad.querySelector(".chosen");
    if (key === "next") return choose(pad, after(box, pad, SCORES) || pad.querySelector(SCORES));
    if (key === "erase") box.value = box.value.slice(0, -1);
    else if (key === "minus") box.value = box.value.startsWith("-") ? box.value.slice(1) : "-" + box.value;
    else box.value = ((pad.startsAfresh ? "" : box.value) + key).slice(0, 6);
    pad.startsAfresh = false;
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("focusin", function (event) {
    const pad = event.target.closest("[data-keypad]");
    if (pad && event.target.matches(BOXES)) choose(pad, event.target);
  });

  document.addEventListener("click", function (event) {
    const key = event.target.closest("[data-keypad] [data-key]");
    if (key) press(key.closest("[data-keypad]"), key.dataset.key);
  });

  function prepare() {
    all(document, "[data-sides]:not(.scripted)").forEach(function (sides) {
      const pad = sides.closest("[data-keypad]");
      sides.classList.add("scripted");
      check(sides);
      if (!pad) return;
      pad.classList.add("scripted");
      all(pad, BOXES).forEach((box) => box.setAttribute("inputmode", "none")); // no keyboard over the keys
      choose(pad, pad.querySelector(SCORES));
    });
  }

  new MutationObserver(prepare).observe(document.body, { childList: true, subtree: true });
  prepare();
})();
