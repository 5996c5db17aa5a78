// What a tablet keeps in its browser. It is always read afresh, since another tab may share it.
const unstored = new Map(); // what a full or private browser wouldn't take
const parsed = new Map(); // each key's text and value when it was last read

// What it returns must not be changed.
export function read(key) {
  try {
    const text = unstored.get(key) ?? localStorage.getItem(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(text) });
    return parsed.get(key).value;
  } catch (storageIsOff) {
    return null;
  }
}

export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unstored.delete(key);
  } catch (storageIsOff) {
    unstored.set(key, JSON.stringify(value));
  }
}

export function keysLike(prefix) {
  const keys = new Set(unstored.keys());
  try {
    Object.keys(localStorage).forEach((key) => keys.add(key));
  } catch (storageIsOff) {
    // Then `unstored` has them all.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && read(key));
}

// Which club and table this device last showed, and the ticket that lets it deliver. No names.
const TABLET = "cardnight-tablet";
export const tablet = () => read(TABLET) ?? {};
export const updateTablet = (changes) => write(TABLET, { ...tablet(), ...changes });
export const clubKey = (name) => `cardnight-${tablet().club}-${name}`;

export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
