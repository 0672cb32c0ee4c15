// The links by which others join a table.

import { fill, h, prose } from "./dom.js";
import { links } from "./transport.js";

const LEAD = "Invite others";
const NO_ROOM = "To let other devices join, play from a computer with `tablekit web --lan`.";

/** One link at a time, so that a camera cannot catch the wrong code. */
export function invitations({ seatsOnly = false } = {}) {
  const element = h("div", { class: "invite" });
  links().then(
    (found) => {
      const all = seatsOnly ? found.slice(1) : found; // The first is the whole group's.
      /** @param {(typeof all)[number]} [shown] */
      const show = (shown) => {
        const tabs = all.map((each) => {
          const state = { key: each.label, "aria-pressed": each === shown };
          return h("button", { ...state, onclick: () => show(each) }, each.label);
        });
        fill(
          element,
          shown && [
            h("div", { class: "row", role: "group", "aria-label": LEAD }, `${LEAD}:`, tabs),
            shown.qr && h("img", { class: "qr", src: shown.qr, alt: "The link as a QR code" }),
            copyable(shown.link),
          ],
          !shown?.qr && h("p", { class: "muted" }, prose(NO_ROOM)),
        );
      };
      show(all[0]);
    },
    () => fill(element, h("p", { class: "muted" }, "The links did not load.")),
  );
  return element;
}

/** A link, and a button that copies it. @param {string} link */
export function copyable(link) {
  const text = h("code", {}, link);
  const button = h("button", { type: "button", "aria-live": "polite" }, "Copy link");
  button.onclick = async () => {
    getSelection()?.selectAllChildren(text);
    // Over plain HTTP there is no clipboard, and only the older way is left.
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    fill(button, written || document.execCommand("copy") ? "Copied" : "Selected: copy it");
  };
  return h("div", { class: "copyable" }, text, button);
}
