// The secret by which a table with seats knows this device.

/** @import { Reply } from "./tablekit.js" */

import { request, tableId } from "./transport.js";

/** Undefined in a game without seats. @type {string | undefined} */
export let key;

/**
 * The stream tells everyone what a watcher may see. This asks for what this device may.
 * @param {Reply} reply
 * @returns {Promise<Reply>}
 */
export async function ownReply(reply) {
  key ??= keyFor(reply.role);
  const own = await seatRequest({});
  if (!own.ok) throw new Error(own.error);
  return own;
}

/** @param {object} wish */
export function seatRequest(wish) {
  return request(`tables/${tableId}/seats`, { key, ...wish });
}

/** One for each kind of link, so that two tabs can be two seats. @param {string | null} role */
function keyFor(role) {
  const name = `tablekit-key-${role ?? "group"}`;
  const fresh = crypto.getRandomValues(new Uint32Array(5)).join("-");
  try {
    localStorage.setItem(name, localStorage.getItem(name) ?? fresh);
    return localStorage.getItem(name) ?? fresh;
  } catch {
    return fresh; // Storage is turned off, so the seat is held until the page is closed.
  }
}
