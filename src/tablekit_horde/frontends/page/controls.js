// Buttons and fields that send commands.

import { dialog, h, prose, send } from "/static/tablekit.js";

/** @import { View } from "./view.js" */

/**
 * Whether the game takes a command's verb now.
 * @param {View} view
 * @param {string} command
 */
export const accepts = (view, command) => view.verbs.includes(command.split(" ")[0]);

/**
 * @param {View} view
 * @param {string} label
 * @param {string | (() => string)} command A function, if it depends on other controls.
 * @param {string} [look] The button's class.
 */
export function order(view, label, command, look) {
  const line = typeof command === "string" ? () => command : command;
  const disabled = !accepts(view, line());
  const onclick = () => send(line());
  return h("button", { class: look, key: label, "data-order": line(), disabled, onclick }, label);
}

/**
 * A dialog that stays open through other devices' play for as long as it `applies`.
 * @param {string} title
 * @param {HTMLElement} content
 * @param {(view: View) => boolean} applies It may also bring the content up to date.
 */
export function openSheet(title, content, applies) {
  dialog(title, content, {
    follow({ view }) {
      for (const button of content.querySelectorAll("button")) {
        if (button.dataset.order) button.disabled = !accepts(view, button.dataset.order);
      }
      return applies(view);
    },
  });
}

/**
 * A text field whose content is sent as part of a command.
 * @param {string} label
 * @param {string} action The button's word.
 * @param {(typed: string) => string} command
 * @param {Record<string, unknown>} attributes The input's.
 */
export function entry(label, action, command, attributes) {
  const input = h("input", { required: true, autocomplete: "off", key: label, ...attributes });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(command(input.value.trim()));
  };
  return h(
    "form",
    { class: "entry", onsubmit },
    h("label", {}, h("span", {}, label), input),
    h("button", { key: `${label} ${action}` }, action),
  );
}

/**
 * A row of buttons of which one is pressed, at first the first.
 * @param {string} label
 * @param {string[]} options
 * @param {boolean} [open] Whether a field takes any other number.
 */
export function chooser(label, options, open) {
  const buttons = options.map((option) => h("button", { onclick: () => choose(option) }, option));
  const other = h("input", {
    inputmode: "numeric",
    placeholder: "…",
    "aria-label": `${label}: another number`,
    oninput: () => choose(other.value || options[0], other.value),
  });
  const element = h(
    "fieldset",
    { class: "chooser" },
    h("legend", {}, label),
    buttons,
    open && other,
  );
  const chosen = { element, value: options[0], choose };
  /** @param {string} value */
  function choose(value, typed = options.includes(value) ? "" : value) {
    chosen.value = value;
    other.value = typed;
    for (const each of buttons) each.ariaPressed = String(each.textContent === value);
  }
  choose(options[0]);
  return chosen;
}

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => String(first + at));

/**
 * A sheet on which one tap on a number sends a command.
 * @param {string} title
 * @param {string} hint
 * @param {Record<string, string>} uses For each use of the number, the command up to it.
 */
export function askNumber(title, hint, uses) {
  const labels = Object.keys(uses);
  const use = chooser("What for", labels);
  /** @param {string} number */
  const command = (number) => `${uses[use.value]}${number}`;
  openSheet(
    title,
    h(
      "div",
      { class: "sheet" },
      h("p", { class: "muted" }, hint),
      labels.length > 1 && use.element,
      h(
        "div",
        { class: "pad" },
        range(1, 20).map((n) => h("button", { onclick: () => send(command(n)) }, n)),
      ),
      entry("Another number", "OK", command, { inputmode: "numeric", pattern: "[0-9]+" }),
    ),
    (view) => accepts(view, uses[use.value]),
  );
}

/** @param {string[]} sentences */
export const list = (sentences) =>
  h(
    "ul",
    { class: "sentences" },
    sentences.map((text) => h("li", {}, prose(text))),
  );

/**
 * @param {string} title
 * @param {string[]} sentences
 */
export const openList = (title, sentences) => dialog(title, list(sentences));
