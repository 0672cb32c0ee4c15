// Sending commands, so that each acts once and on the game that the player saw.

/** @import { Reply } from "./tablekit.js" */

import { listen, receive, revision, steps } from "./connection.js";
import { dialog, notify } from "./dialogs.js";
import { h, prose } from "./dom.js";
import { request, tableId } from "./transport.js";

const DOUBLE_TAP = 300;
const PATIENCE = 30_000;

/** @type {Set<string>} */
const inFlight = new Set();
/** The last press of a finger or the mouse, and what was on the screen then. */
let press = { revision: 0, time: 0, x: 0, y: 0, touch: false, clicking: false, sent: false };
let before = press;

addEventListener("pointerdown", notePress, true);
addEventListener("click", noteClick, true);
// A held Enter presses a button again and again, and would play turns that nobody has seen.
addEventListener("keydown", (event) => {
  const held = event.repeat && event.key === "Enter";
  if (held && !(/** @type {Element} */ (event.target).closest?.("textarea, .stepper button"))) {
    event.preventDefault();
  }
});

/** How the game's page words the commands in a line of the log, or of the news. */
export const wording = { reword: (/** @type {string} */ line) => line };

/** @param {PointerEvent} event */
function notePress({ timeStamp: time, clientX: x, clientY: y, pointerType }) {
  before = press;
  press = { revision, time, x, y, touch: pointerType === "touch", clicking: false, sent: false };
}

/**
 * The server can answer between the two halves of a double tap, and the second would then carry
 * a revision that nobody has looked at. So it is dropped, whatever now lies under the finger.
 * @param {MouseEvent} event
 */
function noteClick(event) {
  if (!event.detail) return; // It was a key.
  const near = Math.hypot(press.x - before.x, press.y - before.y) < 30;
  const soon = press.time - before.time < DOUBLE_TAP;
  if (before.sent && near && soon && (press.touch || event.detail > 1)) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  const clicked = press;
  clicked.clicking = true;
  setTimeout(() => {
    clicked.clicking = false;
  });
}

/**
 * Play a command. A refusal is shown, and so is the answer to a command that only looks,
 * unless `quiet`.
 * @param {string} command
 * @returns {Promise<Reply | null>} Null if it was not played.
 */
export async function send(command, { quiet = false } = {}) {
  const body = JSON.stringify({ command, revision: press.clicking ? press.revision : revision });
  press.sent ||= press.clicking;
  if (inFlight.has(body)) return null;
  inFlight.add(body);
  document.body.toggleAttribute("data-sending", true);
  try {
    const reply = await post(body);
    notify(reply.ok ? "" : reply.error);
    if (!reply.ok) return null;
    if (reply.revision > JSON.parse(body).revision) receive(reply);
    else if (!quiet) showAnswer(command, reply);
    return reply;
  } finally {
    inFlight.delete(body);
    document.body.toggleAttribute("data-sending", inFlight.size > 0);
  }
}

/** @param {string} body @returns {Promise<Reply | {ok: false, error: string}>} */
async function post(body) {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    return await request(`tables/${tableId}/commands`, JSON.parse(body), { signal });
  } catch {
    listen();
    return { ok: false, error: "The server did not answer. Look again when it is back." };
  }
}

/** @param {string} command @param {Reply & {verbs?: [string, string][]}} reply */
function showAnswer(command, { events, verbs, undo }) {
  if (verbs) {
    const rows = verbs.map(([usage, help]) => [
      h("dt", {}, h("code", {}, usage)),
      h("dd", {}, prose(help)),
    ]);
    dialog("Commands", h("dl", { class: "verbs" }, rows), { lasting: true });
    return;
  }
  const isLog = events[0]?.type === "log";
  const texts = events.flatMap((event) => event.text.split("\n"));
  const lines = (isLog ? texts.map(wording.reword) : texts).map(indented);
  if (isLog) offerUndo(lines, undo);
  const buttons = events
    .flatMap((event) => event.commands ?? [])
    .map((line) => h("button", { onclick: () => send(line) }, line));
  const offers = buttons.length > 0 && h("div", { class: "row" }, buttons);
  const text = h("div", { class: isLog ? "answer log" : "answer" }, lines);
  dialog(isLog ? "Log" : command, [text, offers], { lasting: isLog });
  if (isLog) text.parentElement?.scrollTo(0, text.scrollHeight);
}

/**
 * Give each step of the log a button that takes it back, with all that came after it.
 * @param {HTMLElement[]} lines A step's own line is not indented.
 * @param {number} last The number of the last step.
 */
function offerUndo(lines, last) {
  const heads = lines.filter((line) => !line.classList.contains("under")).reverse();
  heads.slice(0, last).forEach((head, back) => {
    const step = last - back;
    const onclick = () => {
      head.closest("dialog")?.close();
      if (steps >= step) send(`undo ${steps - step + 1}`); // Others may have played meanwhile.
    };
    const label = `Undo from here: step ${step}`;
    head.append(h("button", { class: "quiet", "aria-label": label, onclick }, "Undo from here"));
  });
}

/** A line that keeps its indent when it wraps. @param {string} line */
function indented(line) {
  const text = line.trimStart();
  const indent = line.length - text.length;
  return h("p", { class: indent > 0 && "under", style: { "margin-left": `${indent}ch` } }, text);
}
