// A table's screen: hands its rounds to the outbox, and shows what is still waiting there.
(function () {
  "use strict";
  const MOMENT = 450; // milliseconds for which touches are ignored after the screen changes
  const PATIENCE = 1200; // milliseconds after which a round on its way counts as waiting
  const $ = (selector, within) => (within || document).querySelector(selector);
  const all = (selector, within) => Array.from((within || document).querySelectorAll(selector));
  let usualScreen = null; // to return to from More when the Wi-Fi is down
  let ticks = [];
  let tapped = null;
  let tappedAt = 0;
  let offline = false;
  let said = "";
  let wasUsual = false; // the screen before this one

  function make(tag, className, text) {
    return Object.assign(document.createElement(tag), { className, textContent: text });
  }

  function pause(sameTiles) {
    document.body.classList.toggle("same-tiles", Boolean(sameTiles));
    document.body.classList.add("settling");
    clearTimeout(pause.timer);
    pause.timer = setTimeout(() => document.body.classList.remove("settling"), MOMENT);
  }

  function say(sentence) {
    if (sentence !== said) $("#say").textContent = said = sentence;
  }

  function sayNews() {
    if ($("#news")) say($("#news").textContent.trim());
  }

  function wanted() {
    return outbox.items().filter((item) => !item.undoKey && !item.undoes);
  }

  function counted(items) {
    return items.length + " " + (items.length === 1 ? "round" : "rounds");
  }

  function show() {
    const queue = outbox.items();
    const settle = $("[data-settle]");
    const waiting = queue.length > 0 && (outbox.trouble() || Date.now() - tappedAt >= PATIENCE);
    if (waiting && !settle && !$("[data-usual]") && usualScreen) return goBack();
    all(".waiting-only").forEach((each) => each.remove());
    $("#screen").classList.toggle("behind", Boolean(waiting));
    if (settle) return showSettle(settle, queue);
    showStatus(queue, waiting);
    const full = $("[data-outbox=once]") && wanted().length >= ($("[data-outbox]").dataset.room || 1);
    all("[data-outbox]").forEach((form) => form.classList.toggle("full", Boolean(full)));
    if (waiting && $(".last")) showWaiting(wanted(), full);
    else if (said.includes(" waiting. ")) sayNews(); // they have all been delivered
    outbox.otherTables().forEach(showOtherTable);
  }

  function showStatus(queue, waiting) {
    const status = $("#saved");
    status.drawn = status.drawn || [status.className, status.textContent];
    let shown = status.drawn;
    if (waiting) shown = ["waiting", wanted().length ? counted(wanted()) + " waiting" : "Waiting"];
    else if (queue.length) shown = ["waiting", "Saving"];
    else if (offline) shown = ["waiting", "No Wi-Fi"];
    [status.className, status.textContent] = shown;
  }

  function showWaiting(items, full) {
    const trouble = outbox.trouble();
    const advice = full ? "Note the rest on paper." : "Keep recording. Note any later game's winner on paper.";
    const wifi = !trouble || trouble === "wifi";
    const sentence = wifi ? "Waiting for the Wi-Fi, so don't reload. " + advice : trouble + " Tell the organizer.";
    const text = make("div", "waiting-only", "");
    text.append(make("p", "", sentence), list(make("ol", "waiting-list", ""), items));
    if (items.length) {
      const button = make("button", "btn waiting-only", "Take back the last");
      button.dataset.takeBack = "";
      $(".last").append(button);
    }
    $(".last").append(text);
    all(".ask > div:first-child").forEach(function (each) {
      each.append(make("p", "waiting-only out-of-date", "The scores and the dealer are out of date."));
    });
    all(".seats input").forEach(function (tile) {
      const touches = (item) => item.fields.some((f) => f[0] === tile.name && f[1] === tile.value);
      const times = items.filter(touches).length;
      if (times) tile.nextElementSibling.append(make("span", "tag waiting-only", times + " waiting"));
    });
    say(counted(items) + " waiting. " + sentence);
  }

  function list(into, items) {
    into.textContent = "";
    items.forEach((item, index) => into.append(make("li", "", index + 1 + ". " + item.label)));
    return into;
  }

  function showSettle(settle, queue) {
    list($("[data-waiting-list]", settle), queue.filter((item) => !item.undoKey));
    $("[data-drop=all]", settle).hidden = queue.length < 2;
  }

  function showOtherTable(other) {
    const notice = make("div", "notice row wrap waiting-only", "");
    const button = make("button", "btn", "Drop them");
    button.onclick = () => (other.drop(), show());
    const sentence = "Rounds for table " + other.table + " are still waiting on this device.";
    notice.append(make("p", "", sentence + " Open that table here to deliver them."), button);
    $("#screen").append(notice);
  }

  function askForName() {
    const sentence = "Not recorded. Tap a name first.";
    all(".unnamed").forEach((each) => each.remove());
    $("main > div").append(make("p", "notice bad unnamed", sentence));
    say(sentence);
  }

  function goBack() {
    htmx.swap("#screen", usualScreen, { swapStyle: "outerHTML", settleDelay: 0 });
  }

  function settled() {
    $("[data-settle]").removeAttribute("data-settle");
    pause();
    if (outbox.items().length) return outbox.send();
    redraw();
  }

  function redraw() {
    htmx.ajax("GET", $("#outbox").dataset.screen, { target: "#screen", swap: "outerHTML" });
  }

  // A poll leaves a half-made entry alone, but the host must hear if the game has moved on.
  function tellIfMovedOn(html) {
    const stage = (page) => all("[data-outbox] [name=game], [data-outbox] [name=after]", page).map((each) => each.value).join();
    const fresh = new DOMParser().parseFromString(html, "text/html");
    if (!$("[data-usual]") || $(".moved-on") || stage(fresh) === stage(document)) return;
    const sentence = "This game has been changed on another screen.";
    const button = make("button", "btn moved-on", "Show it as it is now");
    button.onclick = redraw;
    $(".last").textContent = "";
    $(".last").append(button, make("p", "warn", sentence));
    say(sentence);
  }

  function drawn() {
    const screen = $("#screen");
    if (screen.seen) return;
    screen.seen = true;
    if ($("[data-usual]")) usualScreen = screen.outerHTML;
    else if ($(".won")) usualScreen = null;
    all(".seats input:enabled").forEach((tile) => ticks.includes(tile.value) && tile.click());
    ticks = [];
    sayNews();
    show();
  }

  document.addEventListener("click", function (event) {
    const button = (tapped = event.target.closest("button"));
    const settle = $("[data-settle]");
    if (!button) return;
    if ("takeBack" in button.dataset) outbox.takeBack(), pause();
    if (settle && "retry" in button.dataset) outbox.retry(settle.dataset.after, button.dataset.retry), settled();
    if (settle && "meant" in button.dataset) outbox.rename(button.dataset), settled();
    if (settle && "drop" in button.dataset) outbox.drop(button.dataset.drop === "all"), settled();
  });

  document.addEventListener("htmx:confirm", function (event) {
    const form = event.target;
    if (form.hasAttribute("data-poll") && outbox.items().length) return event.preventDefault();
    if (!form.hasAttribute("data-outbox")) return;
    event.preventDefault();
    if (form.classList.contains("full")) return;
    const fields = new FormData(form);
    const button = tapped && tapped.form === form && tapped.name ? [tapped] : [];
    button.forEach((each) => fields.append(each.name, each.value));
    if ($(".seats", form) && !$(".seats :checked", form) && (offline || outbox.items().length)) {
      return askForName();
    }
    const says = all("[data-says]:checked", form).concat(button).map((each) => each.dataset.says);
    // A form that is more than ticks keeps its own words for itself in data-summary.
    const summary = form.dataset.summary || says.join(", ");
    const label = form.dataset.label + (summary ? ": " + summary : "");
    all(".seats input", form).forEach((tile) => (tile.defaultChecked = false));
    if ($(".seats", form)) form.reset();
    tappedAt = Date.now();
    setTimeout(show, PATIENCE + 20);
    all(".unnamed").forEach((each) => each.remove());
    pause(form.closest("[data-usual]"));
    outbox.add(fields, label);
  });

  // When waiting rounds arrive, the round being ticked meanwhile stays ticked.
  document.addEventListener("htmx:beforeSwap", function (event) {
    const delivered = event.detail.xhr.getResponseHeader("Cardnight-Saved") === "yes";
    const mine = delivered && event.detail.requestConfig.elt.id === "outbox";
    const asker = event.detail.requestConfig.elt;
    const held = asker.hasAttribute("data-poll") && asker.isConnected && !event.detail.shouldSwap;
    const busy = outbox.items().length > 0 || $(".htmx-request:not([data-poll])");
    if (held && !busy && event.detail.xhr.status === 200) tellIfMovedOn(event.detail.xhr.responseText);
    wasUsual = Boolean($("[data-usual]"));
    ticks = mine ? all("[data-usual] .seats :checked").map((tile) => tile.value) : [];
  });

  document.addEventListener("htmx:afterRequest", function (event) {
    const asker = event.detail.requestConfig.elt;
    const status = event.detail.xhr.status;
    offline = status === 0;
    if (offline && asker.hasAttribute("data-back") && usualScreen) return goBack();
    if (status === 403 && asker.id !== "outbox" && !outbox.items().length) return location.reload();
    show();
  });

  document.addEventListener("htmx:afterSwap", () => $("#screen").seen || (pause(wasUsual && $("[data-usual]")), drawn()));
  document.addEventListener("outbox:change", show);
  document.addEventListener("change", function () {
    all(".unnamed").forEach((each) => each.remove());
    all("#news.warn").forEach((each) => each.classList.remove("warn"));
  });
  drawn();
})();
