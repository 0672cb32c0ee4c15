// Above the large button: reminders, instructions and the open question.

import { h, prose, send } from "/static/tablekit.js";
import { askNumber, entry, list, order, row } from "./controls.js";
import { fitCards } from "./fit.js";
import { modes, otherTargets } from "./targets.js";

/** @import { Question, View } from "./view.js" */

/** For each kind of notice, the texts that this device has put away. New ones open it again. */
const putAway = new Map();

/** @param {View} view */
export function notices(view) {
  return h(
    "div",
    { class: "calls" },
    notice("reminders", "Remember", view.reminders, "Hide"),
    notice("instructions", "Do this now", view.instructions, "Done"),
    view.question && asked(view, view.question),
  );
}

/**
 * It takes only so much of the screen, and can be folded to a line: the board must stay in sight.
 * @param {string} kind
 * @param {string} label
 * @param {string[]} texts
 * @param {string} close
 */
function notice(kind, label, texts, close) {
  if (texts.length === 0) {
    putAway.delete(kind);
    return null;
  }
  const body = h(
    "div",
    { tabindex: 0, role: "group", "aria-label": `${label}: list` },
    list(texts),
  );
  const onclick = () => {
    show(Boolean(body.hidden));
    fitCards();
  };
  const fold = h("button", { key: `fold ${kind}`, onclick });
  /** @param {boolean} open */
  function show(open) {
    putAway.set(kind, open ? [] : texts);
    body.hidden = !open;
    fold.textContent = open ? close : "Show";
  }
  const measure = () => body.classList.toggle("overflows", body.scrollHeight > body.clientHeight);
  new ResizeObserver(measure).observe(body);
  show(texts.some((text) => !putAway.get(kind)?.includes(text)));
  const title = h("h3", {}, texts.length > 1 ? `${label}: ${texts.length}` : label);
  return h("section", { class: `call notice ${kind}`, "aria-label": label }, title, body, fold);
}

/**
 * @param {View} view
 * @param {Question} question
 */
function asked(view, question) {
  const { text, kind, cause, about } = question;
  const chooses = kind === "target" || kind === "mode";
  return h(
    "section",
    { class: "call question", "aria-label": "Question" },
    h("h3", {}, "Question"),
    h(
      "div",
      {},
      h("p", {}, prose(chooses ? `${cause}: ${about.what}?` : text)),
      h(
        "div",
        { class: "row" },
        kind === "target" && otherTargets(view, question),
        kind === "mode" && modes(question),
        !chooses && answers(view, question),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {Question} question
 */
function answers(view, { text, kind, choices }) {
  const onclick = () =>
    askNumber("Answer", text, { Answer: "answer " }, row(order(view, "0", "answer 0")));
  return [
    choices
      .toSorted(Intl.Collator("en", { numeric: true }).compare)
      .map((choice) =>
        h("button", { key: `answer ${choice}`, onclick: () => send(choice) }, choice),
      ),
    kind === "number" && h("button", { key: "other", onclick }, "Another number"),
    kind === "card" &&
      entry("Size", "Answer", (answer) => answer, { placeholder: "3/3", key: text }),
  ];
}
