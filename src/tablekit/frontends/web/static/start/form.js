// A game's questions, and starting it.

import { fill, h, prose, stepper } from "../dom.js";
import { go, request, tablePage } from "../transport.js";

/**
 * @typedef {{name: string, label: string}} Named
 * @typedef {Named & {kind: "choice", options: [string, string, string][]}} Choice
 * @typedef {Named & {kind: "number", default: number, low: number, high: number}} Count
 * @typedef {Named & {kind: "paste", when: [string, string] | null, example: string}} Paste
 * @typedef {Choice | Count | Paste} Question
 * @typedef {{element: HTMLElement, answer: () => unknown}} Field
 */

const MAX_BYTES = 5_000_000;

/** @param {string} game @param {Question[]} questions */
export function gameForm(game, questions) {
  const fields = questions.map((question) => ({ question, ...field(question) }));
  const seed = h("input", { inputmode: "numeric", placeholder: "Any", autocomplete: "off" });
  const report = h("div", { class: "report", role: "alert" });
  const start = h("button", { class: "primary" });
  const form = h(
    "form",
    { class: "panel", novalidate: true },
    fields.map(({ element }) => element),
    report,
    h("div", { class: "go" }, h("label", {}, "Seed", seed), start),
  );
  /** The seed of the game whose warnings are shown. @type {string | undefined} */
  let warned;

  form.oninput = () => {
    warned = undefined;
    fill(report);
    fill(start, "Start");
    const chosen = new FormData(form);
    for (const { question, element } of fields) {
      const when = question.kind === "paste" && question.when;
      if (when) element.hidden = chosen.get(when[0]) !== when[1];
    }
  };
  form.dispatchEvent(new Event("input"));

  const begin = async () => {
    /** @type {Record<string, unknown>} */
    const answers = {};
    for (const { question, element, answer } of fields) {
      if (!element.hidden) answers[question.name] = await answer();
    }
    const wish = { game, answers, seed: warned ?? (seed.value.trim() || null) };
    return request("tables", { ...wish, despite_warnings: warned !== undefined }).catch(() => {
      throw new Error("The server did not answer. Is tablekit still running?");
    });
  };

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.inert) return;
    form.inert = document.body.toggleAttribute("data-sending", true);
    fill(start, "Getting ready…");
    const reply = await begin().catch((error) => ({ error: error.message }));
    if (reply.ok) return go(tablePage(reply.id, game));
    form.inert = document.body.toggleAttribute("data-sending", false);
    warned = reply.seed;
    fill(report, reply.warnings ? warnings(reply.warnings) : problem(reply.error));
    fill(start, reply.warnings ? "Start anyway" : "Start");
    start.focus();
    report.scrollIntoView({ block: "nearest" });
  };
  return form;
}

/** @param {string} text */
function problem(text) {
  return h("p", { class: "danger" }, prose(text));
}

/** @param {string[]} texts */
function warnings(texts) {
  const items = texts.map((text) => h("li", {}, prose(text)));
  return [h("h3", {}, "Before you start"), h("ul", { tabindex: 0 }, items)];
}

/** @param {Question} question @returns {Field} */
function field(question) {
  if (question.kind === "choice") return choice(question);
  return question.kind === "number" ? count(question) : paste(question);
}

/** @param {Choice} question @returns {Field} */
function choice({ name, label, options }) {
  const cards = options.map(([value, title, about], index) =>
    h(
      "label",
      { class: "option" },
      h("input", { type: "radio", name, value, checked: index === 0 }),
      h("strong", {}, title),
      h("small", {}, about),
    ),
  );
  const element = group(label, h("div", { class: "options" }, cards));
  return { element, answer: () => element.querySelector(":checked")?.getAttribute("value") };
}

/** @param {Count} question @returns {Field} */
function count({ label, default: value, low, high }) {
  const { element, input } = stepper({ label, value, low, high });
  const answer = () => (/^\s*-?\d+\s*$/.test(input.value) ? Number(input.value) : input.value);
  return { element: h("div", { class: "count" }, h("span", {}, label), element), answer };
}

/** @param {Paste} question @returns {Field} */
function paste({ label, example }) {
  const text = h("textarea", { rows: 8, spellcheck: "false", placeholder: example });
  const picker = h("input", { type: "file" });
  // Whichever was given last is the answer, so the other is cleared.
  text.oninput = () => {
    picker.value = "";
  };
  picker.oninput = () => {
    text.value = "";
    text.placeholder = ""; // Beside a file's name, the example would pass for its content.
  };
  const element = h(
    "div",
    { class: "paste" },
    h("label", {}, label, text),
    h("label", { class: "row" }, "Or a file", picker),
  );
  return { element, answer: () => (picker.files?.[0] ? upload(picker.files[0]) : text.value) };
}

/** @param {string} label @param {HTMLElement} content */
function group(label, content) {
  return h("fieldset", {}, h("legend", {}, label), content);
}

/** A file's own bytes: the server finds its encoding. @param {File} file */
function upload(file) {
  const { name } = file;
  if (file.size > MAX_BYTES) throw new Error(`${name} is too large: the limit is 5 MB.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
