// The window on the maze: its zoom, its scrolling, and what is pointed at in it.

import { fill, h, svg } from "/static/tablekit.js";
import { hedges, isWalled, symbols, textures } from "./grounds.js";
import { figures, landingFrames, landingTags, trail, tripwire, walkOn } from "./herd.js";
import { patch } from "./patch.js";

/** @import { View } from "./view.js" */

// Sizes of a cell on the screen, in pixels.
const LEGIBLE = 11;
const CLOSE = 40;
const LARGEST = 110;
const SMALLEST_PONY = 28;
const NAMED_PONY = 42;
const LARGE_PONY = 75;

const BLOCK = 16; // Only the blocks of cells in sight are drawn, so a huge maze costs no more.

const layers = Array.from({ length: 7 }, () => svg("g", {}));
const [ground, wires, way, things, frames, herd, tags] = layers;
// Hedges and symbols are slow to paint, so the ponies walk on a sheet of their own.
const sheets = [
  svg("svg", {}, textures(), ground),
  svg("svg", {}, wires, way, things),
  svg("svg", {}, frames, herd, tags),
];
const map = h("div", { class: "map", "aria-hidden": true }, sheets);

export const garden = h("div", { class: "garden", role: "img", tabindex: 0 }, map);

/** @type {HTMLElement | undefined} */
let zoomButton;
/** @type {View | undefined} */
let view;
/** The player's choice of zoom, once made. @type {boolean | undefined} */
let close;
/** @type {string | null} */
let pointed = null;
let size = 0;
/** Cells of room around the maze. */
let margin = 0;
let drawn = { hedges: "", symbols: "" };

const extent = () => ({ rows: view?.cells.length ?? 1, cols: view?.cells[0]?.length ?? 1 });

function sizeToFit() {
  const { rows, cols } = extent();
  const across = (garden.offsetWidth - 2) / (cols + 2 * margin);
  return Math.min(across, (garden.offsetHeight - 2) / (rows + 2 * margin), LARGEST);
}

const isClose = () => close ?? sizeToFit() < LEGIBLE;

/** Let a button switch between the whole maze and a close look. @param {HTMLElement} button */
export function zoomBy(button) {
  zoomButton = button;
  button.onclick = () => {
    close = !isClose();
    layOut();
    lookAt(pointed ?? anyMover());
  };
  return button;
}

const anyMover = () =>
  Object.entries(view?.ponies ?? {}).find(([, pony]) => !pony.arrived)?.[0] ?? "TS";

/** @param {View} next */
export function showGarden(next) {
  const before = view;
  view = next;
  const { rows, cols } = extent();
  garden.ariaLabel = `The maze, ${cols} by ${rows} cells. Each pony's buttons tell what is ahead.`;
  drawn.symbols = "";
  // Seen from afar, a pony at the edge stands out over several cells.
  margin = Math.max(isWalled(next.cells) ? 0.3 : 1.3, rows / 15 - 1);
  layOut(before);
  const moved = Object.keys(next.ponies).find(
    (code) => next.ponies[code].steps_left !== before?.ponies[code].steps_left,
  );
  if (moved) lookAt(before ? moved : anyMover());
}

/** @param {View} [before] */
function layOut(before) {
  if (!view || !garden.offsetHeight) return;
  const { rows, cols } = extent();
  size = isClose() ? Math.max(CLOSE, sizeToFit() * 1.5) : sizeToFit();
  const [width, height] = [cols + 2 * margin, rows + 2 * margin];
  const box = [-margin, -margin, width, height].map((cells) => cells * 100);
  for (const sheet of sheets) {
    if (sheet.getAttribute("viewBox") !== `${box}`) sheet.setAttribute("viewBox", `${box}`);
  }
  Object.assign(map.style, { width: `${width * size}px`, height: `${height * size}px` });
  map.classList.toggle("distant", size < LEGIBLE / 2);
  zoomButton?.setAttribute("aria-pressed", `${isClose()}`);
  // A pony is larger than her cell, and the more so the smaller the cell.
  const scale = Math.max(SMALLEST_PONY / size, Math.min(1.3, LARGE_PONY / size), 0.95);
  map.style.setProperty("--scale", `${scale}`);
  map.classList.toggle("named", size * scale >= NAMED_PONY);
  drawGrounds();
  patch(frames, landingFrames(view));
  patch(tags, landingTags(view, scale));
  patch(herd, figures(view, scale));
  if (before) walkOn(herd, view, before, scale);
  showPath(pointed);
}

