/**
 * The game's view, as rules/view.py sends it.
 *
 * @typedef {[row: number, col: number]} Cell
 *
 * @typedef {object} Preview
 * @property {number} row
 * @property {number} col
 * @property {number} steps
 * @property {string} cell
 * @property {string} effect
 * @property {boolean} wins
 * @property {string[]} saved_by
 * @property {string | null} warning
 *
 * @typedef {object} Pony
 * @property {string} name
 * @property {string} ability
 * @property {number} row
 * @property {number} col
 * @property {number} fear
 * @property {number} willpower
 * @property {boolean} arrived
 * @property {boolean} discorded
 * @property {boolean} can_calm
 * @property {number} steps_left
 * @property {Cell[]} path
 * @property {Preview | null} preview
 *
 * @typedef {object} View
 * @property {string} maze
 * @property {number} turn
 * @property {number | null} die
 * @property {number} max_speed
 * @property {number} gems
 * @property {number} calm_cost
 * @property {string[][]} cells
 * @property {{link: number, cells: Cell[], activated: boolean}[]} traps
 * @property {Record<"labyrinth" | "song" | "fright", number | null>} countdowns
 * @property {Record<string, Pony>} ponies
 * @property {string | null} prey
 * @property {string | null} winner
 */

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The ponies that calming commands name, as in "Rarity and Applejack twice".
 * @param {View} view @param {string[]} commands */
export function calmed(view, commands) {
  const names = Object.entries(view.ponies).flatMap(([code, { name }]) => {
    const times = commands.filter((command) => command === `c ${code}`).length;
    return times ? [times > 1 ? `${name} twice` : name] : [];
  });
  return new Intl.ListFormat("en-GB").format(names);
}
