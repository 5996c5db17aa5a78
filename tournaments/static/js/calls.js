// Spoken calls: says aloud whatever the page's [data-call] live region tells a screen reader,
// followed by its [data-call-then], unless waiting rounds have made that out of date.
(function () {
  "use strict";
  const speech = window.speechSynthesis;
  if (!speech) return;
  let heard = "";
  let unstored = false; // the switch, in a browser that won't store it

  // Only the device's own voices: the others send players' names away, and need the internet.
  function voice() {
    const own = speech.getVoices().filter(function (each) {
      return each.localService && /^en/i.test(each.lang);
    });
    return own.find(function (each) { return each.default; }) || own[0];
  }

  function isOn() {
    try {
      return unstored || localStorage.getItem("cardnight-calls") === "on";
    } catch (storageIsOff) {
      return unstored;
    }
  }

  function turn(on) {
    unstored = false;
    try {
      localStorage.setItem("cardnight-calls", on ? "on" : "off");
    } catch (storageIsOff) {
      unstored = on;
    }
  }

  function textOf(selector) {
    const element = document.querySelector(selector);
    return element ? element.textContent.trim().replace(/\s+/g, " ") : "";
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
    const on = isOn();
    document.querySelectorAll("[data-calls-switch]").forEach(function (label) {
      label.hidden = !voice();
      label.querySelector("input").checked = on;
      label.querySelector("input").defaultChecked = on; // so it isn't a half-made choice
    });
    const call = textOf("[data-call]");
    if (call === heard || !voice()) return;
    heard = call;
    if (on && call) say((call + " " + textOf("#screen:not(.behind) [data-call-then]")).trim());
  }

  document.addEventListener("change", function (event) {
    if (!event.target.closest("[data-calls-switch]")) return;
    turn(event.target.checked);
    if (event.target.checked) say("Spoken calls are on.");
    else speech.cancel();
  });

  // Safari stays silent on each new page until something has been said during a tap.
  document.addEventListener("click", function () {
    if (isOn() && voice() && !speech.speaking) say("");
  }, { once: true, capture: true });

  speech.onvoiceschanged = refresh;
  new MutationObserver(refresh).observe(document.body, { childList: true, subtree: true });
  refresh();
})();
