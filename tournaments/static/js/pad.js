// Big keys for entries that hold a number for each player. The form's own fields keep every value,
// and its lists say which numbers are possible, so the same form works with scripts off.
window.pads = (function () {
  "use strict";
  const SECOND_TOUCH = 400; // milliseconds
  const SECOND_DIGIT = 200; // shorter, since 11 and 22 are typed on purpose
  const $ = (selector, within) => within.querySelector(selector);
  const all = (selector, within) => Array.from(within.querySelectorAll(selector));
  const list = (scorer) => $("select", scorer);
  const cards = (scorer) => $('[data-cards="' + scorer.dataset.player + '"]', scorer.closest("[data-pad]"));
  const filled = (scorer) => list(scorer).value !== "" || Boolean(cards(scorer) && cards(scorer).value);
  const ended = (scorer) => Boolean($("[name=player]:checked", scorer));
  const asksWho = (pad) => Boolean($("[name=player]", pad)) && !$("[name=player]:checked", pad);
  const sum = (scorers) => scorers.reduce((total, scorer) => total + Number(list(scorer).value), 0);
  let draft = null; // a half-made entry, kept while the host looks at another screen
  let touched = {};

  // Those who need a number, in the order they are asked for it.
  function turns(pad) {
    const scorers = all("[data-turn]", pad).sort((a, b) => a.dataset.turn - b.dataset.turn);
    const first = Math.max(0, scorers.findIndex(ended));
    const order = scorers.slice(first).concat(scorers.slice(0, first));
    return "othersOnly" in pad.dataset ? order.filter((scorer) => !ended(scorer)) : order;
  }

  function turnTo(pad, scorer) {
    pad.current = asksWho(pad) ? null : scorer || turns(pad).find((each) => !filled(each));
    pad.typing = false;
  }

  // The number that the last player can't give, where the total must be missed.
  function barred(pad) {
    const others = turns(pad).slice(0, -1);
    return pad.dataset.must === "differ" && others.every(filled) ? pad.dataset.total - sum(others) : -1;
  }

  function fault(pad) {
    if (asksWho(pad)) return `Tap who ${pad.dataset.mark.toLowerCase()} first.`;
    const scorers = turns(pad);
    const missing = scorers.find((scorer) => !filled(scorer));
    const { must, total, noun } = pad.dataset;
    if (missing) return `${missing.dataset.name}'s ${noun} is missing.`;
    if (must === "match" && sum(scorers) !== Number(total)) return `The ${noun} must add up to ${total}.`;
    if (must === "differ" && sum(scorers) === Number(total)) return `The dealer can't make them add up to ${total}.`;
    return "";
  }

  function figure(scorer) {
    return list(scorer).value || (filled(scorer) ? "Cards" : "");
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function render(pad, mistake) {
    const { current } = pad;
    const asked = asksWho(pad) ? [] : turns(pad);
    all("[data-turn]", pad).forEach((scorer) => renderScorer(pad, scorer, asked.includes(scorer)));
    const [heading, hint] = [$("[data-question]", pad), $("[data-hint]", pad)];
    const ready = !current && !fault(pad) && (pad.changed || !pad.dataset.must);
    const whose = current && `${current.dataset.name}'s ${pad.dataset.noun}?`;
    const undone = "undone" in pad.dataset && !pad.changed;
    write(heading, whose || (undone ? "What was wrong?" : ready ? "Is that right?" : heading.dataset.question));
    const bar = current && current === asked[asked.length - 1] ? barred(pad) : -1;
    const usual = current || ready || undone ? "To change a number, tap the name." : hint.dataset.hint;
    all("[data-do=clear], [data-do=erase]", pad).forEach((key) => (key.hidden = undone === (key.dataset.do === "erase")));
    write(hint, bar < 0 ? usual : `The dealer can't bid ${bar}: that adds up to ${pad.dataset.total}.`);
    write($(".mistake", pad), mistake || "");
    [hint.hidden, $(".mistake", pad).hidden] = [Boolean(mistake), !mistake];
    all(".key:not([data-do=clear])", pad).forEach(function (key) {
      key.classList.toggle("barred", Number(key.dataset.number) === bar);
      key.disabled = !current || key.classList.contains("barred");
    });
    all("[data-do=change]", pad).forEach((button) => (button.hidden = asksWho(pad)));
    if (pad.dataset.total) renderTotal(pad, sum(asked), Number(pad.dataset.total));
    pad.toggleAttribute("data-in-use", Boolean(pad.changed));
  }

  function renderScorer(pad, scorer, asked) {
    const says = asksWho(pad) ? "" : ": " + (asked ? pad.dataset.noun + " " + (figure(scorer) || "not given") : pad.dataset.mark);
    scorer.classList.toggle("current", scorer === pad.current);
    scorer.classList.toggle("ender", ended(scorer));
    scorer.classList.toggle("numbered", asked);
    write($(".figure", scorer), figure(scorer));
    $(".figure", scorer).classList.toggle("worded", figure(scorer) === "Cards");
    $("button", scorer).setAttribute("aria-label", scorer.dataset.name + says);
    $("button", scorer).setAttribute("aria-pressed", scorer === pad.current);
  }

  function renderTotal(pad, given, total) {
    const [over, under] = pad.dataset.must === "match" ? [" too many", " missing"] : [" over", " under"];
    const gap = given > total ? given - total + over : total - given + under;
    write($("[data-sum]", pad), total === 1 ? `${given} of 1 trick` : `${given} of ${total} tricks`);
    write($("[data-gap]", pad), given === total ? "Adds up" : gap);
  }

  function set(scorer, number, held) {
    list(scorer).value = number;
    if (cards(scorer)) cards(scorer).value = held || "";
  }

  function type(pad, digit) {
    const number = String(Number((pad.typing ? list(pad.current).value : "") + digit));
    const possible = Array.from(list(pad.current).options, (option) => option.value).slice(1);
    pad.typing = possible.includes(number);
    set(pad.current, pad.typing ? number : ""); // so that 99 is never taken for 9
    if (!pad.typing) return `It can be from ${possible[0]} to ${possible.pop()}, not ${number}.`;
  }

  function next(pad) {
    const scorers = turns(pad);
    turnTo(pad, scorers.slice(scorers.indexOf(pad.current) + 1).find((scorer) => !filled(scorer)));
  }

  function choose(pad, scorer) {
    if (!asksWho(pad)) return turns(pad).includes(scorer) ? turnTo(pad, scorer) : undefined;
    $("[name=player]", scorer).checked = true;
    if ("othersOnly" in pad.dataset) set(scorer, "");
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

  function changed(pad, mistake) {
    pad.changed = true;
    draft = { name: nameOf(pad), values: fields(pad).map((each) => [each.value, each.checked]) };
    render(pad, mistake);
  }

  function begin(pad) {
    pad.begun = true;
    pad.changed = Boolean(draft) && draft.name === nameOf(pad);
    if (pad.changed) fields(pad).forEach((each, index) => ([each.value, each.checked] = draft.values[index]));
    turnTo(pad);
    render(pad);
  }

  // Tricks start from the bids, and everything else from nothing.
  function empty(pad) {
    all("[data-turn]", pad).forEach((scorer) => set(scorer, $("[data-bid]", scorer) ? $("[data-bid]", scorer).textContent : ""));
    all(":checked:not(option)", pad).forEach((box) => (box.checked = false));
  }

  // For a screen that is put up again after its numbers have been recorded.
  function clear(screen) {
    all("[data-pad]", screen).forEach((pad) => (empty(pad), pad.removeAttribute("data-undone")));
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
    const scorers = all("[data-turn]", pad);
    const numbers = turns(pad).map((scorer) => scorer.dataset.name + " " + figure(scorer).toLowerCase());
    const who = scorers.filter(ended).map((scorer) => scorer.dataset.name);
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
      return render(pad, fault(pad));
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
  document.addEventListener("screen:change", beginAll);
  document.documentElement.classList.add("scripted");
  beginAll();
  return { begin, cards, clear, give, refill };
})();
