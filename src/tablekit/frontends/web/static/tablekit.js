// All that a game's page may import.

import { drawBar } from "./bar.js";
import { wording } from "./commands.js";
import { connect } from "./connection.js";
import { closePassing } from "./dialogs.js";
import { stayAwake } from "./wake.js";

export { send } from "./commands.js";
export { dialog, notify } from "./dialogs.js";
export { fill, h, prose, stepper, svg } from "./dom.js";
export { ask } from "./services.js";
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
 * @property {number} undo How many steps can be taken back.
 * @property {number} redo
 * @property {string | null} unsaved Why the last step is not on the disk.
 */

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/**
 * Sit down at the table: `draw` is called now, and at each change from any device.
 * @param {(reply: any) => void} draw
 * @param {{reword?: (line: string) => string}} [options] `reword` is given each line of the log.
 */
export function join(draw, { reword = wording.reword } = {}) {
  wording.reword = reword;
  const bar = drawBar();
  connect((reply) => {
    closePassing();
    bar.show(reply);
    draw(reply);
    document.body.dataset.revision = String(reply.revision);
  }, bar.showLost);
  stayAwake();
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
