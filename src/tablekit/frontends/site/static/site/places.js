// The site's addresses, and the messages between a page and its Python.

/** This build's folder. */
export const APP = new URL("../../", import.meta.url).href;
/** The site's own address. It names its storage too, since one host may have several sites. */
export const ROOT = new URL("../../", APP).href;

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {boolean} changed Whether the request changed a file.
 * @property {string | null} trouble Why changes are not stored, if they are not.
 */

/**
 * @typedef {{path: string, body: string}} Question
 * @typedef {{kind: "loading", share: number}
 *   | {kind: "ready"}
 *   | {kind: "progress", task: string, done: number, total: number}
 *   | {kind: "answer", answer: Answer}
 *   | {kind: "failure", reason: string}} Report
 */
