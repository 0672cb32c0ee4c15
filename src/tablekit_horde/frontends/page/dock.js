// The bottom of the table: what has just happened, and the one large button.

import { h, playAgain, prose, send, startPage } from "/static/tablekit.js";
import { openList } from "./controls.js";

/** @import { View } from "./view.js" */

/** Events that are no news: the page shows them elsewhere, or the player has just tapped them. */
const SHOWN = new Set(["answered", "asked", "attacked", "game_over", "instruction", "reminder"]);

/**
 * @param {View} view
 * @param {{type: string, text: string}[]} events
 */
export function dock(view, events) {
  const told = events.filter(({ type }) => !SHOWN.has(type)).map(({ text }) => text);
  const onclick = () => openList("What just happened", told);
  return h(
    "div",
    { class: "dock" },
    told.length > 0 &&
      h(
        "button",
        { class: "events quiet", key: "events", onclick },
        h("span", {}, prose(told.join(" \u2002"))),
      ),
    view.next
      ? h("button", { class: "primary next", key: "next", onclick: () => send("next") }, view.next)
      : [
          h("a", { class: "button", href: startPage }, "New game"),
          h("button", { class: "primary next", key: "again", onclick: playAgain }, "Play again"),
        ],
  );
}
