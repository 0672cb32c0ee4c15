// After a game: what ended or won it, and the moves that cost most, each with a way back.

import { dialog, h, send } from "/static/tablekit.js";
import { play } from "./cards.js";
import { leadOf } from "./words.js";

/** @import { GameEvent } from "/static/tablekit.js" */

export async function showReview() {
  const answer = await send("review", { quiet: true });
  if (answer) dialog("Review", h("div", { class: "review" }, answer.events.map(point)));
}

/** @param {GameEvent} event */
function point({ text, because = [], commands = [] }) {
  /** @type {(label: string, kind: string, lines: string[]) => Element} */
  const way = (label, kind, lines) =>
    h("button", { class: kind, onclick: () => play(lines) }, label);
  return h(
    "section",
    {},
    h("h3", {}, leadOf(text)),
    reasons(because),
    commands.length > 0 &&
      h(
        "div",
        { class: "row" },
        way("Play on with the better move", "primary", commands),
        way("Go back and look", "", commands.slice(0, 1)),
      ),
  );
}

/** @param {string[]} because */
export const reasons = (because) =>
  because.length > 0 &&
  h(
    "ul",
    { class: "reasons" },
    because.map((reason) => h("li", {}, reason)),
  );
