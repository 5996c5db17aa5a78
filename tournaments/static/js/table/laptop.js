// Asking the laptop. A reply's status is 0 if none came.
import { parsed } from "./markup.js";
import { sealedKeys, unlabeled } from "./outbox.js";
import { clubKey, read, tablet, write } from "./storage.js";

const GIVE_UP = 10000; // milliseconds

export async function ask(address, fields) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), GIVE_UP);
  const options = { method: fields ? "POST" : "GET", body: fields, headers: { "HX-Request": "true" }, signal: limit.signal };
  try {
    const response = await fetch(address, options);
    const page = parsed(await response.text());
    // A guest Wi-Fi's sign-in page, or whatever now has the laptop's old address, is no answer.
    if (response.status !== 204 && !page.querySelector("#table-data, meta[name=timers]")) return { status: 0 };
    return {
      status: response.status,
      saved: response.headers.get("Cardnight-Saved"),
      screen: response.ok ? page.getElementById("screen") : null,
      sentence: page.getElementById("sentence")?.textContent.trim() ?? "Something went wrong on the laptop.",
    };
  } catch (unreachable) {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

// A form's token may be from an earlier week, or missing if this script drew the form.
export function post(address, fields) {
  const cookie = document.cookie.split("; ").find((each) => each.startsWith(clubKey("csrf=")));
  if (cookie) fields.set("csrfmiddlewaretoken", cookie.split("=")[1]);
  return ask(address, fields);
}

export function deliver(outbox, ticket = tablet().ticket) {
  const fields = new FormData();
  fields.set("ticket", ticket);
  if (outbox) fields.set("outbox", JSON.stringify(unlabeled(outbox)));
  return ask("/tablet/outbox/", fields);
}

const refused = new Set(); // these are kept, and tried again when the page is next opened

export async function deliverSealed() {
  for (const key of sealedKeys().filter((each) => !refused.has(each))) {
    const reply = await deliver(read(key));
    if (reply.saved) write(key, null);
    if (reply.status >= 400 && reply.status < 500) refused.add(key);
    if (!reply.status) return;
  }
}
