// The editor's picture of a maze, and the strokes of a mouse, a finger or the keyboard on it.

import { fill, h, svg } from "/static/tablekit.js";
import { piece } from "./art.js";
import { hedges, symbols, textures } from "./grounds.js";
import { nameOf } from "./palette.js";
import { patch } from "./patch.js";
import { NAMES } from "./words.js";

/** @import { Cell } from "./view.js" */

/**
 * @typedef {object} Survey What the game makes of a map.
 * @property {{text: string, cell: Cell | null}[]} faults
 * @property {Record<string, Cell[]>} paths
 * @property {{link: number, cells: Cell[]}[]} traps
 */

/** @type {Record<string, Cell>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(cell: Cell, kind: string) => SVGElement} */
const frame = ([row, col], kind) =>
  svg("rect", { class: kind, x: col * 100, y: row * 100, width: 100, height: 100, rx: 18 });

/** @param {{paint: (cell: Cell) => void, done: () => void}} brush `done` ends a stroke. */
export function plot(brush) {
  const [ground, ways, things, herd, marks, pointer] = Array.from({ length: 6 }, () => svg("g"));
  const layers = [ground, ways, things, herd, marks, pointer];
  const picture = svg("svg", { "aria-hidden": true }, textures(), layers);
  const spoken = h("p", { class: "sr-only", "aria-live": "polite" });
  const label = "The maze. The arrow keys pick a cell, and Space paints it.";
  const element = h("div", { class: "plot", role: "application", "aria-label": label });
  element.tabIndex = 0;
  element.append(picture, spoken);

  /** @type {string[][]} */
  let cells = [[]];
  let walls = "";
  /** @type {Cell} */
  let cursor = [1, 1];
  /** The last cell of the stroke that is being made. @type {Cell | null} */
  let last = null;

  /** @type {(row: number, col: number) => Cell} */
  const within = (row, col) => [
    Math.max(0, Math.min(row, cells.length - 1)),
    Math.max(0, Math.min(col, cells[0].length - 1)),
  ];

  /** @param {PointerEvent} event */
  function cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      picture.getScreenCTM()?.inverse(),
    );
    return within(Math.floor(y / 100), Math.floor(x / 100));
  }

  /** Paint on to a cell, side by side, so that a quick stroke leaves no gap. @param {Cell} to */
  function strokeTo(to) {
    let [row, col] = last ?? to;
    if (!last) brush.paint(to);
    while (row !== to[0] || col !== to[1]) {
      if (Math.abs(to[0] - row) > Math.abs(to[1] - col)) row += Math.sign(to[0] - row);
      else col += Math.sign(to[1] - col);
      brush.paint([row, col]);
    }
    last = cursor = to;
  }

  function endStroke() {
    last = null;
    brush.done();
  }

  // Zoomed in, a finger's drag scrolls, and only its tap paints.
  /** @param {PointerEvent} event */
  const onlyTaps = (event) => event.pointerType === "touch" && element.matches(".zoomed");
  picture.onpointerdown = (event) => {
    if (event.button || onlyTaps(event)) return;
    picture.setPointerCapture(event.pointerId);
    strokeTo(cellAt(event));
  };
  picture.onpointermove = (event) => last && strokeTo(cellAt(event));
  picture.onpointerup = (event) => {
    if (onlyTaps(event)) strokeTo(cellAt(event));
    endStroke();
  };
  picture.onpointercancel = endStroke;

  element.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (step) cursor = within(cursor[0] + step[0], cursor[1] + step[1]);
    else if (event.key === " " || event.key === "Enter") {
      strokeTo(cursor);
      endStroke();
    } else return;
    event.preventDefault();
    showCursor().scrollIntoView({ block: "nearest", inline: "nearest" });
    const [row, col] = cursor;
    fill(spoken, `Row ${row + 1}, column ${col + 1}: ${nameOf(cells[row][col])}`);
  };

  function showCursor() {
    cursor = within(...cursor);
    const shown = frame(cursor, "cursor");
    fill(pointer, shown);
    return shown;
  }

  /** @param {string[][]} next @param {Survey} survey */
  function show(next, { faults, paths, traps }) {
    cells = next;
    const area = { top: 0, left: 0, bottom: cells.length, right: cells[0].length };
    picture.setAttribute("viewBox", `0 0 ${area.right * 100} ${area.bottom * 100}`);
    element.style.setProperty("--columns", `${area.right}`);
    const now = cells.map((row) => row.map((cell) => Number(cell === "||")).join("")).join();
    if (walls !== now) fill(ground, hedges(cells, area));
    walls = now;
    patch(things, symbols({ cells, traps }, area, false));
    const ponies = cells.flatMap((line, row) =>
      line.flatMap((cell, col) =>
        Object.hasOwn(NAMES, cell) ? piece(cell, col * 100, row * 100) : [],
      ),
    );
    patch(herd, ponies);
    fill(ways, Object.entries(paths).map(way));
    fill(
      marks,
      faults.map(({ cell }) => cell && frame(cell, "fault")),
    );
    showCursor();
  }

  return { element, show };
}

/** A pony's path, a little to one side, so that those that join can be told apart.
 * @param {[string, Cell[]]} path */
function way([code, cells]) {
  const aside = 25 + 10 * Object.keys(NAMES).indexOf(code);
  const d = `M${cells.map(([row, col]) => `${col * 100 + aside} ${row * 100 + aside}`).join("L")}`;
  return svg("g", { class: `way ${code}` }, svg("path", { class: "edge", d }), svg("path", { d }));
}
