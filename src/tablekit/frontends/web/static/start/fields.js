// The simple questions of a form, and what all questions have in common.

import { h, stepper } from "../dom.js";

/**
 * @typedef {{name: string, label: string}} Named
 * @typedef {Named & {kind: "choice", options: [string, string, string][]}} Choice
 * @typedef {Named & {kind: "number", default: number, low: number, high: number}} Count
 */

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => unknown} answer As the engine takes it; undefined if it is not asked now.
 * @property {() => unknown} [memory] What to remember, if that is not the answer.
 * @property {() => void} [refresh] Called after any change to the form.
 * @property {() => Promise<unknown>} [ready] Resolves once `answer` is as the player sees it.
 */

/**
 * What a field may know of its form.
 * @typedef {object} Form
 * @property {{name: string, sheets: string[]}} game
 * @property {() => Record<string, any>} answers
 * @property {() => string} seed
 * @property {(choice: string) => Field} field An earlier question's.
 * @property {() => void} changed Say so after a change that raised no `input` event.
 */

/** @param {Choice} question @param {unknown} given @returns {Field} */
export function choice({ name, label, options }, given) {
  const chosen = options.some(([value]) => value === given) ? given : options[0][0];
  const cards = options.map(([value, title, about]) =>
    optionCard({ name, value, checked: value === chosen }, title, about),
  );
  const element = group(label, cards);
  return { element, answer: () => element.querySelector(":checked")?.getAttribute("value") };
}

/** @param {Count} question @param {unknown} given @returns {Field} */
export function count({ label, default: usual, low, high }, given) {
  const { element, input } = stepper({ label, value: String(given ?? usual), low, high });
  const answer = () => (/^\s*-?\d+\s*$/.test(input.value) ? Number(input.value) : input.value);
  return { element: h("div", { class: "count" }, h("span", {}, label), element), answer };
}

/** @param {Record<string, unknown>} radio @param {string} title @param {string} about */
export function optionCard(radio, title, about) {
  const input = h("input", { type: "radio", ...radio });
  return h("label", { class: "option" }, input, h("strong", {}, title), h("small", {}, about));
}

/** @param {string} label @param {HTMLElement[]} cards */
export function group(label, cards) {
  return h("fieldset", {}, h("legend", {}, label), h("div", { class: "options" }, cards));
}
