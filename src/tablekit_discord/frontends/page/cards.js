// A card for each pony: how she is, and the buttons that move and calm her.

import { dialog, h, send } from "/static/tablekit.js";
import { icon, pieceFor } from "./art.js";
import { calmed, counted } from "./view.js";

/** @import { Pony, Preview, View } from "./view.js" */

const PIPS = [1, 2, 3];

/** Send commands in turn, until one is refused. @param {string[]} commands */
export async function play(commands) {
  for (const command of commands) {
    if (!(await send(command))) return;
  }
}

/** Move a pony, but ask first if that would lose. @param {View} view @param {string} code */
export function move(view, code) {
  const pony = view.ponies[code];
  if (!pony?.preview) return;
  const { warning, saved_by: calms } = pony.preview;
  const command = `m ${code}`;
  if (!warning) return void send(command);
  /** @type {(label: string, kind: string, commands: string[]) => Element} */
  const choice = (label, kind, commands) =>
    h("button", { class: kind, onclick: () => play(commands) }, label);
  const sheet = dialog(`Move ${pony.name}?`, [
    h("p", {}, warning),
    h(
      "div",
      { class: "row" },
      calms.length > 0 &&
        choice(`Calm ${calmed(view, calms)}, then move`, "primary", [...calms, command]),
      choice("Move anyway", "danger", [command]),
      h("button", { onclick: () => sheet.close() }, "Go back"),
    ),
  ]);
}

/** @typedef {(code: string) => void} Action */
/** @typedef {{hinted: string[], look: Action, move: Action}} Context */

/** @param {View} view @param {Context} context */
export function cards(view, { hinted, look, move }) {
  const needed = Object.values(view.ponies).flatMap((pony) => pony.preview?.saved_by ?? []);
  return Object.entries(view.ponies).map(([code, pony]) =>
    h(
      "li",
      { class: `card ${code}`, "data-pony": code },
      h(
        "button",
        { class: "who", key: `who ${code}`, onclick: () => look(code) },
        h("span", { class: "portrait" }, icon(code, pony.discorded ? "discorded" : "")),
        h("span", { class: "name" }, pony.name),
        meters(pony),
      ),
      pony.preview
        ? moveButton(code, pony.name, pony.preview, hinted.includes(`m ${code}`), move)
        : standing(view, code, pony),
      h(
        "button",
        {
          class: `calm ${[...needed, ...hinted].includes(`c ${code}`) ? "advised" : ""}`,
          key: `c ${code}`,
          disabled: !pony.can_calm,
          "aria-label": `Calm ${pony.name} for ${view.calm_cost} gems`,
          onclick: () => send(`c ${code}`),
        },
        icon("f-"),
        "Calm",
      ),
    ),
  );
}

/** @param {Pony} pony */
function meters({ fear, willpower }) {
  return h(
    "span",
    { class: "meters" },
    h(
      "span",
      {
        class: `fear fear-${Math.min(fear, PIPS.length)}`,
        role: "img",
        "aria-label": `Fear ${fear},`,
      },
      PIPS.map((level) => icon("f1", level > fear ? "unlit" : "")),
    ),
    h(
      "span",
      { class: "willpower", role: "img", "aria-label": `Willpower ${willpower}` },
      icon("w1"),
      `${willpower}`,
    ),
  );
}

/** @param {string} code @param {string} name @param {Preview} preview
 * @param {boolean} hinted @param {Action} move */
function moveButton(code, name, preview, hinted, move) {
  const { steps, cell, effect, wins, warning, saved_by } = preview;
  const danger = saved_by.length ? "Calm first!" : "Loses!";
  const title = warning ? danger : wins ? "Wins!" : `Move ${steps}`;
  return h(
    "button",
    {
      class: `move ${warning ? "loses" : ""} ${hinted || wins ? "advised" : ""}`,
      key: `m ${code}`,
      onclick: () => move(code),
    },
    icon(pieceFor(cell)),
    h("span", { class: "sr-only" }, `${name}:`),
    h("span", {}, h("b", {}, title), h("small", {}, effect.replace("-", "−"))),
    warning && h("span", { class: "sr-only" }, warning),
  );
}

/** What stands in place of the button of a pony that cannot move.
 * @param {View} view @param {string} code @param {Pony} pony */
function standing(view, code, pony) {
  /** @type {(art: string, title: string, more: string) => Element} */
  const note = (art, title, more) =>
    h("p", { class: "move" }, icon(art), h("span", {}, h("b", {}, title), h("small", {}, more)));
  if (view.winner && pony.fear >= PIPS.length) return note("f2", "Panicked", `Fear ${pony.fear}`);
  if (pony.discorded) return note("discord", "Discorded", "no ability");
  if (view.prey === code && !view.winner) return note("discord", "Arrived", "Discord's prey");
  if (pony.arrived) return note("EE", "Arrived", "at the goal");
  return note("empty", counted(pony.steps_left, "step"), "to the goal");
}
