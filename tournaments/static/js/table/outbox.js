// An outbox holds a table's games as the laptop last described them, and every tap since. It is sent
// whole until the laptop has it. Players are numbers in it, apart from a label for the host.
//
// The open outbox is the one that the screen is drawn from. Any other is sealed: it is only delivered.
import { clubKey, keysLike, randomKey, read, write } from "./storage.js";

const openKey = (table) => clubKey(`taps-${table}`);

export const openOutbox = (table) => read(openKey(table));
export const emptyOutbox = (table) => write(openKey(table), null);
export const changeOutbox = (table, changes) => write(openKey(table), { ...openOutbox(table), ...changes });

export function addTaps({ table, night, games }, taps) {
  const earlier = openOutbox(table);
  const outbox = earlier ?? { id: randomKey(), night, table, games, taps: [] };
  write(openKey(table), { ...outbox, taps: [...outbox.taps, ...taps], waited: Boolean(earlier), at: Date.now() });
}

// The entries among some taps that no later tap has undone.
export function standing(taps) {
  const entries = [];
  for (const tap of taps) {
    if (tap.do === "undo") entries.pop();
    if (tap.do === "record") entries.push(tap);
  }
  return entries;
}

export const unlabeled = (outbox) => ({ ...outbox, taps: outbox.taps.map(({ label, ...tap }) => tap) });

function seal(key, outbox) {
  write(clubKey(`sealed-${outbox.id}`), { ...unlabeled(outbox), waited: true });
  write(key, null);
}

export const sealedKeys = () => keysLike(clubKey("sealed-"));

// Drops the names of every table that `which` picks. Their taps are kept until they are delivered.
export function forget(which = () => true) {
  const picked = (kind) => keysLike(clubKey(kind)).filter((key) => which(Number(key.split("-").pop())));
  picked("taps-").forEach((key) => seal(key, read(key)));
  picked("screen-").forEach((key) => write(key, null));
}

// The first release kept a list for each table. It names each game by its key and its last known line.
export function sealReleasedQueues() {
  const encoded = (item) => String(new URLSearchParams(item.fields));
  for (const key of keysLike(clubKey("outbox-"))) {
    const items = read(key);
    const taps = items.flatMap((item) => [
      { key: item.key, do: item.undoes ? "undo" : "record", game: item.game, after: item.after, fields: encoded(item), said: item.label },
      ...(item.undoKey ? [{ key: item.undoKey, do: "undo", game: item.game, fields: "" }] : []),
    ]);
    if (taps.length) seal(key, { id: taps[0].key, night: "", table: Number(key.split("-").pop()), games: [], taps });
  }
}
