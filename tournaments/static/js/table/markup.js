// Writing HTML in which every value stays text, and bringing a screen up to date with it.
export const $ = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

class Markup extends String {}

function written(value) {
  if (value instanceof Markup) return value;
  if (Array.isArray(value)) return value.map(written).join(" ");
  return value || value === 0 ? String(value).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`) : "";
}

export const html = (parts, ...values) => new Markup(parts.reduce((text, part, at) => text + written(values[at - 1]) + part));
export const repeated = (markup, times) => new Markup(markup.repeat(times));

// Without their indentation, the laptop's screen and the tablet's differ only where the game does.
export function parsed(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup.replace(/[ \n]{2,}|\n/g, " ") }).content;
}

export const element = (markup) => parsed(markup).firstElementChild;

const same = (a, b, name) => a.getAttribute(name) === b.getAttribute(name);

function alike(a, b) {
  if (a.nodeName !== b.nodeName) return false;
  if (!a.tagName) return true;
  return a.id === b.id && a.classList[0] === b.classList[0] && same(a, b, "name") && (a.type === "hidden" || same(a, b, "value"));
}

// Elements that are in both stay where they are, so that a tick, the focus and a touch that is
// halfway done all outlast the change. One that matches `untouched` is left just as it is.
export function patch(old, fresh, untouched) {
  if (old.isEqualNode(fresh)) return;
  if (!old.tagName) return void (old.data = fresh.data);
  if (untouched && old.matches(untouched)) return;
  old.getAttributeNames().forEach((name) => fresh.hasAttribute(name) || old.removeAttribute(name));
  fresh.getAttributeNames().forEach((name) => same(old, fresh, name) || old.setAttribute(name, fresh.getAttribute(name)));
  const left = Array.from(old.childNodes);
  for (const node of Array.from(fresh.childNodes)) {
    const at = (node.tagName ? left : left.slice(0, 1)).findIndex((each) => alike(each, node));
    left.splice(0, Math.max(at, 0)).forEach((each) => each.remove());
    if (at < 0) old.insertBefore(node, left[0] ?? null);
    else patch(left.shift(), node, untouched);
  }
  left.forEach((each) => each.remove());
}
