// Telling saves apart.

/**
 * @typedef {object} Save
 * @property {string} id
 * @property {boolean} [open]
 * @property {boolean} [saved] False for a game that has no file.
 * @property {string | null} game
 * @property {string | null} name
 * @property {string} summary
 * @property {number | null} turn
 * @property {{winner: string, reason: string} | null} outcome
 * @property {string} date
 * @property {string | null} problem
 */

/** What it is, how it stands, and when it was last played. @param {Save} save */
export function aboutSave({ summary, turn, outcome, date, problem }) {
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const standing = problem ?? outcome?.reason ?? (turn === null ? "Unfinished" : `Turn ${turn}`);
  return [summary, standing, when].filter(Boolean);
}
