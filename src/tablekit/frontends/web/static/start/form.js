// A game's questions, and what this browser remembers of the answers.

/** @import { Choice, Count, Field, Form } from "./fields.js" */
/** @import { Options } from "./options.js" */
/** @import { Paste } from "./paste.js" */

import { h } from "../dom.js";
import { choice, count } from "./fields.js";
import { recall, remember } from "./memory.js";
import { options } from "./options.js";
import { paste } from "./paste.js";
import { starter } from "./starter.js";

/** @typedef {Choice | Count | Paste | Options} Question */

/**
 * The form as it was last left, but for what a `link` says.
 * @param {{name: string, sheets: string[], form: Question[]}} game
 * @param {{seed: string, answers: Record<string, any> | null} | null} link
 */
export function gameForm(game, link) {
  const last = recall(game.name) ?? {};
  // A link's game must be the sender's, so none of this browser's own choices may creep into it.
  const shared = link?.answers && Object.keys(link.answers).length > 0;
  const given = (shared ? link.answers : last.answers) ?? {};
  const seed = h("input", { inputmode: "numeric", placeholder: "Any", autocomplete: "off" });
  seed.value = link?.seed ?? last.seed ?? "";
  /** @type {Map<string, Field>} */
  const fields = new Map();
  /** @param {(field: Field) => unknown} of */
  const each = (of) => Object.fromEntries([...fields].map(([name, field]) => [name, of(field)]));
  /** @param {string} typedSeed */
  const keep = (typedSeed) => {
    const answers = each((field) => (field.memory ?? field.answer)());
    remember(game.name, { answers, seed: typedSeed });
  };

  /** @type {Form} */
  const form = {
    game,
    answers: () => each((field) => field.answer()),
    seed: () => seed.value.trim(),
    field: (name) => /** @type {Field} */ (fields.get(name)),
    changed() {
      // Choices last, since a text may add to their options.
      for (const field of [...fields.values()].reverse()) field.refresh?.();
      keep(seed.value);
      start.refresh();
    },
  };
  // Choices first, since other questions may follow them.
  const isChoice = (/** @type {Question} */ { kind }) => Number(kind === "choice");
  for (const question of game.form.toSorted((a, b) => isChoice(b) - isChoice(a))) {
    fields.set(question.name, field(question, given[question.name], form));
  }
  const questions = h(
    "div",
    { class: "questions" },
    game.form.map(({ name }) => form.field(name).element),
  );
  const start = starter(form, {
    frozen: [questions, seed],
    ready: () => Promise.all([...fields.values()].map((field) => field.ready?.())),
    leaving: () => keep(""), // The next game should not be this one again.
  });
  const element = h(
    "form",
    { class: "panel", novalidate: true, oninput: form.changed, onsubmit: start.submit },
    questions,
    start.report,
    h("div", { class: "go" }, h("label", {}, "Seed", seed), start.button),
  );
  form.changed();
  if (link && !link.answers) start.refuse("That link is not whole. Ask for it again.");
  return element;
}

/** @param {Question} question @param {unknown} given @param {Form} form @returns {Field} */
function field(question, given, form) {
  switch (question.kind) {
    case "choice":
      return choice(question, given);
    case "number":
      return count(question, given);
    case "paste":
      return paste(question, given, form);
    case "options":
      return options(question, given, form);
  }
}
