// Starts a table's screen, and takes over its links and forms. In a browser too old to read these
// modules nothing runs, and the plain forms do the work.
import "../entries.js";
import { last } from "./games.js";
import { $, all, html } from "./markup.js";
import { arrive, goToNewAddress, lookingForLaptop } from "./new-address.js";
import { forget, sealReleasedQueues, standing } from "./outbox.js";
import { Refusal } from "./pass-the-trash.js";
import { clear, show, tell } from "./screen.js";
import { shieldSpotOf } from "./second-tap.js";
import { tablet, updateTablet } from "./storage.js";
import { dataIn, home, known, open, outbox, postNow, queue, record, tableNow, visit } from "./table.js";
import { tapOf } from "./taps.js";
import { refill } from "./waiting.js";

const SHELL = "/tablet/";
let tapped = null; // Safari 14 doesn't tell a form which button sent it

function onClick(event) {
  const link = event.target.closest("a[href]")?.getAttribute("href");
  tapped = event.target.closest("button");
  if (link?.startsWith(home())) {
    event.preventDefault();
    visit(link.slice(home().length));
  } else if (tapped?.hasAttribute("data-take-back")) {
    const tap = last(standing(outbox().taps));
    shieldSpotOf(tapped);
    queue([tapOf("undo", last(tableNow().games))]);
    refill(tap);
  }
}

function onSubmit(event) {
  const form = event.target;
  const button = tapped?.form === form ? tapped : $("[type=submit]", form);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const fields = new URLSearchParams(new FormData(form));
  if (event.defaultPrevented || !address.startsWith(home())) return;
  event.preventDefault();
  if (button.name) fields.append(button.name, button.value);
  if (form.method === "get") return visit(`${address.slice(home().length)}?${fields}`);
  if (form.classList.contains("full")) return;
  if ($(".seats", form) && !fields.has("players")) return tell(html`<b>${form.dataset.unticked}</b> ${alreadyRecorded()}`);
  try {
    shieldSpotOf(button);
    if (!record(form, address, fields)) postNow(address, fields);
    else if ($(".seats", form)) clear(form);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    tell(error.message, "warn");
  }
}

// Whoever taps Record with no name ticked is often asking whether the last tap took.
function alreadyRecorded() {
  const round = /^Undo round (\d+)$/.exec($("#undo")?.textContent ?? "");
  return round ? `Round ${round[1]} is already recorded.` : "";
}

// The shell opens from the browser's cache when the laptop is away, so it is the address to bookmark.
function openPage(data) {
  updateTablet({ club: data.club, table: data.table });
  sealReleasedQueues();
  if (!data.desk) forget((table) => table !== data.table);
  open(data.table, $("#screen"));
  if (data.desk) return;
  keepShell().catch(() => {});
  history.replaceState(null, "", SHELL);
}

// Chromium opens only a copy that was fetched, and Safari only one that was loaded as a page.
async function keepShell() {
  await (await fetch(SHELL, { cache: "reload" })).text();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: SHELL });
  frame.addEventListener("load", () => frame.remove());
  document.body.append(frame);
}

function openShell() {
  const { table, left } = tablet();
  if (location.hash) return arrive();
  if (!table) return location.replace("/");
  document.title = `Table ${table} · Cardnight`;
  open(table);
  if (left && known()) show(lookingForLaptop(table, "This tablet was last sent on to the laptop's new address.", home()));
}

document.addEventListener("click", onClick);
document.addEventListener("submit", onSubmit);
document.addEventListener("submit", function (event) {
  if (!event.target.hasAttribute("data-new-address")) return;
  event.preventDefault();
  goToNewAddress(event.target);
});
document.addEventListener("change", () => all("#news.warn").forEach((each) => each.classList.remove("warn")));
document.body.classList.remove("just-recorded");
if ($("#table-data")) openPage(dataIn(document));
else if (!frameElement) openShell();
