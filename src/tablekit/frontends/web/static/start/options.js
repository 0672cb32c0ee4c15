// The fields of an options model. Only those that the player has changed are sent.

/** @import { Field, Form, Named } from "./fields.js" */

import { fill, h, prose, stepper } from "../dom.js";
import { fold } from "./fields.js";

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} about
 * @property {"flag" | "choice" | "number" | "list" | "lines" | "text"} kind
 * @property {string[]} [choices]
 * @property {number} [low]
 * @property {number} [high]
 */

/**
 * @typedef {Record<string, string | boolean>} Values
 * @typedef {{kind: "options", base: string | null, fields: Option[], values: Record<string, Values>}} Model
 * @typedef {Named & Model & {unless: [string, string] | null}} Options
 */

/** @type {Record<string, string>} */
const HOW = { list: "With commas between.", lines: "One on each line." };

/** @param {Options} question @param {any} given @param {Form} form @returns {Field} */
export function options({ name, label, base, unless, fields, values }, given, form) {
  /** @type {Values} */
  const changed = {};
  const usual = () => {
    const chosen = base ? base.split(" ").map((one) => String(form.field(one).answer())) : [""];
    return values[chosen.find((answer) => answer in values) ?? ""];
  };
  const rows = fields.map((field) => {
    if (given?.[field.name] !== undefined) changed[field.name] = given[field.name];
    const id = `${form.game.name}-${name}-${field.name}`;
    const { element, input } = control(field);
    input.id = id;
    input.setAttribute("aria-describedby", `${id}-about`);
    const flag = input instanceof HTMLInputElement && input.type === "checkbox" ? input : null;
    input.addEventListener("input", () => {
      const value = flag ? flag.checked : input.value;
      if (value === usual()[field.name]) delete changed[field.name];
      else changed[field.name] = value;
    });
    const about = [field.about, HOW[field.kind]].filter(Boolean);
    const row = h(
      "div",
      { class: `setting ${field.kind}` },
      h("label", { for: id }, field.label),
      h(
        "small",
        { id: `${id}-about` },
        about.map((text) => h("span", {}, prose(text))),
      ),
      element,
    );
    return {
      row,
      show() {
        const value = changed[field.name] ?? usual()[field.name];
        if (flag) flag.checked = value === true;
        else if (input.value !== value) input.value = String(value);
        row.classList.toggle("changed", value !== usual()[field.name]);
      },
    };
  });

  const onclick = () => {
    for (const key in changed) delete changed[key];
    form.changed();
  };
  const reset = h("button", { type: "button", onclick }, "Undo these changes");
  const tally = h("em");
  const body = h(
    "div",
    { class: "settings" },
    rows.map(({ row }) => row),
    reset,
  );
  // Changes to a set are for the few who want them. A game's own options are for all.
  const element = base ? fold(label, tally, body) : body;
  return {
    element,
    answer: () => ({ ...changed }),
    refresh() {
      element.hidden = unless !== null && form.field(unless[0]).answer() === unless[1];
      for (const { show } of rows) show();
      const names = rows.filter(({ row }) => row.classList.contains("changed"));
      fill(tally, names.length > 0 && `${names.length} changed`);
      reset.hidden = names.length === 0;
    },
  };
}

/**
 * @param {Option} field
 * @returns {{element: HTMLElement, input: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}}
 */
function control({ kind, label, choices = [], low, high }) {
  if (kind === "number") return stepper({ label, value: "", low, high });
  const input = {
    flag: () => h("input", { type: "checkbox", role: "switch" }),
    choice: () =>
      h(
        "select",
        {},
        choices.map((value) => h("option", { value }, value)),
      ),
    lines: () => h("textarea", { rows: 3, spellcheck: "false" }),
    list: () => h("input", { autocomplete: "off", placeholder: "none" }),
    text: () => h("input", { autocomplete: "off" }),
  }[kind]();
  return { element: input, input };
}
