// What the game says when it is asked: how to play, and how a card is played.

import { dialog, h, prose, send } from "/static/tablekit.js";

/** @import { Pile } from "./view.js" */

/**
 * The answer to a command, whose indented lines belong to the line before them.
 * @param {string} title
 * @param {string} command
 */
async function openAccount(title, command, lasting = false) {
  const answer = await send(command, { quiet: true });
  const lines = answer?.events.flatMap(({ text }) => text.split("\n")).filter(Boolean);
  /** @param {string} line */
  const draw = (line) =>
    line.endsWith(":") && !line.startsWith(" ")
      ? h("h3", {}, line.slice(0, -1))
      : h("p", {}, prose(line));
  if (lines) dialog(title, h("div", { class: "account" }, lines.map(draw)), { lasting });
}

export const howToPlay = () => openAccount("How to play", "show rules", true);

/** @param {Pile} pile */
export const howItIsPlayed = ({ name, ref }) =>
  h("button", { onclick: () => openAccount(name, `card ${ref}`) }, "How it is played");
