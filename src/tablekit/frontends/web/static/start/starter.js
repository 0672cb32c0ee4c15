// The Start button, and what may come between it and the game: a refusal, warnings or long work.

/** @import { Child } from "../dom.js" */
/** @import { Form } from "./fields.js" */

import { fill, h, prose } from "../dom.js";
import { ask, SILENT } from "../services.js";
import { go, request, tablePage } from "../transport.js";

/**
 * @param {Form} form
 * @param {object} hooks
 * @param {HTMLElement[]} hooks.frozen What cannot be changed while the game is being started.
 * @param {() => Promise<unknown>} hooks.ready Resolves once the answers are as the player sees them.
 * @param {() => void} hooks.leaving
 */
export function starter(form, { frozen, ready, leaving }) {
  const game = form.game.name;
  const report = h("div", { class: "report", role: "alert" });
  const button = h("button", { class: "primary" }, "Start");
  const wish = () => JSON.stringify([form.answers(), form.seed()]);
  /** The wish that the report is about, and the seed that its warnings came with, if any did. */
  let reported = { wish: "", warned: false, seed: "" };
  let busy = false;

  /** @param {Child} content */
  function tell(content, warned = false, seed = "") {
    reported = { wish: content ? wish() : "", warned, seed };
    fill(report, content);
    fill(button, warned ? "Start anyway" : "Start");
  }

  /** @param {string} text */
  const refuse = (text) => tell(h("p", { class: "danger" }, prose(text)));

  /** @param {boolean} now */
  function setBusy(now) {
    busy = document.body.toggleAttribute("data-sending", now);
    for (const part of frozen) part.inert = now;
  }

  async function begin() {
    await ready();
    const despite_warnings = reported.warned && reported.wish === wish();
    const seed = despite_warnings ? reported.seed : form.seed() || null;
    const body = { game, answers: form.answers(), seed, despite_warnings };
    const send = (prepared = null) =>
      request("tables", { ...body, prepared }).catch(() => ({ error: SILENT }));
    const reply = await send();
    if (!reply.prepare) return reply;
    const stop = new AbortController();
    const failed = (/** @type {Error} */ { message }) => ({
      error: !stop.signal.aborted && message,
    });
    return prepare(reply.error, stop).then(send, failed);
  }

  /**
   * The long work that a game needs before it can start.
   * @param {string} why
   * @param {AbortController} stop
   */
  function prepare(why, stop) {
    const bar = h("progress", { "aria-label": why });
    const cancel = h("button", { type: "button", onclick: () => stop.abort() }, "Cancel");
    fill(report, h("p", {}, prose(why)), h("div", { class: "row" }, bar, cancel));
    report.scrollIntoView({ block: "nearest" });
    /** @type {(task: string, done: number, total: number) => void} */
    const onprogress = (_, done, total) => Object.assign(bar, total && { max: total, value: done });
    return ask(game, "prepare", { answers: form.answers() }, { onprogress, signal: stop.signal });
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    fill(button, "Starting…");
    const reply = await begin();
    if (reply.ok) {
      leaving();
      return go(tablePage(reply.id, game));
    }
    if (reply.warnings) tell(warnings(reply.warnings), true, reply.seed);
    else if (reply.error) refuse(reply.error);
    else tell(null);
    setBusy(false);
    button.focus();
    report.scrollIntoView({ block: "nearest" });
  }

  return {
    report,
    button,
    submit,
    refuse,
    /** A report goes once the form is no longer what it was about. */
    refresh: () => busy || reported.wish === wish() || tell(null),
  };
}

/** @param {string[]} texts */
function warnings(texts) {
  const items = texts.map((text) => h("li", {}, prose(text)));
  return [h("h3", {}, "Before you start"), h("ul", { tabindex: 0 }, items)];
}
