// The tablet's outbox. A round is stored here before it is sent, and resent with the same key until
// the laptop says that it is saved. It knows no rules; table.js shows what is waiting.
window.outbox = (function () {
  "use strict";
  const RETRY = 2000; // milliseconds
  const box = document.getElementById("outbox");
  const prefix = "cardnight-" + box.dataset.club + "-outbox-";
  const shelf = prefix + box.dataset.table;
  let unshelved = null; // the queue, in a browser that won't store it
  let sending = null;
  let justTapped = null;
  let trouble = "";

  function items() {
    if (unshelved) return unshelved;
    try {
      return JSON.parse(localStorage.getItem(shelf)) || [];
    } catch (error) {
      return [];
    }
  }

  // Always reads afresh, since another tab may share the queue.
  function change(how) {
    const queue = items();
    how(queue);
    try {
      if (queue.length) localStorage.setItem(shelf, JSON.stringify(queue));
      else localStorage.removeItem(shelf);
      unshelved = null;
    } catch (error) {
      unshelved = queue;
    }
    announce();
  }

  function announce() {
    document.dispatchEvent(new Event("outbox:change"));
  }

  function newKey() {
    const bytes = crypto.getRandomValues(new Uint8Array(12));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  function add(fields, label) {
    const item = { key: newKey(), game: fields.get("game"), after: fields.get("after"), label };
    ["key", "game", "after", "csrfmiddlewaretoken"].forEach((name) => fields.delete(name));
    item.fields = Array.from(fields);
    change(function (queue) {
      const last = queue[queue.length - 1];
      if (last && last.game === item.game) item.after = last.undoKey || last.key;
      justTapped = last ? null : item.key;
      queue.push(item);
    });
    send();
  }

  // One that has been tried may be saved with its reply lost, so it is delivered and then undone.
  function takeBack() {
    change(function (queue) {
      const last = queue.filter((item) => !item.undoKey && !item.undoes).pop();
      if (!last) return;
      if (last.tried) last.undoKey = newKey();
      else queue.splice(queue.indexOf(last), 1);
    });
  }

  function send() {
    const item = items()[0];
    if (!item || sending || document.querySelector("[data-settle]")) return;
    sending = item;
    change((queue) => queue.length && (queue[0].tried = true));
    const values = new FormData();
    item.fields.forEach((field) => values.append(field[0], field[1]));
    ["game", "key", "after"].forEach((name) => values.append(name, item[name]));
    values.append("csrfmiddlewaretoken", box.dataset.csrf);
    // The host has moved on, so a refusal must be settled rather than simply shown.
    if (justTapped !== item.key) values.append("waited", "1");
    const to = item.undoes ? box.dataset.undo : box.dataset.record;
    const asked = htmx.ajax("POST", to, { source: box, target: "#screen", swap: "outerHTML", values });
    asked.catch(() => {}); // every failure is handled below
  }

  function replace(item, others) {
    change(function (queue) {
      const at = queue.findIndex((each) => each.key === item.key);
      if (at >= 0) queue.splice(at, 1, ...others(queue[at], queue[at + 1]));
    });
  }

  function saved(item) {
    if (!item.undoKey) return [];
    const label = "Taking back " + item.label;
    return [{ undoes: true, key: item.undoKey, game: item.game, after: item.key, fields: [], label }];
  }

  function unwanted(item, next) {
    if (next) next.after = item.after;
    return [];
  }

  document.addEventListener("htmx:beforeSwap", function (event) {
    if (event.detail.requestConfig.elt !== box) return;
    const answer = event.detail.xhr.getResponseHeader("Cardnight-Saved");
    const queue = items();
    const takenBack = queue.length > 0 && Boolean(queue[0].undoKey);
    // A refusal can be shown as it is only if nothing was tapped while it was on its way.
    const overtaken = justTapped === sending.key && queue.length > 1;
    if (!answer || takenBack || (answer === "no" && overtaken)) event.detail.shouldSwap = false;
  });

  box.addEventListener("htmx:afterRequest", function (event) {
    const item = sending;
    const xhr = event.detail.xhr;
    const answer = xhr.getResponseHeader("Cardnight-Saved");
    const queue = items();
    const shown = justTapped === item.key && queue.length === 1 && !document.querySelector("[data-settle]");
    sending = justTapped = null;
    trouble = answer ? "" : troubleOf(xhr);
    if (answer === "yes") replace(item, saved);
    else if (answer && (shown || (queue[0] && queue[0].undoKey))) replace(item, unwanted);
    announce();
    if (answer) setTimeout(send);
  });

  function troubleOf(xhr) {
    if (xhr.status === 0) return "wifi";
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const sentence = page.getElementById("sentence") || page.getElementById("news");
    return sentence ? sentence.textContent : "The laptop couldn't save it.";
  }

  // Settling: the host says to record the first after all, or to drop it or everything.
  function retry(after, answer) {
    change(function (queue) {
      if (!queue.length) return;
      queue[0].after = after;
      if (answer) queue[0].fields.push(["answer", answer]);
    });
  }

  // Or says who was meant, where the first names someone who was already out.
  function rename(who) {
    change(function (queue) {
      if (!queue.length) return;
      const swap = ([name, value]) => [name, name === "players" && value === who.tapped ? who.meant : value];
      queue[0].fields = queue[0].fields.map(swap);
      queue[0].label = queue[0].label.replace(who.tappedName, () => who.meantName);
    });
  }

  function drop(all) {
    if (all) change((queue) => queue.splice(0));
    else if (items().length) replace(items()[0], unwanted);
  }

  function otherTables() {
    try {
      const others = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== shelf);
      return others.map((key) => ({
        table: key.slice(prefix.length),
        drop: () => localStorage.removeItem(key),
      }));
    } catch (error) {
      return [];
    }
  }

  setInterval(send, RETRY);
  ["online", "pageshow"].forEach((name) => window.addEventListener(name, send));
  window.addEventListener("storage", announce);
  return { items, add, takeBack, send, retry, rename, drop, otherTables, trouble: () => trouble };
})();
