// Big buttons beside a number, since the browser's own arrows are tiny.
document.querySelectorAll(".more-or-fewer button").forEach(function (button) {
  const input = button.parentNode.querySelector("input");
  button.hidden = false;
  button.addEventListener("click", function () {
    input.stepUp(Number(button.dataset.by));
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
});
