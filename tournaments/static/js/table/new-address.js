// A browser keeps its storage by address, so a laptop at a new one can't see what is waiting. The host
// types a code that holds the new address, and the outboxes go there in the link, after its "#".
import { deliver } from "./laptop.js";
import { $, element, html } from "./markup.js";
import { unlabeled } from "./outbox.js";
import { clubKey, keysLike, read, tablet, updateTablet } from "./storage.js";

const USUAL_IP = 192 * 2 ** 24 + 168 * 2 ** 16;
const USUAL_PORT = 8052;

// The reverse of `address_code` in tournaments/calc/network.py.
export function addressIn(code) {
  const digits = code.replace(/[\s.,-]/g, "");
  const number = Number(digits.slice(0, -2));
  if (!/^(\d{3}){3,6}$/.test(digits) || 98 - (((number % 97) * 100) % 97) !== Number(digits.slice(-2))) return null;
  const ip = (USUAL_IP + number) % 2 ** 32;
  const port = (USUAL_PORT + Math.floor(number / 2 ** 32)) % 2 ** 16;
  return `http://${[24, 16, 8, 0].map((shift) => (ip >>> shift) & 255).join(".")}:${port}`;
}

export const codeForm = () => html`<form class="narrow stack new-address" data-new-address novalidate>
  <h2><label for="address-code">If the laptop has a new address, type its address code</label></h2>
  <p>The organizer finds it at the desk, under Settings, Tablets and TV. This tablet must be on the same Wi-Fi as the laptop.</p>
  <p class="field"><input id="address-code" name="code" type="text" inputmode="numeric" autocomplete="off" value="${tablet().code}"></p>
  <p class="warn" role="alert"></p>
  <p class="buttons"><button class="btn go" type="submit">Go to the laptop</button></p>
</form>`;

// For a tablet with no game to show, or one that has been sent to a new address before.
export const lookingForLaptop = (table, sentence, back) => element(html`<div id="screen" class="host" data-looking>
  <header class="row"><h1>Table ${table}</h1> ${back && html`<a class="btn" href="${back}" data-back>Back to the game</a>`}</header>
  <main class="stack"><p id="news" class="notice">${sentence}</p> ${location.protocol === "http:" && codeForm()}</main>
</div>`);

// The outboxes stay here too, in case the link leads nowhere. Delivering one twice is harmless.
export function goToNewAddress(form) {
  const code = form.elements.code.value;
  const address = addressIn(code);
  if (!address) return ($(".warn", form).textContent = "That code isn't quite right. Check it against the desk's screen.");
  updateTablet({ code, left: true });
  const outboxes = ["sealed-", "taps-"].flatMap((kind) => keysLike(clubKey(kind))).map((key) => unlabeled(read(key)));
  location.assign(`${address}/tablet/?moving#${encodeURIComponent(JSON.stringify({ ticket: tablet().ticket, outboxes }))}`);
}

// At the new address. Any delivery with a good ticket connects the tablet, even an empty one.
export async function arrive() {
  const { ticket, outboxes } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  for (const outbox of [...outboxes.map((each) => ({ ...each, waited: true })), null]) {
    const reply = await deliver(outbox, ticket);
    if (reply.status === 403) break;
    if (reply.saved || reply.status === 409) continue;
    $("#news").textContent = reply.sentence ?? "The laptop isn't answering. Still trying.";
    return setTimeout(arrive, timers.retry);
  }
  location.replace("/");
}
