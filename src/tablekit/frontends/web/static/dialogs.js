// What is laid over the table: one dialog at a time, and a passing notice.

/** @import { Child } from "./dom.js" */
/** @import { Reply } from "./tablekit.js" */

import { fill, h, prose } from "./dom.js";

const toast = h("div", { class: "toast", role: "alert" });
// A screen reader announces an alert best if it was there before its text.
if (document.body.dataset.game) document.body.append(toast);
let timer = 0;
/** @type {{sheet: HTMLDialogElement, lasting: boolean, follow?: (reply: Reply) => boolean} | undefined} */
let shown;

/**
 * Open a dialog. What it offers belongs to the game as it is now, so it closes when the game
 * changes, unless it is `lasting`. At another device's change it stays if `follow` says that it
 * still applies; that may also bring it up to date.
 * @param {string} title
 * @param {Child} children
 * @param {{lasting?: boolean, follow?: (reply: Reply) => boolean}} [options]
 */
export function dialog(title, children, { lasting = false, follow } = {}) {
  shown?.sheet.close();
  const onclick = () => sheet.close();
  const close = h("button", { class: "quiet", "aria-label": "Close", onclick }, "✕");
  const sheet = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "sheet-head" }, h("h2", {}, title), close),
    h("div", { class: "sheet-body", tabindex: 0 }, children),
  );
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  sheet.addEventListener("close", () => {
    if (sheet.contains(toast)) document.body.append(toast);
    sheet.remove();
  });
  document.body.append(sheet);
  sheet.append(toast); // All that is outside a dialog lies behind it.
  sheet.showModal();
  shown = { sheet, lasting, follow };
  return sheet;
}

/** @param {Reply} reply @param {boolean} own Whether this page made the change. */
export function closePassing(reply, own) {
  if (!shown?.sheet.open) return;
  const applies = (shown.lasting || !own) && shown.follow?.(reply);
  if (!applies && !shown.lasting) shown.sheet.close();
}

/** Show a sentence for long enough to read it. @param {string} text */
export function notify(text) {
  clearTimeout(timer);
  if (!toast.isConnected) document.body.append(toast);
  fill(toast, text && h("p", {}, prose(text)));
  timer = setTimeout(() => fill(toast), 4000 + 60 * text.length);
}
