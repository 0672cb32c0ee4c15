// A question for targets or modes. The legal targets are lit where they lie.

import { h, send } from "/static/tablekit.js";
import { toggle } from "./controls.js";

/** @import { Pile, Question, View } from "./view.js" */

const WORDS = { horde: "The Horde", mine: "One of yours", none: "No target" };

/**
 * The targets tapped so far, where there may be several.
 * @type {string[]}
 */
let picked = [];

/**
 * How a pile looks and acts while a target is asked for, if one is.
 * @param {View} view
 * @param {Pile} pile
 */
export function asTarget({ question }, pile) {
  if (question?.kind !== "target") return null;
  if (!question.choices.includes(pile.ref)) return { "data-target": "no" };
  return { "data-target": "yes", onclick: () => pick(question, pile.ref, pile.count) };
}

/**
 * @param {Question} question
 * @param {string} word
 * @param {number} copies
 */
function pick({ about, choices }, word, copies) {
  if (picked.filter((each) => each === word).length < copies) picked.push(word);
  const only = choices.length === 2 && picked.length === copies;
  if (picked.length >= about.most || only) return sendPicked();
  const done = /** @type {HTMLElement} */ (document.querySelector(".picked"));
  const labels = new Map(about.options);
  done.hidden = false;
  done.textContent = `Only ${picked.map((each) => labels.get(each) || each).join(", ")}`;
}

function sendPicked() {
  const parts = [...new Set(picked)].map((word) => {
    const count = picked.filter((each) => each === word).length;
    return count > 1 ? `${count} ${word}` : word;
  });
  picked = [];
  send(parts.join(" and "));
}

/**
 * Buttons for the targets that are not on the table.
 * @param {View} view
 * @param {Question} question
 */
export function otherTargets(view, question) {
  picked = [];
  const inSight = [...view.battlefield, ...view.stack, ...view.stolen].map(({ ref }) => ref);
  const heaps = [...view.graveyard, ...view.hand, ...view.exile];
  const buttons = question.about.options
    .filter(([word]) => !inSight.includes(word))
    .map(([word, label]) => {
      const copies = heaps.find(({ ref }) => ref === word)?.count ?? 1;
      const onclick = () => (word === "none" ? send(word) : pick(question, word, copies));
      return h("button", { key: word, onclick }, label || WORDS[/** @type {"none"} */ (word)]);
    });
  return [h("button", { class: "primary picked", hidden: true, onclick: sendPicked }), buttons];
}

/**
 * One tap where one mode is chosen; else a switch for each mode.
 * @param {Question} question
 */
export function modes({ choices }) {
  const sets = choices.map((choice) => choice.match(/\d+/g) ?? []);
  if (choices.length <= 4 || sets.some((set) => new Set(set).size < set.length)) {
    return choices.map((mode) => h("button", { key: mode, onclick: () => send(mode) }, mode));
  }
  const switches = [...new Set(sets.flat())].toSorted().map(toggle);
  const chosen = () => switches.filter((each) => each.ariaPressed === "true");
  const onclick = () => send(`mode ${chosen().map((each) => each.textContent)}`);
  return [switches, h("button", { class: "primary", onclick }, "These modes")];
}
