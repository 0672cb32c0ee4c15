// The same maze again: for oneself, or as a link for a friend.

import { copyable, dialog, h, playAgain, startLink } from "/static/tablekit.js";

/** @import { View } from "./view.js" */

/** The start page, with this maze chosen. @param {View} view @param {string | null} [seed] */
function link({ builtin, maze, map, own_dice }, seed) {
  const chosen = builtin ? { maze: builtin } : { maze: "own", map: { name: maze, text: map } };
  return startLink("discord", { ...chosen, dice: own_dice ? "own" : "thrown" }, seed);
}

/** @param {View} view */
export const anotherGame = (view) => [
  h("a", { class: "button", key: "new", href: link(view) }, "New game"),
  h("button", { class: "primary", key: "again", onclick: playAgain }, "Play again"),
];

/** @param {{view: View, seed_text: string | null}} reply */
export function showLink({ view, seed_text: seed }) {
  const about = view.own_dice
    ? "This link holds the maze."
    : `This link holds the maze and seed ${seed}: the same moves then meet the same dice.`;
  const address = link(view, view.own_dice ? null : seed);
  dialog("Share this maze", [h("p", {}, about), copyable(address)], { lasting: true });
}
