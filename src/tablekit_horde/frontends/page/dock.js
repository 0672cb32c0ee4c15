// The bottom of the table: what must be done, what has just happened, and the one large button.

import { h, playAgain, prose, send, startPage } from "/static/tablekit.js";
import { entry, list, openList } from "./controls.js";

/** @import { Question, View } from "./view.js" */

/** These events stand on the page already, where they cannot be missed. */
const SHOWN = new Set(["asked", "attacked", "game_over", "instruction", "reminder"]);

/** @param {View} view */
export function notices({ question, instructions, reminders }) {
  /** @type {(kind: string, label: string, texts: string[]) => HTMLElement | false} */
  const notice = (kind, label, texts) =>
    texts.length > 0 &&
    h(
      "section",
      { class: `call ${kind}`, tabindex: 0, "aria-label": label },
      h("h3", {}, label),
      list(texts),
    );
  return h(
    "div",
    { class: "calls" },
    notice("reminders", "Remember", reminders),
    notice("instructions", "Do this now", instructions),
    question && asked(question),
  );
}

/** @param {Question} question */
function asked({ text, kind, choices }) {
  const typed = kind === "number" ? { inputmode: "numeric" } : { placeholder: "3/3" };
  return h(
    "section",
    { class: "call question", "aria-label": "Question" },
    h("h3", {}, "Question"),
    h(
      "div",
      {},
      h("p", {}, prose(text)),
      h(
        "div",
        { class: "row" },
        choices
          .toSorted(Intl.Collator("en", { numeric: true }).compare)
          .map((choice) =>
            h("button", { key: `answer ${choice}`, onclick: () => send(choice) }, choice),
          ),
        kind !== "yes/no" &&
          entry(kind === "number" ? "Other" : "Size", "Answer", (answer) => answer, {
            ...typed,
            key: text,
          }),
      ),
    ),
  );
}

/**
 * @param {View} view
 * @param {{type: string, text: string}[]} events
 */
export function dock(view, events) {
  const told = events.filter(({ type }) => !SHOWN.has(type)).map(({ text }) => text);
  const onclick = () => openList("What just happened", told);
  return h(
    "div",
    { class: "dock" },
    told.length > 0 &&
      h(
        "button",
        { class: "events quiet", key: "events", onclick },
        h("span", {}, prose(told.join(" \u2002"))),
      ),
    view.next
      ? h("button", { class: "primary next", key: "next", onclick: () => send("next") }, view.next)
      : [
          h("a", { class: "button", href: startPage }, "New game"),
          h("button", { class: "primary next", key: "again", onclick: playAgain }, "Play again"),
        ],
  );
}
