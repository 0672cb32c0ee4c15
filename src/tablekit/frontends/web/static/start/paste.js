// A question that takes a text: pasted, from a file, from a link or from the shelf.

/** @import { Field, Form, Named } from "./fields.js" */
/** @import { Desk } from "./keeping.js" */
/** @import { Text } from "./texts.js" */

import { fill, h, prose } from "../dom.js";
import { demand } from "../services.js";
import { editorOf } from "./editor.js";
import { choice, optionCard } from "./fields.js";
import { fileButton } from "./files.js";
import { textButtons } from "./keeping.js";
import { BLANK, isChanged, Texts } from "./texts.js";

/**
 * @typedef {{when: [string, string] | null, example: string, editor: ?string, shelf: ?string}} Rest
 * @typedef {Named & {kind: "paste"} & Rest} Paste
 */

const NO_SHELF = "The shelf did not load.";
const NOT_STORED = "This browser cannot store this text. Keep it or export it before you leave.";

/**
 * @param {Paste} question
 * @param {any} given The key of the text that was chosen last, or a link's `{name, text}`.
 * @param {Form} form
 * @returns {Field}
 */
export function paste(question, given, form) {
  const { name, label, example, when } = question;
  const texts = new Texts(form.game.name, name, question.shelf);
  // Each text is one more option of the choice that leads here.
  const picker = when
    ? form.field(when[0])
    : choice({ kind: "choice", name, label: "", options: [["own", "Your own", ""]] }, "own");
  const radios = [...picker.element.querySelectorAll("input")];
  const blank = radios.find(({ value }) => value === (when?.[1] ?? "own")) ?? radios[0];
  const cards = h("div", { class: "texts" });
  blank.parentElement?.before(cards);

  const area = h("textarea", { rows: 8, spellcheck: "false", placeholder: example });
  const nameInput = h("input", { maxlength: 60, autocomplete: "off" });
  const [buttons, status] = [
    h("span", { class: "row" }),
    h("div", { class: "row", role: "status" }),
  ];
  const editor = editorOf(question.editor, form, () => current(), write);
  let key =
    typeof given?.text === "string"
      ? texts.add({ name: String(given.name ?? ""), text: given.text }).key
      : String(given ?? BLANK);
  /** @type {Promise<unknown>} */
  let pending = Promise.resolve();

  const current = () => /** @type {Text} */ (texts.all.get(key) ?? texts.all.get(BLANK));
  const isAsked = () => picker.answer() === blank.value;

  /** @type {Desk} */
  const desk = {
    texts,
    nameInput,
    choose(chosen) {
      [key, blank.checked] = [chosen, true];
      fill(status);
      form.changed();
    },
    say(text, offer) {
      const onclick = offer && desk.attempt(offer[1]);
      fill(
        status,
        h("p", {}, prose(text)),
        offer && h("button", { type: "button", onclick }, offer[0]),
      );
    },
    attempt: (work) => () => {
      pending = pending.then(work).catch((error) => {
        fill(status, h("p", { class: "danger" }, prose(error.message)));
      });
    },
  };

  /** @param {string} text @param {{beside?: boolean}} [how] `beside` leaves the text as it is. */
  function write(text, { beside = false } = {}) {
    if (beside) key = texts.add({ name: current().name, text }).key;
    else edit({ text });
    form.changed();
  }

  /** @param {Partial<Text>} change */
  function edit(change) {
    key = current().key;
    fill(status);
    if (!texts.store(Object.assign(current(), change))) desk.say(NOT_STORED);
  }

  area.oninput = () => edit({ text: area.value });
  nameInput.oninput = () => edit({ name: nameInput.value });
  nameInput.onkeydown = (event) => {
    if (event.key === "Enter") event.preventDefault(); // It would start the game.
  };
  blank.addEventListener("input", () => desk.choose(BLANK));
  addEventListener("beforeunload", (event) => {
    if (cards.isConnected && status.textContent === NOT_STORED) event.preventDefault();
  });

  const upload = fileButton("Or a file", 5, (file) =>
    desk.attempt(async () => {
      const { name, text } = await demand("texts", await file);
      const before = current();
      const entry = texts.add({ name: name ?? "", text });
      desk.choose(entry.key);
      if (!texts.store(entry)) desk.say(NOT_STORED);
      else if (before.text.trim() && before !== entry) {
        desk.say("What was here is still among the choices above.", [
          "Go back to it",
          () => desk.choose(before.key),
        ]);
      }
    })(),
  );
  const body = h(
    "div",
    { class: "paste" },
    h("label", {}, label, area),
    h(
      "div",
      { class: "row" },
      h("label", { class: "name" }, "Its name", nameInput),
      upload,
      buttons,
    ),
    status,
    editor.element,
  );
  const element = h("div", {}, !when && picker.element);
  const load = async () => {
    const problems = await texts.load().catch(({ message }) => [`${NO_SHELF} ${message}`]);
    if (problems.length > 0) desk.say(problems.join(" "));
    form.changed();
  };
  const loaded = load();
  // Another question may have changed the shelf that this one shares.
  picker.element.addEventListener("toggle", () => picker.element.matches("[open]") && load());

  /** @param {Text} entry @param {boolean} checked */
  const card = (entry, checked) => {
    const radio = { name: blank.name, value: blank.value, key: entry.key, checked };
    const state = isChanged(entry) ? "On the shelf, with changes not kept." : "On the shelf.";
    const title = entry.kept?.name ?? (entry.name || "Unnamed");
    const oninput = () => desk.choose(entry.key);
    return optionCard({ ...radio, oninput }, title, entry.kept ? state : "Only in this browser.");
  };

  return {
    element,
    answer: () => (isAsked() ? { name: current().name, text: current().text } : undefined),
    memory: () => key,
    // Whatever else is chosen can start without waiting for the shelf.
    ready: async () => isAsked() && Promise.all([loaded, pending]),
    refresh() {
      const [entry, asked] = [current(), isAsked()];
      const others = [...texts.all.values()].filter((each) => each.key !== BLANK);
      fill(
        cards,
        others.map((each) => card(each, asked && each === entry)),
      );
      if (asked && entry.key === BLANK) blank.checked = true;
      if (!when) picker.element.hidden = others.length === 0;
      if (!when) picker.refresh?.();
      if (!asked) body.remove();
      else if (!body.parentNode) element.append(body);
      if (area.value !== entry.text) area.value = entry.text;
      if (nameInput.value !== entry.name) nameInput.value = entry.name;
      fill(buttons, textButtons(entry, desk));
      if (asked) editor.refresh();
    },
  };
}
