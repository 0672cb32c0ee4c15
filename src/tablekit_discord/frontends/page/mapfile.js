// A map's text as a grid to paint on, and back. What is wrong with it is for the game to say.

import { isWalled } from "./grounds.js";
import { NAMES } from "./words.js";

/** @typedef {{comments: string[], cells: string[][]}} Sketch */

export const [WALL, EMPTY] = ["||", ".."];
const SPEED = /^#\s*speed\s*:(.*)/i;
const DEFAULT_SPEED = "4";

/** An empty lawn with a hedge around it, the ponies on one side and a goal on the other. */
export const LAWN = (() => {
  const rows = Object.keys(NAMES).map(
    (code, row) => WALL + code + EMPTY.repeat(13) + (row === 3 ? "EE" : EMPTY) + WALL,
  );
  return [WALL.repeat(17), ...rows, WALL.repeat(17)].join("\n");
})();

/** @param {string} text @returns {Sketch} */
export function read(text) {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const comments = lines.map((line) => line.trim()).filter((line) => line.startsWith("#"));
  const rows = lines.filter((line) => !line.trim().startsWith("#"));
  if (rows.length === 0) return { comments, cells: read(LAWN).cells };
  const margin = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const cells = rows.map((row) => [...(row.slice(margin).trimEnd().match(/..?/gsu) ?? [])]);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 0);
  return { comments, cells: cells.map((row) => fit(row, width, () => WALL)) };
}

/** A half cell is filled out, or it would shift all that is painted after it. @param {Sketch} sketch */
export const write = ({ comments, cells }) =>
  [...comments, ...cells.map((row) => row.map((cell) => cell.padEnd(2, "?")).join(""))].join("\n");

/** Put a symbol on a cell. A pony leaves the cell that she was on.
 * @param {Sketch} sketch @param {number} row @param {number} col @param {string} symbol */
export function paint({ cells }, row, col, symbol) {
  if (Object.hasOwn(NAMES, symbol)) {
    for (const line of cells) {
      while (line.includes(symbol)) line[line.indexOf(symbol)] = EMPTY;
    }
  }
  cells[row][col] = symbol;
}

/** Grow or shrink at the right and the bottom. A hedge all round stays all round.
 * @param {Sketch} sketch @param {number} width @param {number} height */
export function resize(sketch, width, height) {
  const rim = isWalled(sketch.cells) && Math.min(width, height) > 2 ? 1 : 0;
  /** @type {<T>(all: T[]) => T[]} */
  const inner = (all) => all.slice(rim, all.length - rim);
  const rows = fit(inner(sketch.cells).map(inner), height - 2 * rim, () => []).map((row) =>
    fit(row, width - 2 * rim, () => EMPTY),
  );
  const hedge = () => fit([], width, () => WALL);
  sketch.cells = rim ? [hedge(), ...rows.map((row) => [WALL, ...row, WALL]), hedge()] : rows;
}

/** @param {Sketch} sketch */
export const speedOf = ({ comments }) =>
  comments.flatMap((line) => SPEED.exec(line)?.[1].trim() ?? []).at(-1) ?? DEFAULT_SPEED;

/** @param {Sketch} sketch @param {string} speed */
export function setSpeed(sketch, speed) {
  sketch.comments = sketch.comments.filter((line) => !SPEED.test(line));
  if (speed !== DEFAULT_SPEED) sketch.comments.push(`# speed: ${speed}`);
}

/** @type {<T>(items: T[], length: number, filler: () => T) => T[]} */
const fit = (items, length, filler) =>
  Array.from({ length }, (_, index) => items[index] ?? filler());
