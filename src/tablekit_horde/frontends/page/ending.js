// How the game ended, and its figures.

import { h } from "/static/tablekit.js";
import { scene } from "./art.js";

/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {{winner: string, reason: string}} outcome
 */
export function ending(view, { winner, reason }) {
  const won = winner === "survivors";
  const victors = { name: winner, type_line: won ? "Warrior" : "Zombie" };
  return h(
    "section",
    { class: `ending ${won ? "won" : "lost"}`, tabindex: 0, "aria-label": "The end" },
    h(
      "div",
      { class: "art" },
      scene(victors, { count: won ? 3 : 7, creature: true, keywords: [] }),
    ),
    h("h3", {}, view.headline),
    h("p", {}, reason),
    h(
      "dl",
      {},
      view.figures.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text))),
    ),
  );
}
