// Big keys for entries that hold a number for each player. The form's own fields keep every value,
// and its lists say which numbers are possible, so the same form works with scripts off.
window.pads = (function () {
  "use strict";
  const SECOND_TOUCH = 400; // milliseconds
  const SECOND_DIGIT = 200; // shorter, since 11 and 22 are typed on purpose
  const $ = (selector, within) => within.querySelector(selector);
  const all = (selector, within) => Array.from(within.querySelectorAll(selector));
  const list = (tile) => $("select", tile);
  const cards = (tile) => $('[data-cards="' + tile.dataset.player + '"]', tile.closest("[data-pad]"));
  const filled = (tile) => list(tile).value !== "" || Boolean(cards(tile) && cards(tile).value);
  const ended = (tile) => Boolean($("[name=player]:checked", tile));
  const asksWho = (pad) => Boolean($("[name=player]", pad)) && !$("[name=player]:checked", pad);
  const sum = (tiles) => tiles.reduce((total, tile) => total + Number(list(tile).value), 0);
  let draft = null; // a half-made entry, kept while the host looks at another screen
  let touched = {};

  // Those who need a number, in the order they are asked for it.
  function turns(pad) {
    const tiles = all("[data-turn]", pad).sort((a, b) => a.dataset.turn - b.dataset.turn);
    const first = Math.max(0, tiles.findIndex(ended));
    const order = tiles.slice(first).concat(tiles.slice(0, first));
    return "othersOnly" in pad.dataset ? order.filter((tile) => !ended(tile)) : order;
  }

  function turnTo(pad, tile) {
    pad.current = asksWho(pad) ? null : tile || turns(pad).find((each) => !filled(each));
    pad.typing = false;
  }

  // The number that the last player can't give, where the total must be missed.
  function barred(pad) {
    const others = turns(pad).slice(0, -1);
    return pad.dataset.must === "differ" && others.every(filled) ? pad.dataset.total - sum(others) : -1;
  }

  function fault(pad) {
    if (asksWho(pad)) return "Tap who " + pad.dataset.mark.toLowerCase() + " first.";
    const tiles = turns(pad);
    const missing = tiles.find((tile) => !filled(tile));
    const { must, total, noun } = pad.dataset;
    if (missing) return missing.dataset.name + "'s " + noun + " is missing.";
    if (must === "match" && sum(tiles) !== Number(total)) return "The " + noun + " must add up to " + total + ".";
    if (must === "differ" && sum(tiles) === Number(total)) return "The dealer can't make them add up to " + total + ".";
    return "";
  }

  function figure(tile) {
    return list(tile).value || (filled(tile) ? "Cards" : "");
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function draw(pad, amiss) {
    const { current } = pad;
    const asked = asksWho(pad) ? [] : turns(pad);
    all("[data-turn]", pad).forEach((tile) => drawTile(pad, tile, asked.includes(tile)));
    const [heading, hint] = [$("[data-question]", pad), $("[data-hint]", pad)];
    const ready = !current && !fault(pad) && (pad.changed || !pad.dataset.must);
    const whose = current && current.dataset.name + "'s " + pad.dataset.noun + "?";
    const undone = "undone" in pad.dataset && !pad.changed;
    write(heading, whose || (undone ? "What was wrong?" : ready ? "Is that right?" : heading.dataset.question));
    const bar = current && current === asked[asked.length - 1] ? barred(pad) : -1;
    const usual = current || ready || undone ? "To change a number, tap the name." : hint.dataset.hint;
    all("[data-do=clear], [data-do=erase]", pad).forEach((key) => (key.hidden = undone === (key.dataset.do === "erase")));
    write(hint, bar < 0 ? usual : "The dealer can't bid " + bar + ": that adds up to " + pad.dataset.total + ".");
    write($(".amiss", pad), amiss || "");
    [hint.hidden, $(".amiss", pad).hidden] = [Boolean(amiss), !amiss];
    all(".key:not([data-do=clear])", pad).forEach(function (key) {
      key.classList.toggle("barred", Number(key.dataset.number) === bar);
      key.disabled = !current || key.classList.contains("barred");
    });
    all("[data-do=change]", pad).forEach((button) => (button.hidden = asksWho(pad)));
    if (pad.dataset.total) drawTotal(pad, sum(asked), Number(pad.dataset.total));
    pad.toggleAttribute("data-in-use", Boolean(pad.changed));
  }

  function drawTile(pad, tile, asked) {
    const says = asksWho(pad) ? "" : ": " + (asked ? pad.dataset.noun + " " + (figure(tile) || "not given") : pad.dataset.mark);
    tile.classList.toggle("current", tile === pad.current);
    tile.classList.toggle("ender", ended(tile));
    tile.classList.toggle("numbered", asked);
    write($(".figure", tile), figure(tile));
    $(".figure", tile).classList.toggle("worded", figure(tile) === "Cards");
    $("button", tile).setAttribute("aria-label", tile.dataset.name + says);
    $("button", tile).setAttribute("aria-pressed", tile === pad.current);
  }

  function drawTotal(pad, given, total) {
    const [over, under] = pad.dataset.must === "match" ? [" too many", " missing"] : [" over", " under"];
    const gap = given > total ? given - total + over : total - given + under;
    write($("[data-sum]", pad), given + " of " + total + (total === 1 ? " trick" : " tricks"));
    write($("[data-gap]", pad), given === total ? "Adds up" : gap);
  }

  function set(tile, number, held) {
    list(tile).value = number;
    if (cards(tile)) cards(tile).value = held || "";
  }

  function type(pad, digit) {
    const number = String(Number((pad.typing ? list(pad.current).value : "") + digit));
    const possible = Array.from(list(pad.current).options, (option) => option.value).slice(1);
    pad.typing = possible.includes(number);
    set(pad.current, pad.typing ? number : ""); // so that 99 is never taken for 9
    if (!pad.typing) return "It can be from " + possible[0] + " to " + possible.pop() + ", not " + number + ".";
  }

  function next(pad) {
    const tiles = turns(pad);
    turnTo(pad, tiles.slice(tiles.indexOf(pad.current) + 1).find((tile) => !filled(tile)));
  }

  function choose(pad, tile) {
    if (!asksWho(pad)) return turns(pad).includes(tile) ? turnTo(pad, tile) : undefined;
    $("[name=player]", tile).checked = true;
    if ("othersOnly" in pad.dataset) set(tile, "");
    turnTo(pad);
  }

  // Returns a sentence if the key can't be taken.
  function press(pad, button) {
    const { number, digit, do: job } = button.dataset;
    if (digit) return type(pad, digit);
    if (number) set(pad.current, number), next(pad);
    else if (job === "clear") empty(pad), turnTo(pad);
    else if (job === "next") next(pad);
    else if (job === "erase") set(pad.current, ""), (pad.typing = false);
    else if (job === "change") ($("[name=player]:checked", pad).checked = false), turnTo(pad);
    else if (!job) choose(pad, button.closest("[data-turn]"));
  }

  const fields = (pad) => all("select, input:not([name=card])", pad);
  const nameOf = (pad) => [new FormData(pad.form).get("game"), ...fields(pad).map((each) => each.name)].join();

  function changed(pad, amiss) {
    pad.changed = true;
    draft = { name: nameOf(pad), values: fields(pad).map((each) => [each.value, each.checked]) };
    draw(pad, amiss);
  }

  function begin(pad) {
    pad.begun = true;
    pad.changed = Boolean(draft) && draft.name === nameOf(pad);
    if (pad.changed) fields(pad).forEach((each, index) => ([each.value, each.checked] = draft.values[index]));
    turnTo(pad);
    draw(pad);
  }

  // Tricks start from the bids, and everything else from nothing.
  function empty(pad) {
    all("[data-turn]", pad).forEach((tile) => set(tile, $("[data-bid]", tile) ? $("[data-bid]", tile).textContent : ""));
    all(":checked:not(option)", pad).forEach((box) => (box.checked = false));
  }

  // A hand that was taken out of the outbox comes back, unless the next has been begun.
  function refill(pad, sent) {
    if (pad.changed) return;
    fields(pad).forEach(function (field) {
      if (field.matches("select, [type=hidden]")) field.value = sent.get(field.name) || "";
      else field.checked = sent.get(field.name) === field.value;
    });
    pad.dataset.undone = "";
    begin(pad);
  }

  function summary(pad) {
    const tiles = all("[data-turn]", pad);
    const numbers = turns(pad).map((tile) => tile.dataset.name + " " + figure(tile).toLowerCase());
    const who = tiles.filter(ended).map((tile) => tile.dataset.name);
    const ticks = all("[data-says]:checked", pad).map((box) => box.dataset.says);
    return who.length ? who.concat(ticks).join(", ") + " (" + numbers.join(", ") + ")" : numbers.join(", ");
  }

  document.addEventListener("click", function (event) {
    const button = event.target.closest(".key, [data-turn] button, [data-do]");
    if (!button) return;
    // A tremor mustn't give the next player the same bid, or turn 2 into 22.
    const guard = button.dataset.digit ? SECOND_DIGIT : SECOND_TOUCH;
    if (button === touched.button && event.detail && event.timeStamp - touched.at < guard) return;
    touched = { button, at: event.timeStamp };
    const pad = button.closest("[data-pad]");
    changed(pad, press(pad, button));
    // From a keyboard, the focus mustn't be left on a key that has just gone out of use.
    if (!event.detail && (button.disabled || button.hidden)) $("[data-turn] button", pad).focus();
  });

  document.addEventListener("change", (event) => event.target.matches("[data-pad] [data-says]") && changed(event.target.closest("[data-pad]")));

  // Caught on the way down, so that a slip never gets as far as the outbox.
  function check(event) {
    const form = event.target;
    const pad = $("[data-pad]:not([disabled])", form);
    if (pad && fault(pad)) {
      event.preventDefault();
      event.stopPropagation();
      turnTo(pad);
      return draw(pad, fault(pad));
    }
    if (pad || $("#undo", form)) draft = null;
    if (!pad) return;
    form.dataset.summary = summary(pad);
    pad.changed = false;
    pad.removeAttribute("data-in-use");
    pad.removeAttribute("data-undone");
    if (form.dataset.outbox === "repeats") setTimeout(() => (empty(pad), begin(pad)));
  }

  function beginAll() {
    all("[data-pad]:not([disabled])", document).forEach((pad) => pad.begun || begin(pad));
  }

  function give(pad, number, held) {
    set(pad.current, number, held);
    next(pad);
    changed(pad);
  }

  document.addEventListener("submit", check, true);
  document.addEventListener("htmx:afterSwap", beginAll);
  document.documentElement.classList.add("scripted");
  beginAll();
  return { begin, cards, give, refill };
})();
