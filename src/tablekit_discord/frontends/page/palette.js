// What can be painted.

import { h } from "/static/tablekit.js";
import { icon, MEANINGS, pieceFor } from "./art.js";
import { NAMES } from "./words.js";

const BRUSHES = new Map(Object.entries({ "||": "Hedge", "..": "Path", ...MEANINGS, ...NAMES }));

/** @param {string} symbol */
export const nameOf = (symbol) => BRUSHES.get(pieceFor(symbol)) ?? "Unknown symbol";

export function palette() {
  let chosen = "||";
  const digits = [..."123456789"].map((digit) =>
    h("option", { value: digit }, `with each ${digit}`),
  );
  const link = h("select", {}, h("option", { value: "t" }, "automatically"), digits);
  const linking = h("label", { class: "row", hidden: true }, "Link the trap", link);
  const buttons = [...BRUSHES].map(([symbol, name]) => {
    const art = symbol === "||" ? "labyrinth" : pieceFor(symbol);
    const button = h("button", { type: "button", "aria-pressed": symbol === chosen });
    button.append(icon(art), name);
    button.onclick = () => {
      chosen = symbol;
      linking.hidden = symbol !== "tt";
      for (const each of buttons) each.ariaPressed = `${each === button}`;
    };
    return button;
  });
  return {
    element: h("div", { class: "palette", role: "group", "aria-label": "What to paint" }, buttons),
    linking,
    symbol: () => (chosen === "tt" ? `t${link.value}` : chosen),
  };
}
