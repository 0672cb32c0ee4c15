// How large the cards are drawn.

/**
 * How much of a card is drawn in the wave and on the board, and its size in rem.
 * @typedef {[wave: string, board: string, size: number]} Look
 */

/** The least first. @type {Look[]} */
const LOOKS = [
  ["tile", "tile", 0.75],
  ["tile", "tile", 0.85],
  ["brief", "tile", 0.72],
  ["whole", "tile", 0.75],
  ["brief", "brief", 0.72],
  ["brief", "brief", 0.85],
  ["whole", "brief", 0.8],
  ["whole", "whole", 0.8],
  ["whole", "whole", 0.9],
  ["whole", "whole", 1],
  ["whole", "whole", 1.15],
  ["whole", "whole", 1.3],
];
/**
 * For a board that is too large even for the least. A wave's text is then worth the room.
 * @type {Look}
 */
const SCROLLING = ["brief", "tile", 0.75];

/** Draw the cards as large as they can be with all of them in sight. */
export function fitCards() {
  const area = /** @type {HTMLElement?} */ (document.querySelector(".field"));
  if (!area) return;
  /** @param {Look} look */
  const fits = ([wave, board, size]) => {
    for (const cards of area.querySelectorAll(".cards")) {
      cards.setAttribute("data-cut", cards.closest(".stack") ? wave : board);
    }
    area.style.setProperty("--size", `${size}rem`);
    return area.scrollHeight <= area.clientHeight;
  };
  if (fits(LOOKS[0])) LOOKS.findLast(fits);
  else fits(SCROLLING);
}
