// The hedges and the symbols. A cell is 100 units square.

import { svg } from "/static/tablekit.js";
import { MEANINGS, piece, pieceFor } from "./art.js";

/** @import { Cell } from "./view.js" */
/** @typedef {{top: number, left: number, bottom: number, right: number}} Area */

/** Leaves, blossom and gravel, scattered by a fixed rule so that they never jump. */
export function textures() {
  /** @type {(count: number, size: number, fill: string, shift: number) => Element[]} */
  const scatter = (count, size, fill, shift) =>
    Array.from({ length: count }, (_, index) => {
      const n = index + shift;
      const [x, y] = [8 + ((n * 214.4 + n * n * 0.7) % 284), 8 + ((n * 161.8) % 284)];
      const transform = `translate(${x} ${y}) rotate(${n * 67})`;
      return svg("ellipse", { rx: size, ry: size * 0.6, fill, transform });
    });
  /** @type {(id: string, ...parts: Element[][]) => Element} */
  const pattern = (id, ...parts) =>
    svg("pattern", { id, width: 300, height: 300, patternUnits: "userSpaceOnUse" }, ...parts);
  return svg(
    "defs",
    {},
    pattern(
      "leaves",
      scatter(70, 9, "#2f7d3a", 0),
      scatter(80, 8, "#66b952", 100),
      scatter(30, 6, "#93d46b", 200),
      scatter(4, 6, "#ffd9e8", 300),
    ),
    pattern("gravel", scatter(40, 4, "#d8c28e", 0), scatter(30, 4, "#f9f0d4", 50)),
  );
}

/** Whether a maze has a wall all round it. @param {string[][]} cells */
export const isWalled = (cells) =>
  [...cells[0], ...cells[cells.length - 1], ...cells.flatMap((row) => [row[0], row.at(-1)])].every(
    (symbol) => symbol === "||",
  );

/** The paths and hedges of an area. A maze that is open at an edge gets a hedge around it.
 * @param {string[][]} cells @param {Area} area */
export function hedges(cells, { top, left, bottom, right }) {
  const rim = isWalled(cells) ? 0 : 1;
  const [rows, cols] = [cells.length + rim, cells[0].length + rim];
  /** @type {(row: number, col: number) => boolean} */
  const wall = (row, col) => row < rows && col < cols && (cells[row]?.[col] ?? "||") === "||";
  let d = "";
  for (let row = top - rim; row < bottom + rim; row++) {
    for (let col = left - rim; col < right + rim; col++) {
      if (!wall(row, col)) continue;
      const from = `M${col * 100 + 50} ${row * 100 + 50}`;
      const [east, south] = [wall(row, col + 1), wall(row + 1, col)];
      d += `${from}h${east ? 100 : 1}`;
      if (south) d += `${from}v100`;
      // Where four walls meet, no gravel may show between them.
      if (east && south && wall(row + 1, col + 1)) d += `${from}l100 100`;
    }
  }
  const [width, height] = [(cols + rim - 1) * 100, (rows + rim - 1) * 100];
  const inset = { x: 50 - rim * 100, y: 50 - rim * 100, width, height };
  const layers = ["shade", "side", "side tufts", "top", "top tufts", "leaves"];
  return [
    ...["#ecdcae", "url(#gravel)"].map((fill) => svg("rect", { ...inset, fill })),
    ...layers.map((layer) => svg("path", { class: `hedge ${layer}`, d })),
  ];
}

/** What lies on the cells of an area. Traps bear the number of their link.
 * @param {{cells: string[][], traps: {link: number, cells: Cell[]}[]}} view
 * @param {Area} area @param {boolean} distant Whether cells are so small that only goals are drawn. */
export function symbols(view, { top, left, bottom, right }, distant) {
  const links = new Map(view.traps.flatMap((set) => set.cells.map((at) => [`${at}`, set.link])));
  return view.cells.slice(top, bottom).flatMap((line, down) =>
    line.slice(left, right).flatMap((symbol, across) => {
      const name = pieceFor(symbol);
      if (!MEANINGS[name] || (distant && name !== "EE")) return [];
      const [row, col] = [top + down, left + across];
      const link = name === "tt" ? links.get(`${row},${col}`) : undefined;
      return svg(
        "g",
        {
          key: `${row},${col}`,
          transform: `translate(${col * 100} ${row * 100})`,
          "data-link": link,
        },
        svg("title", {}, MEANINGS[name], link ? `, linked to every trap ${link}` : null),
        svg("g", { class: name === "EE" && "goal" }, piece(name)),
        link ? svg("text", { x: 52, y: 52, "font-size": link > 99 ? 36 : 58 }, `${link}`) : null,
      );
    }),
  );
}
