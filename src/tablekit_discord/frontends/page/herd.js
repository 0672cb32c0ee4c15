// The ponies in the garden: where they stand, where the die would put them, and their walks.

import { svg } from "/static/tablekit.js";
import { piece } from "./art.js";
import { firstName } from "./words.js";

/** @import { Cell, Pony, Preview, View } from "./view.js" */

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const LONGEST_WALK = 40;

/** @param {Cell} cell */
const centre = ([row, col]) => `${col * 100 + 50} ${row * 100 + 50}`;
/** @type {(cells: Cell[], classes: string) => Element} */
const line = (cells, classes) =>
  svg("path", { class: classes, d: `M${cells.map(centre).join("L")}` });
/** @type {(row: number, col: number, scale: number) => string} */
const place = (row, col, scale) =>
  `translate(${col * 100 + 50}px, ${row * 100 + 50}px) scale(${scale})`;

/** Places for things that may share a cell: up to three abreast, `gap` cells apart.
 * @template {{row: number, col: number}} T @param {T} one @param {T[]} all @param {number} gap */
function spread(one, all, gap, rowGap = gap) {
  const crowd = all.filter(({ row, col }) => row === one.row && col === one.col);
  const abreast = crowd.length === 4 ? 2 : Math.min(crowd.length, 3);
  const index = crowd.indexOf(one);
  return {
    row: one.row + (Math.floor(index / abreast) - (crowd.length > 3 ? 0.5 : 0)) * rowGap,
    col: one.col + ((index % abreast) - (abreast - 1) / 2) * gap,
    crowded: crowd.length > 1,
  };
}

/** @param {string} name */
function nameTag(name) {
  const width = 20 + name.length * 13;
  return svg(
    "g",
    { class: "name-tag" },
    svg("rect", { class: "tag", x: -width / 2, y: 16, width, height: 30, rx: 15 }),
    svg("text", { y: 31 }, name),
  );
}

/** A figure for each pony. @param {View} view @param {number} scale */
export function figures(view, scale) {
  const herd = Object.values(view.ponies);
  const backToFront = Object.entries(view.ponies).sort(([, a], [, b]) => a.row - b.row);
  return backToFront.map(([code, pony]) => {
    // Arrivals sit small at the foot of the goal, and leave the last steps to it in sight.
    const size = pony.arrived ? scale * 0.6 : scale;
    const { row, col, crowded } = spread(pony, herd, size * 0.54);
    const shrunk = crowded && !pony.arrived ? size * 0.75 : size;
    const transform = place(pony.arrived ? row + 0.45 : row, col, shrunk);
    return svg(
      "g",
      { class: `figure ${code}`, key: code, "data-pony": code, style: { transform } },
      svg("ellipse", { class: "halo", cy: -18, rx: 52, ry: 58 }),
      svg("g", { class: pony.discorded ? "discorded" : null }, piece(code, -50, -70)),
      !crowded && !pony.arrived && nameTag(firstName(code)),
    );
  });
}

/** Let each figure that has gone forwards since `before` walk to her place.
 * @param {Element} herd @param {View} view @param {View} before @param {number} scale */
export function walkOn(herd, view, before, scale) {
  for (const [code, was] of Object.entries(before.ponies)) {
    const steps = was.steps_left - view.ponies[code].steps_left;
    const figure = /** @type {SVGElement} */ (herd.querySelector(`.${code}`));
    if (steps < 0) for (const undone of figure.getAnimations()) undone.cancel();
    if (steps <= 0 || steps > LONGEST_WALK || STILL.matches) continue;
    const way = walk(was, steps - 1).map(([row, col]) => place(row, col, scale));
    const timing = { duration: Math.min(200 + steps * 80, 900), easing: "ease-in-out" };
    figure.animate({ transform: [...way, figure.style.transform] }, timing);
  }
}

/** Her own cell, and the next `steps`. @param {Pony} pony @returns {Cell[]} */
const walk = (pony, steps = pony.steps_left) => [
  [pony.row, pony.col],
  ...pony.path.slice(0, steps),
];

/** A frame on the cell where each pony would land, so that no pointing is needed to see it.
 * @param {View} view */
export const landingFrames = (view) =>
  landings(view, ({ row, col }) =>
    ["casing", "frame"].map((part) =>
      svg("rect", { class: part, x: col * 100, y: row * 100, width: 100, height: 100, rx: 26 }),
    ),
  );

/** Whose each frame is, by a small portrait. These lie above the ponies, which may stand in a frame.
 * @param {View} view @param {number} scale */
export function landingTags(view, scale) {
  const all = Object.values(view.ponies).flatMap((pony) => pony.preview ?? []);
  return landings(view, (preview, code) => {
    const { row, col } = spread(preview, all, scale * 0.5);
    const transform = place(row - 0.5 - scale * 0.14, col, scale * 0.42);
    const disc = svg("circle", { class: "tag", r: 62 });
    return [svg("g", { style: { transform } }, disc, piece(code, -50, -50))];
  });
}

/** @type {(view: View, draw: (preview: Preview, code: string) => Element[]) => Element[]} */
const landings = (view, draw) =>
  Object.entries(view.ponies).flatMap(([code, { preview }]) => {
    const classes = `landing ${code} ${preview?.warning ? "loses" : ""}`;
    return preview
      ? svg("g", { class: classes, key: code, "data-pony": code }, draw(preview, code))
      : [];
  });

/** Her whole way to the goal, with this die's part of it in bold.
 * @param {string} code @param {Pony} pony */
export function trail(code, pony) {
  const stride = walk(pony, pony.preview?.steps ?? 0);
  return svg(
    "g",
    { class: `trail ${code}` },
    line(walk(pony), "band"),
    line(walk(pony), "casing ahead"),
    line(walk(pony), "ahead"),
    line(stride, "casing"),
    line(stride, "stride"),
  );
}

/** Rings on linked traps, and a tripwire between them. @param {Cell[]} cells */
export const tripwire = (cells) => [
  line(cells, "tripwire"),
  svg("path", { class: "linked", d: cells.map((cell) => `M${centre(cell)}h0`).join("") }),
];
