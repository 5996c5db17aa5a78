// From a form that the host has sent to the taps that go in the outbox.
import { entryFrom, gameToUndo, gameWithout, knowsRules, last, nextGame, playsStraightOn, stateOf, tableAfter, whatIsNext } from "./games.js";
import { SLUG, take } from "./pass-the-trash.js";
import { randomKey } from "./storage.js";

export function tapOf(action, game, fields = new URLSearchParams(), more = {}) {
  const own = [...fields].filter(([name, value]) => value && !["csrfmiddlewaretoken", "game", "key", "after"].includes(name));
  return { key: randomKey(), do: action, game: game?.key ?? "", fields: String(new URLSearchParams(own)), ...more };
}

// `action` ends the form's address. Returns nothing for a form that only the laptop can act on, and
// throws a Refusal for one that the rules don't allow.
export function tapsFor(data, outbox, action, fields) {
  const table = tableAfter(data, outbox);
  const game = last(table.games);
  if (!knowsRules(table)) return action === "record" && game ? [tapOf(action, game, fields)] : [];
  if (action === "undo" && gameToUndo(table)?.slug === SLUG) return [tapOf(action, gameToUndo(table), fields)];
  if (action === "start" && whatIsNext(table).slug === SLUG) return [start(table, fields)];
  if (action === "not-playing") return [tapOf(action, game, fields, { setup: gameWithout(game, fields.get("slot")) })];
  if (action !== "record") return [];

  take(stateOf(table, game), entryFrom(fields, table, game));
  const tap = tapOf(action, game, fields);
  if (fields.get("kind") !== "winner") return [tap];
  const after = tableAfter(data, { games: outbox?.games, taps: [...(outbox?.taps ?? []), tap] });
  return playsStraightOn(after) ? [tap, start(after, new URLSearchParams())] : [tap];
}

function start(table, fields) {
  return tapOf("start", last(table.games), fields, { setup: nextGame(table, fields) });
}
