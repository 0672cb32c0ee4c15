// The notices that only the site has: loading, trouble with storage, a newer build, its limits.

import { fill, h, prose } from "../dom.js";
import { APP } from "./places.js";

const KEPT = "Games and decks are kept in this browser.";
const AT_RISK =
  "Games and decks are kept in this browser, which may clear them. To keep them safe, add this " +
  "page to your home screen, or download them.";
const ONE_DEVICE = "One device plays here. For several, run `tablekit web --lan` on a computer.";

const loading = h("div", { class: "site-loading", role: "status" });
const trouble = h("p", { class: "danger", role: "alert" });
const offer = h("p", { role: "status" });
const keeping = h("p", {}, KEPT);
const head = h("section", { class: "site-head", "aria-label": "Notices" }, trouble, offer);
const licences = h(
  "a",
  { class: "button quiet", href: `${APP}licences.txt`, target: "_blank" },
  "Licences",
);
const foot = h(
  "footer",
  { class: "site-foot muted" },
  keeping,
  h("p", {}, prose(ONE_DEVICE)),
  licences,
);

/** Put the notices on the start page, or take them off as it becomes a table. */
export function showNotices(/** @type {boolean} */ shown) {
  if (shown) document.body.prepend(head);
  if (shown) document.body.append(foot);
  else for (const each of [head, foot]) each.remove();
}

/** @param {number} share Of the download, from 0 to 1. */
export function showLoading(share) {
  const bar = h("progress", { "aria-label": "Loading", value: share < 1 && share });
  fill(loading, bar, h("span", {}, share < 1 ? "Loading the games…" : "Starting…"));
  if (!loading.isConnected) document.body.append(loading);
}

export function hideLoading() {
  loading.remove();
}

/** @param {string | null} text */
export function showTrouble(text) {
  if (trouble.textContent !== (text ?? "")) fill(trouble, text);
}

/** @param {() => void} take */
export function showOffer(take) {
  fill(
    offer,
    "A newer version is ready. Your games open in it.",
    h("button", { onclick: take }, "Update"),
  );
}

/** @param {boolean} lasting Whether the browser has promised not to clear the storage. */
export function showKeeping(lasting) {
  fill(keeping, lasting ? KEPT : AT_RISK);
}
