// Players' buttons that forgive a tremor, and the question to ask when every one of them is ticked.
(function () {
  "use strict";
  const SECOND_TOUCH = 400; // milliseconds

  document.addEventListener("click", function (event) {
    const input = event.target;
    if (!input.matches(".pick [type=checkbox]")) return;
    if (input.checked) input.tickedAt = event.timeStamp;
    else if (event.timeStamp - input.tickedAt < SECOND_TOUCH) event.preventDefault();
  });

  function askIfAll(form, resetting) {
    const question = form && form.querySelector("[data-if-all]");
    if (!question) return;
    question.hidden = resetting || form.querySelector(".seats input:enabled:not(:checked)") !== null;
    form.querySelector("[data-unless-all]").hidden = !question.hidden;
  }

  document.addEventListener("change", (event) => askIfAll(event.target.form, false));
  document.addEventListener("screen:change", () => askIfAll(document.querySelector("form.entry"), false));
  document.addEventListener("reset", (event) => askIfAll(event.target, true));
})();
