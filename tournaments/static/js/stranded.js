// A device that is no longer connected may still hold rounds in its outbox, and must say so.
(function () {
  "use strict";
  const notice = document.getElementById("stranded");
  const prefix = "cardnight-" + notice.dataset.club + "-outbox-";
  const list = notice.appendChild(document.createElement("ol"));
  try {
    const shelves = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    shelves.forEach(function (shelf) {
      JSON.parse(localStorage.getItem(shelf)).forEach(function (item) {
        const line = document.createElement("li");
        line.textContent = "Table " + shelf.slice(prefix.length) + ". " + item.label;
        if (!item.undoKey) list.append(line);
      });
    });
    notice.hidden = !list.children.length;
  } catch (storageIsOff) {
    notice.hidden = true;
  }
})();
