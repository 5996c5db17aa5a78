// What every page shares: polls that never spoil a half-made choice, and failures that show.
(function () {
  "use strict";
  window.timers = JSON.parse(document.querySelector("meta[name=timers]").content); // milliseconds
  const notice = document.getElementById("connection-notice");

  function say(sentence, calmly) {
    notice.classList.toggle("calm", Boolean(calmly));
    if (notice.textContent !== sentence) notice.textContent = sentence;
    notice.hidden = !sentence;
  }

  window.pageNotice = say;
  let faults = 0; // polls in a row that met an error

  function isPoll(element) {
    return element.hasAttribute("data-poll");
  }

  function inUse(area) {
    const changed = Array.from(area.querySelectorAll("input, textarea")).some(function (input) {
      if (input.type === "checkbox" || input.type === "radio") {
        return input.checked !== input.defaultChecked;
      }
      return input.value !== input.defaultValue;
    });
    return changed || area.querySelector("details[open], [data-in-use], select:focus, :active") !== null;
  }

  document.addEventListener("htmx:beforeSwap", function (event) {
    const asker = event.detail.requestConfig.elt;
    // The answer to a tap that is on its way needs the screen that it was made on.
    const awaited = document.querySelector(".htmx-request:not([data-poll])");
    if (isPoll(asker) && (awaited || !asker.isConnected || inUse(event.detail.target))) {
      event.detail.shouldSwap = false;
    }
  });

  document.addEventListener("htmx:afterRequest", function (event) {
    const asker = event.detail.requestConfig.elt;
    const status = event.detail.xhr.status;
    faults = status >= 400 ? faults + 1 : 0;
    if (status >= 200 && status < 400) return say("");
    if (asker.closest("[data-quiet-failure]")) return;
    if (status === 0 && !isPoll(asker) && event.detail.requestConfig.verb === "get") {
      return say("That needs Cardnight, which isn't answering just now. Is the Wi-Fi down?", true);
    }
    if (status === 0) {
      return say(
        isPoll(asker)
          ? "Cardnight isn't answering. Is it running on the laptop? Still trying."
          : "Cardnight didn't answer, so that may not be saved. Check the Wi-Fi and try again."
      );
    }
    if (isPoll(asker) && (status === 403 || status === 404)) return location.reload();
    if (isPoll(asker) && faults < 2) return; // it may only have read half of a change
    const page = new DOMParser().parseFromString(event.detail.xhr.responseText, "text/html");
    const sentence = page.getElementById("sentence");
    if (isPoll(asker)) return say("This screen is out of date. " + (sentence ? sentence.textContent : ""));
    say(sentence ? sentence.textContent : "Something went wrong, and that wasn't saved.");
  });

  document.addEventListener("pointerdown", () => notice.classList.contains("calm") && say(""));

  // Back loads a page afresh, but its forms must still count as those that were sent from it.
  const seen = document.querySelectorAll("[name=seen]");
  const cameBack = performance.getEntriesByType("navigation").some((each) => each.type === "back_forward");
  if (cameBack && history.state && history.state.seen) seen.forEach((field) => (field.value = history.state.seen));
  document.addEventListener("submit", function (event) {
    const field = event.target.elements.seen;
    if (field) history.replaceState({ seen: field.value }, "");
  });

  // A tremor or a double click sends a plain form once. It listens last, after any script that sends it.
  window.addEventListener("submit", function (event) {
    const form = event.target;
    if (event.defaultPrevented || form.method !== "post") return;
    if (Date.now() - (form.sentAt || 0) < 1500) return event.preventDefault();
    form.sentAt = Date.now();
  });
})();
