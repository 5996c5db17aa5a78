// Keeps the board fresh, fits its lists to the TV, and turns their pages. They are measured, since
// names wrap and TVs differ. A TV's browser is rarely updated, so this keeps to ES5 and uses no htmx.
(function () {
  "use strict";
  var PAGE_SECONDS = 10;
  var SMALLEST_PRINT = 18; // pixels
  var COLUMNS = [1, 2, 3, 4, 5, 6, 7];
  var sides = [];

  function all(parent, selector) {
    return [].slice.call(parent.querySelectorAll(selector));
  }

  function fontSize(element) {
    return parseFloat(getComputedStyle(element).fontSize);
  }

  function overflows(room) {
    return room.scrollHeight > room.clientHeight || room.scrollWidth > room.clientWidth;
  }

  function parts(lines, number) {
    var size = Math.ceil(lines.length / number);
    var found = [];
    for (var at = 0; at < lines.length; at += size) found.push(lines.slice(at, at + size));
    return found;
  }

  // Sets the largest print that fits, up to the stylesheet's, and returns its size.
  function shrinkToFit(room) {
    room.style.fontSize = "";
    var fits = SMALLEST_PRINT - 1;
    var tooBig = Math.floor(fontSize(room)) + 1;
    while (tooBig - fits > 1) {
      var size = Math.floor((fits + tooBig) / 2);
      room.style.fontSize = size + "px";
      if (overflows(room)) tooBig = size;
      else fits = size;
    }
    room.style.fontSize = Math.max(fits, SMALLEST_PRINT) + "px";
    return fits;
  }

  function setColumns(room, rows, number) {
    var blank = room.querySelector("table");
    blank.tBodies[0].textContent = room.textContent = "";
    parts(rows, number).forEach(function (column) {
      var body = room.appendChild(blank.cloneNode(true)).tBodies[0];
      column.forEach(function (row) { body.appendChild(row); });
    });
    return shrinkToFit(room);
  }

  // Each of these three returns the pages of a list, as functions that show them.

  function inColumns(room, rows) {
    var readable = Math.max(SMALLEST_PRINT, fontSize(document.body) / 2);
    var pages;

    function addIfReadable(page) {
      var sizes = COLUMNS.map(function (columns) { return setColumns(room, page, columns); });
      var best = Math.max.apply(null, sizes);
      pages.push(function () { setColumns(room, page, COLUMNS[sizes.indexOf(best)]); });
      return best >= readable || page.length <= COLUMNS.length;
    }

    for (var number = 1; ; number++) {
      pages = [];
      if (parts(rows, number).every(addIfReadable)) return pages;
    }
  }

  function allAtOnce(room) {
    return [function () { shrinkToFit(room); }];
  }

  function lineByLine(room, lines) {
    var pages = [[]];

    function showOnly(shown) {
      lines.forEach(function (line) { line.hidden = shown.indexOf(line) < 0; });
    }

    lines.forEach(function (line) {
      var page = pages[pages.length - 1];
      showOnly(page.concat(line));
      if (page.length && room.scrollHeight > room.clientHeight) pages.push([line]);
      else page.push(line);
    });
    return pages.map(function (page) {
      return function () { showOnly(page); };
    });
  }

  // The list gets the height that the rest of its side leaves.
  function makeRoom(element, room, label) {
    var style = getComputedStyle(element);
    var padding = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
    label.textContent = "1 of 2";
    room.style.height = 0;
    room.style.height = Math.floor(element.clientHeight - padding - room.parentNode.offsetHeight) + "px";
  }

  function show(side) {
    side.pages[side.at]();
    side.label.textContent = side.pages.length > 1 ? side.at + 1 + " of " + side.pages.length : "";
  }

  // Each side keeps its place when news comes in, or a busy night would never leave page 1.
  function measure() {
    sides = all(document, "[data-pages]").map(function (element, index) {
      var room = element.querySelector("[data-room]");
      var label = element.querySelector("[data-page]");
      var layOut = { columns: inColumns, print: allAtOnce }[room.getAttribute("data-fit")] || lineByLine;
      makeRoom(element, room, label);
      room.lines = room.lines || all(room, "[data-line]"); // kept, as columns hold only one page of them
      var pages = layOut(room, room.lines);
      var title = element.querySelector("h1, h2").textContent;
      var before = sides[index];
      var at = before && before.title === title ? before.at % pages.length : 0;
      return { pages: pages, title: title, at: at, label: label };
    });
    sides.forEach(show);
  }

  function hear(reply) {
    if (reply.status === 403) return location.reload();
    if (reply.status === 204) return;
    // A guest Wi-Fi's sign-in page is no answer either.
    if (!/^\s*<main id="board"/.test(reply.responseText)) {
      return "Cardnight isn't answering. Is it running on the laptop? Still trying.";
    }
    document.getElementById("board").outerHTML = reply.responseText;
    measure();
  }

  setInterval(function () {
    sides.forEach(function (side) {
      side.at = (side.at + 1) % side.pages.length;
      show(side);
    });
  }, PAGE_SECONDS * 1000);

  poll(function () { return document.getElementById("board").getAttribute("data-news-at"); }, hear);
  document.body.classList.add("paged");
  window.addEventListener("resize", measure);
  window.addEventListener("load", measure);
  if (document.fonts) document.fonts.onloadingdone = measure;
  measure();
})();
