// The simple questions of a form, and what all questions have in common.

import { fill, h, stepper } from "../dom.js";

/**
 * @typedef {{name: string, label: string}} Named
 * @typedef {Named & {kind: "choice", options: [string, string, string][], folded?: boolean}} Choice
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
export function choice({ name, label, options, folded }, given) {
  const first = options.some(([value]) => value === given) ? given : options[0][0];
  const cards = options.map(([value, title, about]) =>
    optionCard({ name, value, checked: value === first }, title, about),
  );
  // A phone has room to describe only the chosen option. A screen reader hears it with the button.
  const about = h("p", { class: "about muted", "aria-hidden": true });
  const legend = h("legend", { class: folded && "sr-only" }, label);
  const group = h("fieldset", {}, legend, h("div", { class: "options" }, cards), about);
  const shown = h("em");
  return {
    element: folded ? fold(label, shown, group) : group,
    answer: () => group.querySelector(":checked")?.getAttribute("value"),
    refresh() {
      fill(about, group.querySelector(":checked ~ small")?.textContent);
      fill(shown, group.querySelector(":checked ~ strong")?.textContent);
      shown.classList.toggle("usual", cards[0].matches(":has(:checked)"));
    },
  };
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

/** One line that opens on a tap. @param {string} label @param {Node} state @param {Node} body */
export function fold(label, state, body) {
  return h("details", {}, h("summary", {}, label, " ", state), body);
}
