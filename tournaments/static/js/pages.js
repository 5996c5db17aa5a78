// What every page shares: polls that never spoil a half-made choice, and failures that show.
(function () {
  "use strict";
  const trouble = document.getElementById("trouble");

  function say(sentence, calmly) {
    trouble.classList.toggle("calm", Boolean(calmly));
    if (trouble.textContent !== sentence) trouble.textContent = sentence;
    trouble.hidden = !sentence;
  }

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
    if (status >= 200 && status < 400) return say("");
    if (asker.closest("[data-own-trouble]")) return;
    if (status === 0 && !isPoll(asker) && event.detail.requestConfig.verb === "get") {
      return say("That needs Cardnight, which isn't answering just now. Is the Wi-Fi down?", true);
    }
    if (status === 0) {
      return say(
        isPoll(asker)
          ? "Cardnight isn't answering. Is its window open on the laptop? Still trying."
          : "Cardnight didn't answer, so that may not be saved. Check the Wi-Fi and try again."
      );
    }
    if (isPoll(asker) && (status === 403 || status === 404)) return location.reload();
    const page = new DOMParser().parseFromString(event.detail.xhr.responseText, "text/html");
    const sentence = page.getElementById("sentence");
    say(sentence ? sentence.textContent : "Something went wrong, and that wasn't saved.");
  });

  document.addEventListener("pointerdown", () => trouble.classList.contains("calm") && say(""));

  // A tremor or a double click sends a plain form once.
  document.addEventListener("submit", function (event) {
    const form = event.target;
    if (event.defaultPrevented || form.method !== "post") return;
    if (Date.now() - (form.sentAt || 0) < 1500) return event.preventDefault();
    form.sentAt = Date.now();
  });
})();
