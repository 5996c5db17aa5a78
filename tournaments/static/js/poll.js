// Asking the laptop for news, in any browser. This file, board.js and plain.js keep to ES5.
// `hear` gets each request that meets no fault; its status is 0 if nothing answered. It may return a
// sentence to show.
window.poll = function (address, hear) {
  "use strict";
  var GIVE_UP = 10000; // milliseconds
  var every = JSON.parse(document.querySelector("meta[name=timers]").content).poll;
  var faults = 0; // polls in a row that met an error

  // One poll may have read half of a change, so only a second fault is a lasting one.
  function lastingFault(request) {
    if (faults < 2) return "";
    var page = document.implementation.createHTMLDocument("");
    page.documentElement.innerHTML = request.responseText;
    var cause = page.getElementById("sentence");
    return "This screen is out of date. " + (cause ? cause.textContent : "") + " Tell the organizer.";
  }

  function say(sentence) {
    var notice = document.getElementById("connection-notice");
    if (notice.textContent !== sentence) notice.textContent = sentence;
    notice.hidden = !sentence;
  }

  function ask() {
    var request = new XMLHttpRequest();
    request.open("GET", address());
    request.setRequestHeader("HX-Request", "true");
    request.timeout = GIVE_UP;
    request.onloadend = function () {
      setTimeout(ask, every);
      faults = request.status >= 400 && request.status !== 403 ? faults + 1 : 0;
      say(faults ? lastingFault(request) : hear(request) || "");
    };
    request.send();
  }

  setTimeout(ask, every);
};
