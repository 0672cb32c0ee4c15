// The die, the purse and the countdowns.

import { h, svg } from "/static/tablekit.js";
import { icon } from "./art.js";

/** @import { View } from "./view.js" */

/** Each face's pips, as places from 0 to 8 in a square of nine. */
const FACES = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number | null} die @param {number} [thrownIn] the turn, if it is to tumble */
export function dieFace(die, thrownIn) {
  const pips = FACES[(die ?? 0) - 1];
  const digits = `${die ?? "?"}`;
  const marks = pips
    ? [...pips]
        .map(Number)
        .map((at) => svg("circle", { cx: 27 + (at % 3) * 23, cy: 25 + ((at / 3) | 0) * 23, r: 9 }))
    : svg("text", { x: 50, y: 50, "font-size": Math.min(66, 125 / digits.length) }, digits);
  return svg(
    "svg",
    {
      class: `icon die ${thrownIn ? "tumbling" : ""}`,
      key: thrownIn && `turn ${thrownIn}`,
      viewBox: "0 0 100 100",
      "aria-hidden": true,
    },
    svg("rect", { x: 4, y: 8, width: 92, height: 90, rx: 20, fill: "#bfae84" }),
    svg("rect", { x: 4, y: 2, width: 92, height: 90, rx: 20, fill: "#fffaf0" }),
    marks,
  );
}

/** @type {(art: Element, label: string, value: string, kind: string) => Element} */
const tile = (art, label, value, kind) =>
  h("li", { class: `tile ${kind}` }, art, h("small", {}, label), h("b", {}, value));

/** @param {View} view @param {boolean} thrown whether the die has only just been thrown */
export function tray(view, thrown) {
  /** @type {(art: string, label: string, turns: number | null, kind: string) => Element} */
  function countdown(art, label, turns, kind) {
    if (turns === null || view.winner) return tile(icon(art), label, "–", "ended");
    return tile(icon(art), label, turns > 1 ? `in ${turns}` : "now", turns > 1 ? "" : kind);
  }
  const { labyrinth, song, fright } = view.countdowns;
  return [
    tile(
      dieFace(view.die, thrown ? view.turn : undefined),
      `Die, 1–${view.max_speed}`,
      `${view.die ?? "–"}`,
      "throw",
    ),
    tile(icon("g1"), "Gems", `${view.gems}`, ""),
    countdown("labyrinth", "Labyrinth", labyrinth, "threat"),
    countdown("song", "Song", song, "relief"),
    countdown("FS", "Fright", fright, "threat"),
  ];
}
