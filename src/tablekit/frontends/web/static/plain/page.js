// The page of a game that has none: its view as text, and a button for each legal action.

/** @import { Reply } from "/static/tablekit.js" */

import { fill, h, join, main, playAgain, prose, send, startPage } from "/static/tablekit.js";

join((/** @type {Reply & {text: string, commands: string[]}} */ reply) => {
  const { text, outcome, events, commands } = reply;
  const lines = text.split("\n");
  const style = {
    "--columns": lines.reduce((widest, line) => Math.max(widest, line.length), 1),
    "--rows": lines.length,
  };
  fill(
    main,
    h("pre", { class: "panel", key: "view", tabindex: 0, style }, text),
    outcome && h("h2", {}, outcome.reason),
    h(
      "div",
      { class: "muted" },
      events.map((event) => h("p", {}, prose(event.text))),
    ),
    h(
      "div",
      { class: "row" },
      commands.map((line) => h("button", { key: line, onclick: () => send(line) }, line)),
      outcome &&
        !reply.role && [
          h("button", { class: "primary", onclick: playAgain }, "Play again"),
          h("a", { class: "button", href: startPage }, "New game"),
        ],
    ),
  );
});
