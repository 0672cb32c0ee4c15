// The answers to commands that only look: help, the log, and a game's own.

/** @import { Reply } from "./tablekit.js" */

import { send } from "./commands.js";
import { revision } from "./connection.js";
import { dialog, notify } from "./dialogs.js";
import { fill, h, prose } from "./dom.js";

/** How the game's page words the commands in a line of the log, or of the news. */
export const wording = { reword: (/** @type {string} */ line) => line };

/** @param {string} command @param {Reply & {verbs?: [string, string][]}} reply */
export function showAnswer(command, reply) {
  const { events, verbs } = reply;
  if (verbs) {
    const rows = verbs.map(([usage, help]) => [
      h("dt", {}, h("code", {}, usage)),
      h("dd", {}, prose(help)),
    ]);
    dialog("Commands", h("dl", { class: "verbs" }, rows), { lasting: true });
  } else if (events[0]?.type === "log") {
    openLog(command, reply);
  } else {
    const buttons = events
      .flatMap((event) => event.commands ?? [])
      .map((line) => h("button", { onclick: () => send(line) }, line));
    const offers = buttons.length > 0 && h("div", { class: "row" }, buttons);
    dialog(command, [h("div", { class: "answer" }, linesOf(reply)), offers]);
  }
}

/** The log follows the game while it is open. @param {string} command @param {Reply} first */
function openLog(command, first) {
  const text = h("div", { class: "answer log" }, logLines(first));
  const follow = () => {
    send(command, { unasked: true }).then((reply) => {
      const body = text.parentElement;
      if (!body || reply?.revision !== revision) return; // It is behind, so its buttons refuse.
      const atTheEnd = body.scrollHeight - body.scrollTop - body.clientHeight < 40;
      fill(text, logLines(reply));
      if (atTheEnd) body.scrollTo(0, text.scrollHeight);
    });
    return true;
  };
  dialog("Log", text, { lasting: true, follow });
  text.parentElement?.scrollTo(0, text.scrollHeight);
}

/**
 * Each step has a button that takes it back, with all that came after it.
 * @param {Reply} log
 */
function logLines(log) {
  const lines = linesOf(log);
  const heads = lines.filter((line) => !line.classList.contains("under")).reverse();
  heads.slice(0, log.role === "watcher" ? 0 : log.undo).forEach((head, back) => {
    const onclick = async () => {
      if (log.revision !== revision) notify("The game has moved on since this log. Look again.");
      else if (await send(`undo ${back + 1}`)) document.querySelector("dialog")?.close();
    };
    const label = `Undo from here: step ${log.undo - back}`;
    const look = { class: "quiet", "aria-label": label, key: label, onclick };
    head.append(h("button", look, "Undo from here"));
  });
  return lines;
}

/** Lines that keep their indents when they wrap. @param {Reply} reply */
function linesOf({ events }) {
  return events
    .flatMap(({ text, type }) => text.split("\n").map(type === "log" ? wording.reword : String))
    .map((line) => {
      const text = line.trimStart();
      const indent = line.length - text.length;
      const look = { class: indent > 0 && "under", style: { "--indent": indent } };
      return h("p", look, h("span", {}, prose(text)));
    });
}
