// On the pages of a device that is no longer connected: it forgets the names, delivers what it still
// may, and says what is left.
import { deliverSealed } from "./laptop.js";
import { $ } from "./markup.js";
import { forget, sealedKeys, sealReleasedQueues, standing } from "./outbox.js";
import { read, updateTablet } from "./storage.js";
import { count } from "./words.js";

const notice = $("#stranded");

async function deliver() {
  if (notice.dataset.ticket) await deliverSealed();
  const outboxes = sealedKeys().map(read);
  const rounds = standing(outboxes.flatMap((outbox) => outbox.taps)).length;
  $("b", notice).textContent = `This device still has ${rounds ? count(rounds, "round") : "a change"} waiting.`;
  notice.hidden = !outboxes.length;
  if (outboxes.length) setTimeout(deliver, timers.poll);
}

updateTablet({ club: notice.dataset.club, table: null, ticket: notice.dataset.ticket });
sealReleasedQueues();
forget();
deliver();
