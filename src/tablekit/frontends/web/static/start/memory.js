// What this browser remembers of the start page: the last choices, and all that was typed.

const PREFIX = "tablekit/";

/** @param {string} key @returns {any} Undefined if there is nothing that can be read. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {string} key @param {unknown} value Undefined forgets it. @returns Whether it is kept. */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false; // The browser's room is used up, or it keeps nothing.
  }
}

/** What follows `start` in each key that begins with it. @param {string} start */
export function keysUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length)).sort();
  } catch {
    return [];
  }
}
