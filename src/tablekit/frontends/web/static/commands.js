// Sending commands, so that each acts once and on the game that the player saw.

/** @import { Reply } from "./tablekit.js" */

import { showAnswer } from "./answers.js";
import { listen, receive, revision, seats } from "./connection.js";
import { notify } from "./dialogs.js";
import { decision } from "./taps.js";
import { request, tableId } from "./transport.js";

/** How long a player needs to see another's change, and to stop a finger that is on its way. */
const GLANCE = 600;
const RETRY = 1000;
const ONLY_LOOKS = /^(log|help)\b/;
const STALE = "The game has moved on, so that was not played. Look again.";

/** @typedef {{command: string, revision: number, id: string, key?: string}} Order */

/**
 * The commands that await a reply. The stream may bring it first, or alone.
 * @type {Map<string, {order: Order, heard: (reply: Reply) => void}>}
 */
const inFlight = new Map();
let waiting = 0;
let queue = Promise.resolve();
let shownRevision = 0;
/** When another device's change was last drawn. */
let changedAt = -Infinity;
/** When the fate of a lost command was learned. Commands queued before then are dropped. */
let doubtEndedAt = -Infinity;
let glance = 0;

/**
 * Note a reply that is about to be drawn, and say whose change it brings, if any.
 * @param {Reply} reply
 */
export function noteChange(reply) {
  const before = shownRevision;
  shownRevision = reply.revision;
  if (!before || before === reply.revision) return null;
  const mine = inFlight.get(reply.by ?? "");
  mine?.heard(reply);
  if (mine) return "own";
  document.body.toggleAttribute("data-changing", true);
  queueMicrotask(startGlance); // Once it is drawn, which may take a while.
  return "other";
}

function startGlance() {
  changedAt = performance.now();
  clearTimeout(glance);
  glance = setTimeout(() => document.body.toggleAttribute("data-changing", false), GLANCE + 20);
}

/**
 * Play a command. A refusal is shown, and so is the answer to a command that only looks,
 * unless `quiet`. An `unasked` command is the page's own, and must only look: the player is told
 * nothing of it, even if it is refused.
 * @param {string} command
 * @returns {Promise<Reply | null>} Null if it was not played.
 */
export function send(command, { quiet = false, unasked = false } = {}) {
  if (!unasked) return play(command, decision(true), quiet);
  return request(`tables/${tableId}/commands`, { command, revision, key: seats?.key }).then(
    (reply) => (reply.ok ? reply : null),
    () => null,
  );
}

/**
 * As `send`, for a command that is meant for the game that the one before it leaves: a typed line,
 * or one of several undos.
 * @param {string} command
 * @returns {Promise<Reply | null>}
 */
export function sendInTurn(command) {
  const { at } = decision(false);
  busy(1);
  const turn = queue.then(() => {
    const playing = at > doubtEndedAt ? play(command, { at, revision }, false) : null;
    busy(-1);
    return playing;
  });
  queue = turn.then(
    () => {},
    () => {},
  );
  return turn;
}

/**
 * @param {string} command
 * @param {{at: number, revision: number}} decided
 * @param {boolean} quiet
 */
async function play(command, decided, quiet) {
  if (decided.at < changedAt + GLANCE && !ONLY_LOOKS.test(command)) {
    notify(STALE);
    return null;
  }
  const order = { command, revision: decided.revision, id: newId(), key: seats?.key };
  for (const { order: other } of inFlight.values()) {
    if (other.command === command && other.revision === order.revision) return null;
  }
  const reply = await deliver(order).catch(() => findOut(order));
  if (!reply?.ok) return null;
  if (reply.revision === order.revision && !quiet) showAnswer(command, reply);
  return reply;
}

/** Rejects if no reply comes. @param {Order} order @returns {Promise<Reply>} */
async function deliver(order) {
  busy(1);
  try {
    const reply = await new Promise((heard, failed) => {
      inFlight.set(order.id, { order, heard });
      request(`tables/${tableId}/commands`, order).then(heard, failed);
    });
    notify(reply.ok ? "" : reply.error);
    if (reply.ok) receive(reply);
    return reply;
  } finally {
    inFlight.delete(order.id);
    busy(-1);
  }
}

/**
 * A command is never sent twice. The table is asked what became of it, for as long as that takes.
 * @param {Order} order
 * @returns {Promise<Reply | null>}
 */
async function findOut(order) {
  const what = `\`${order.command}\``;
  notify(`The server did not answer. Finding out whether ${what} was played…`);
  listen();
  for (;;) {
    const receipt = await request(`tables/${tableId}/receipts`, order).catch(() => null);
    if (receipt) {
      doubtEndedAt = performance.now();
      if (receipt.ok) receive(receipt);
      const unsure = `Others have played since. The log shows whether ${what} was played.`;
      const sure = receipt.acted ? `${what} was played.` : `${what} was not played.`;
      notify(receipt.error ?? (receipt.acted === null ? unsure : sure));
      return receipt.acted ? receipt : null;
    }
    await new Promise((later) => setTimeout(later, RETRY));
  }
}

/** @param {number} more */
function busy(more) {
  waiting += more;
  document.body.toggleAttribute("data-sending", waiting > 0);
}

/** Not `randomUUID`, which a page over plain HTTP lacks. */
function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