function drawGrounds() {
  if (!view) return;
  const { rows, cols } = extent();
  /** @type {(pixels: number, more: number) => number} */
  const edge = (pixels, more) => Math.max(0, Math.round(pixels / size / BLOCK) + more) * BLOCK;
  const area = {
    top: edge(garden.scrollTop, -1),
    left: edge(garden.scrollLeft, -1),
    bottom: Math.min(rows, edge(garden.scrollTop + garden.clientHeight, 1)),
    right: Math.min(cols, edge(garden.scrollLeft + garden.clientWidth, 1)),
  };
  const key = JSON.stringify(area);
  const distant = map.classList.contains("distant");
  if (drawn.hedges !== key) fill(ground, hedges(view.cells, area));
  if (drawn.symbols !== key + distant) patch(things, symbols(view, area, distant));
  drawn = { hedges: key, symbols: key + distant };
}

/** Draw one pony's path and dim the others, or, for null, nopony's. @param {string | null} code */
export function showPath(code) {
  pointed = code;
  const pony = code ? view?.ponies[code] : undefined;
  fill(way, code && pony ? trail(code, pony) : null);
  for (const part of map.querySelectorAll("[data-pony]")) {
    part.classList.toggle("dim", Boolean(code) && part.getAttribute("data-pony") !== code);
  }
  const landing = `${pony?.preview?.row},${pony?.preview?.col}`;
  showLink(pony && view?.traps.find(({ cells }) => cells.some((at) => `${at}` === landing))?.link);
}

/** Whom a click or a pointer is on. A pony comes before any landing that overlaps her.
 * @param {MouseEvent} event */
export function ponyUnder({ clientX, clientY }) {
  const parts = document.elementsFromPoint(clientX, clientY).filter((part) => map.contains(part));
  for (const selector of [".figure :not(.halo)", ".figure *", ".landing *"]) {
    const part = parts.find((each) => each.matches(selector));
    if (part) return part.closest("[data-pony]")?.getAttribute("data-pony") ?? null;
  }
  return null;
}

/** @param {number | undefined} link */
function showLink(link) {
  const traps = view?.traps.find((set) => set.link === link && !set.activated);
  fill(wires, traps ? tripwire(traps.cells) : null);
}

/** Scroll a pony and her landing into sight. @param {string} code */
export function lookAt(code) {
  const pony = view?.ponies[code];
  if (!pony) return;
  const far = pony.preview ?? pony;
  /** @type {(from: number, to: number, room: number) => number} */
  const start = (from, to, room) => {
    const middle = Math.abs(to - from) + 2 < room / size ? (from + to) / 2 : to;
    return (middle + 0.5 + margin) * size - room / 2;
  };
  garden.scrollTo(
    start(pony.col, far.col, garden.clientWidth),
    start(pony.row, far.row, garden.clientHeight),
  );
}

things.addEventListener("pointerover", ({ target }) => {
  const trap = /** @type {Element} */ (target).closest("[data-link]");
  showLink(Number(trap?.getAttribute("data-link")));
});
things.addEventListener("pointerleave", (event) => {
  if (event.pointerType === "mouse") showPath(pointed);
});
garden.addEventListener("scroll", drawGrounds);
// By its outer size, which a scroll bar that comes or goes does not change.
new ResizeObserver(() => layOut()).observe(garden, { box: "border-box" });
