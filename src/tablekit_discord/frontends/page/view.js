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
 * @property {{pony: string, cause: string}[]} panics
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
 * @property {number} seed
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
 * @property {boolean} own_dice
 * @property {string | null} how_to_throw
 * @property {string | null} builtin
 * @property {string} map
 */

export {};
