// All that a game's page may import.

import { wording } from "./answers.js";
import { drawBar } from "./bar.js";
import { noteChange } from "./commands.js";
import { connect, seats } from "./connection.js";
import { closePassing, notify } from "./dialogs.js";
import { demand } from "./services.js";
import { go, tableId, tablePage } from "./transport.js";
import { stayAwake } from "./wake.js";

export { send } from "./commands.js";
export { dialog, notify } from "./dialogs.js";
export { fill, h, prose, stepper, svg } from "./dom.js";
export { copyable } from "./invite.js";
export { ask } from "./services.js";
export { startLink } from "./start/link.js";
export { startPage } from "./transport.js";

/** @typedef {{type: string, text: string, commands?: string[], because?: string[]}} GameEvent */

/**
 * The reply of `--json`, and where the table stands.
 * @template [View=any]
 * @typedef {object} Reply
 * @property {true} ok
 * @property {string} phase
 * @property {GameEvent[]} events
 * @property {View} view
 * @property {{winner: string, reason: string} | null} outcome
 * @property {number} revision
 * @property {string | null} seed_text The view's seed, of which a number here might lose digits.
 * @property {number} undo How many steps can be taken back.
 * @property {number} redo
 * @property {string | null} unsaved Why the last step is not on the disk.
 * @property {string | null} mended What the last step found amiss with the save, and put right.
 * @property {string | null} role What this page's link is for, or null for one of the group.
 * @property {string | null} [seat] In a game with seats, whose view this is. Null is a watcher's.
 * @property {string | null} [to_move]
 * @property {string} [by] The id of the command that made the last change.
 */

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Connect to the game: `draw` is called now, and at each change from any device.
 * @param {(reply: any) => void} draw
 * @param {object} [options]
 * @param {(line: string) => string} [options.reword] It is given each line of the log.
 * @param {Record<string, () => unknown>} [options.menu] More buttons for the menu, by their labels.
 */
export function join(draw, { reword = wording.reword, menu = {} } = {}) {
  wording.reword = reword;
  const bar = drawBar(menu);
  connect((reply) => {
    const change = noteChange(reply);
    if (!seats?.covers(reply, () => paint(reply, change))) paint(reply, change);
    document.body.dataset.revision = String(reply.revision);
  }, bar.showLost);
  stayAwake();

  /** @param {Reply} reply @param {"own" | "other" | null} change */
  function paint(reply, change) {
    if (change) closePassing(reply, change === "own");
    const typed = change === "own" ? [] : halfTyped();
    bar.show(reply);
    draw(reply);
    for (const [key, value] of typed) {
      const input = main.querySelector(`input[data-key="${CSS.escape(key)}"]`);
      if (input instanceof HTMLInputElement) input.value = value;
    }
  }
}

/** The key and the text of each field that the player has typed in. */
function halfTyped() {
  return [...main.querySelectorAll("input")]
    .filter((input) => input.dataset.key && input.value !== input.defaultValue)
    .map((input) => [input.dataset.key ?? "", input.value]);
}

/** Leave for a new game like this one. Other devices that do the same meet there. */
export function playAgain() {
  demand(`tables/${tableId}/again`, {}).then(
    ({ id }) => go(tablePage(id, document.body.dataset.game ?? "")),
    (error) => notify(error.message),
  );
}

/** Whether the page may load this image from another site. @param {string | null} [url] */
export function mayLoad(url) {
  const origins = document.body.dataset.imageOrigins?.split(" ") ?? [];
  // As in a content policy, `https://*.example.org` is any host under that name.
  const [, scheme, host = ""] = /^(\w+:\/\/)([\w.:[\]-]+)\//.exec(url ?? "") ?? [];
  return origins.some((origin) =>
    origin.startsWith(`${scheme}*.`)
      ? host.endsWith(origin.slice(`${scheme}*`.length))
      : origin && url?.startsWith(`${origin}/`),
  );
}
