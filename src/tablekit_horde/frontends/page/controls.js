// Buttons and fields that send commands.

import { dialog, h, prose, send } from "/static/tablekit.js";

/** @import { Pile, View } from "./view.js" */
/** @typedef {Parameters<typeof dialog>[1]} Child */

const MOST_BUTTONS = 6;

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
 * @param {string} label
 * @param {number} least
 * @param {Pile} pile
 */
export function howMany(label, least, pile) {
  return pile.count <= MOST_BUTTONS
    ? chooser(label, range(least, pile.count))
    : chooser(label, [...range(least, least + 4), "All"], true);
}

/**
 * @param {number} first
 * @param {number} last
 */
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => String(first + at));

/**
 * A sheet on which one tap on a number sends a command. After "Add up", taps make a sum.
 * @param {string} title
 * @param {string} hint
 * @param {Record<string, string>} uses For each use of the number, the command up to it.
 * @param {Child} [others] What else the sheet offers.
 */
export function askNumber(title, hint, uses, others) {
  const labels = Object.keys(uses);
  const use = chooser("What for", labels);
  /** @param {string} sum */
  const command = (sum) => uses[use.value] + (/^\d+$/.test(sum) ? sum : `(${sum})`);
  const typed = entry("Another number", "OK", command, { inputmode: "numeric" });
  const input = /** @type {HTMLInputElement} */ (typed.querySelector("input"));
  const adding = toggle("Add up");
  /** @param {string} number */
  const press = (number) => {
    if (adding.ariaPressed === "true") input.value += input.value ? ` + ${number}` : number;
    else send(command(number));
  };
  const keys = range(1, 20).map((n) => h("button", { onclick: () => press(n) }, n));
  openSheet(
    title,
    h(
      "div",
      { class: "sheet" },
      h("p", { class: "muted" }, hint),
      labels.length > 1 && use.element,
      h("div", { class: "pad" }, keys),
      h("div", { class: "row" }, typed, adding),
      others,
    ),
    (view) => accepts(view, uses[use.value]),
  );
}

/**
 * A button that stays pressed until the next tap.
 * @param {string} label
 */
export function toggle(label) {
  const onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
  };
  const button = h("button", { "aria-pressed": false, onclick }, label);
  return button;
}

/**
 * A drop-down list, which a phone shows in its own way.
 * @param {string} label
 * @param {string[] | Record<string, string>} options Or each one's words in a command, by its own.
 * @param {string} [first]
 */
export function select(label, options, first) {
  const pairs = Array.isArray(options) ? options.map((o) => [o, o]) : Object.entries(options);
  return h(
    "select",
    { "aria-label": label },
    pairs.map(([text, value]) => h("option", { value, selected: text === first }, text)),
  );
}

/**
 * A change of power and of toughness, whose `value` is such as `-2/-2`.
 * @param {string} label
 * @param {string} first
 */
export function sizeChange(label, first) {
  const changes = range(-20, 20).map((n) => (n.startsWith("-") ? n : `+${n}`));
  const power = select(`${label}: power`, changes, first);
  const toughness = select(`${label}: toughness`, changes, first);
  let apart = false; // Most changes are square, so the toughness follows until it is itself set.
  power.onchange = () => {
    if (!apart) toughness.value = power.value;
  };
  toughness.onchange = () => {
    apart = true;
  };
  return { parts: [power, "/", toughness], value: () => `${power.value}/${toughness.value}` };
}

/**
 * A sentence with fields in it, and the button that sends its command.
 * @param {View} view
 * @param {string} label
 * @param {Child} parts
 * @param {() => string} command
 */
export function sentence(view, label, parts, command) {
  const apply = order(view, "Apply", command);
  apply.ariaLabel = `Apply: ${label}`;
  return h("div", { class: "row sentence" }, h("span", {}, label), parts, apply);
}

/** @param {Child[]} buttons */
export const row = (...buttons) => h("div", { class: "row" }, buttons);

/**
 * @param {string} title
 * @param {boolean} open
 * @param {Child[]} children
 */
export const more = (title, open, ...children) =>
  h(
    "details",
    { open },
    h("summary", { onclick: bringIntoSight }, title),
    h("div", { class: "sheet" }, children),
  );

/** @param {Event} event */
function bringIntoSight({ target }) {
  const opened = /** @type {Element} */ (target).parentElement;
  setTimeout(() => opened?.scrollIntoView({ block: "nearest" }));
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
