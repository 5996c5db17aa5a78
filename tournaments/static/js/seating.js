// A new screen puts another name under the same finger, so touches wait a moment.
(function () {
  "use strict";
  document.body.classList.add("arriving");
  setTimeout(function () {
    document.body.classList.remove("arriving");
  }, 400);
})();
