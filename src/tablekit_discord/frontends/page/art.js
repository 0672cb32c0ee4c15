import { svg } from "/static/tablekit.js";

// The art is put into the page once. Used from its own file, it would be fetched at each redraw.
const source = await (await fetch(new URL("art.svg", import.meta.url))).text();
const art = new DOMParser().parseFromString(source, "image/svg+xml").querySelector("defs");
const sheet = svg("svg", { class: "sr-only", "aria-hidden": true }, art);

/** What each symbol of a map is. @type {Record<string, string>} */
export const MEANINGS = {
  w1: "+1 Willpower",
  w2: "+2 Willpower",
  "w-": "−1 Willpower",
  f1: "+1 Fear",
  f2: "+2 Fear",
  "f-": "−1 Fear",
  g1: "+10 gems",
  g2: "+20 gems",
  tt: "Trap",
  TT: "Activated trap",
  EE: "Goal",
};

/** The piece of art for a map's symbol. @param {string} symbol */
export const pieceFor = (symbol) => (symbol === ".." ? "empty" : symbol.replace(/^t\d$/, "tt"));

/** A piece of art.svg, 100 units square. @param {string} name */
export function piece(name, x = 0, y = 0) {
  // The static site swaps the start page for a table, and keeps the modules.
  if (!sheet.isConnected) document.body.append(sheet);
  return svg("use", { href: `#${name}`, x, y });
}

/** A piece as decoration beside text. @param {string} name */
export const icon = (name, classes = "") =>
  svg(
    "svg",
    { class: `icon ${classes}`, viewBox: "0 0 100 100", "aria-hidden": true },
    piece(name),
  );
