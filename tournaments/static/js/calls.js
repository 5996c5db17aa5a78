// Spoken calls: says the text of a [data-call] element whenever its value changes.
(function () {
  "use strict";
  const speech = window.speechSynthesis;
  if (!speech) return;

  // Only the device's own voices: the others send players' names away, and need the internet.
  function voice() {
    const own = speech.getVoices().filter(function (each) {
      return each.localService && /^en/i.test(each.lang);
    });
    return own.find(function (each) { return each.default; }) || own[0];
  }

  function recall(key) {
    try {
      return localStorage.getItem(key);
    } catch (storageIsOff) {
      return null;
    }
  }

  function say(text) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice();
    utterance.lang = utterance.voice.lang;
    utterance.rate = 0.9;
    speech.cancel();
    speech.speak(utterance);
  }

  function refresh() {
    const on = recall("calls") === "on";
    document.querySelectorAll("[data-calls-switch]").forEach(function (label) {
      label.hidden = !voice();
      label.querySelector("input").checked = on;
      label.querySelector("input").defaultChecked = on; // so it isn't a half-made choice
    });
    const call = document.querySelector("[data-call]");
    if (!on || !call || !voice() || call.dataset.call === recall("last-call")) return;
    localStorage.setItem("last-call", call.dataset.call);
    say(call.textContent.trim().replace(/\s+/g, " "));
  }

  document.addEventListener("change", function (event) {
    if (!event.target.closest("[data-calls-switch]")) return;
    localStorage.setItem("calls", event.target.checked ? "on" : "off");
    if (event.target.checked) say("Spoken calls are on.");
    else speech.cancel();
  });

  // Safari stays silent on each new page until something has been said during a tap.
  document.addEventListener("click", function () {
    if (recall("calls") === "on" && voice() && !speech.speaking) say("");
  }, { once: true, capture: true });

  speech.onvoiceschanged = refresh;
  new MutationObserver(refresh).observe(document.body, { childList: true, subtree: true });
  refresh();
})();
