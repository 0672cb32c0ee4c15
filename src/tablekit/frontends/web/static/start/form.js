// A game's questions, and starting it.

/** @import { Choice, Count, Field, Form } from "./fields.js" */
/** @import { Options } from "./options.js" */
/** @import { Paste } from "./paste.js" */

import { fill, h, prose } from "../dom.js";
import { ask } from "../services.js";
import { go, request, tablePage } from "../transport.js";
import { choice, count } from "./fields.js";
import { recall, remember } from "./memory.js";
import { options } from "./options.js";
import { paste } from "./paste.js";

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
  const report = h("div", { class: "report", role: "alert" });
  const start = h("button", { class: "primary" }, "Start");
  /** @type {Map<string, Field>} */
  const fields = new Map();
  /** @param {(field: Field) => unknown} of */
  const each = (of) => Object.fromEntries([...fields].map(([name, field]) => [name, of(field)]));
  const keep = (typedSeed = seed.value) => {
    const answers = each((field) => (field.memory ?? field.answer)());
    remember(game.name, { answers, seed: typedSeed });
  };
  /** The form whose warnings are shown, and their seed. */
  let warned = { wish: "", seed: "" };
  let reported = "";

  /** @type {Form} */
  const form = {
    game,
    answers: () => each((field) => field.answer()),
    seed: () => seed.value.trim(),
    field: (name) => /** @type {Field} */ (fields.get(name)),
    changed() {
      for (const field of fields.values()) field.refresh?.();
      keep();
      if (wish() === reported) return;
      fill(report);
      fill(start, "Start");
      warned.wish = reported = "";
    },
  };
  const wish = () => JSON.stringify([form.answers(), form.seed()]);
  // Choices first, since other questions may follow them.
  const isChoice = (/** @type {Question} */ { kind }) => Number(kind === "choice");
  for (const question of game.form.toSorted((a, b) => isChoice(b) - isChoice(a))) {
    fields.set(question.name, field(question, given[question.name], form));
  }
  const element = h(
    "form",
    { class: "panel", novalidate: true, oninput: form.changed },
    game.form.map(({ name }) => form.field(name).element),
    report,
    h("div", { class: "go" }, h("label", {}, "Seed", seed), start),
  );
  form.changed();
  if (link && !link.answers) fill(report, problem("That link is not whole. Ask for it again."));
  reported = wish();

  const begin = async () => {
    await Promise.all([...fields.values()].map((field) => field.ready?.()));
    const despite_warnings = warned.wish === wish();
    const chosen = despite_warnings ? warned.seed : form.seed() || null;
    const body = { game: game.name, answers: form.answers(), seed: chosen, despite_warnings };
    const send = (prepared = null) =>
      request("tables", { ...body, prepared }).catch(() => ({
        error: "The server did not answer. Is tablekit still running?",
      }));
    const reply = await send();
    return reply.prepare ? prepare(reply.error).then(send, failed) : reply;
  };

  /** The long work that a game needs before it can start. @param {string} why */
  const prepare = (why) => {
    const bar = h("progress", { "aria-label": why });
    fill(report, h("p", {}, prose(why)), bar);
    report.scrollIntoView({ block: "nearest" });
    /** @type {(task: string, done: number, total: number) => void} */
    const onprogress = (_, done, total) => Object.assign(bar, total && { max: total, value: done });
    return ask(game.name, "prepare", { answers: form.answers() }, { onprogress });
  };
  const failed = (/** @type {Error} */ { message }) => ({ error: message });

  element.onsubmit = async (event) => {
    event.preventDefault();
    if (element.inert) return;
    element.inert = document.body.toggleAttribute("data-sending", true);
    fill(start, "Getting ready…");
    const reply = await begin();
    if (reply.ok) {
      keep(""); // The next game should not be this one again.
      return go(tablePage(reply.id, game.name));
    }
    element.inert = document.body.toggleAttribute("data-sending", false);
    reported = wish();
    warned = { wish: reply.warnings ? reported : "", seed: reply.seed };
    fill(report, reply.warnings ? warnings(reply.warnings) : problem(reply.error));
    fill(start, reply.warnings ? "Start anyway" : "Start");
    start.focus();
    report.scrollIntoView({ block: "nearest" });
  };
  return element;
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
