// Copies the newsletter's paragraph. On plain HTTP there is no navigator.clipboard.
(function () {
  "use strict";
  const button = document.getElementById("copy");
  const paragraph = document.getElementById("paragraph");
  if (!button) return;

  // As plain words, so that it takes on the newsletter's own type and colors.
  function fill(event) {
    event.clipboardData.setData("text/plain", paragraph.textContent);
    event.preventDefault();
  }

  button.hidden = false;
  button.addEventListener("click", function () {
    getSelection().selectAllChildren(paragraph);
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    document.getElementById("copied").textContent = copied
      ? "Copied. Now paste it into the newsletter."
      : "It is selected. Choose Copy from the browser's Edit menu.";
  });
})();
