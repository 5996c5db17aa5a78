// Turns the board's pages. They are measured, since names wrap and TVs differ.
(function () {
  "use strict";
  const PAGE_SECONDS = 10;
  let sides = [];

  function all(parent, selector) {
    return Array.from(parent.querySelectorAll(selector));
  }

  function showOnly(candidates, shown) {
    candidates.forEach(function (each) {
      each.hidden = !shown.includes(each);
    });
  }

  function pagesOf(section) {
    const room = section.querySelector("[data-room]");
    const lines = all(room, "[data-line]");
    const pages = [[]];
    showOnly(lines, []);
    lines.forEach(function (line) {
      const page = pages[pages.length - 1];
      line.hidden = false;
      if (!page.length || room.scrollHeight <= room.clientHeight) return page.push(line);
      showOnly(page, []);
      pages.push([line]);
    });
    return pages.map(function (shown, index) {
      const label = pages.length > 1 ? index + 1 + " of " + pages.length : "";
      return { section: section, lines: lines, shown: shown, label: label };
    });
  }

  function show(side) {
    const page = side.pages[side.at];
    showOnly(side.sections, [page.section]);
    showOnly(page.lines, page.shown);
    page.section.querySelector("[data-page]").textContent = page.label;
  }

  // Each side keeps its place when news comes in, or a busy night would never leave page 1.
  function measure() {
    sides = all(document, "[data-pages]").map(function (element, index) {
      const side = { sections: all(element, "section"), pages: [] };
      side.sections.forEach(function (section) {
        showOnly(side.sections, [section]);
        side.pages = side.pages.concat(pagesOf(section));
      });
      side.title = element.querySelector("h1, h2").textContent;
      const before = sides[index];
      side.at = before && before.title === side.title ? before.at % side.pages.length : 0;
      return side;
    });
    sides.forEach(show);
  }

  setInterval(function () {
    sides.forEach(function (side) {
      side.at = (side.at + 1) % side.pages.length;
      show(side);
    });
  }, PAGE_SECONDS * 1000);

  document.body.classList.add("paged");
  document.addEventListener("htmx:afterSwap", measure);
  window.addEventListener("resize", measure);
  document.fonts.ready.then(measure);
  measure();
})();
