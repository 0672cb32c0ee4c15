// A card for each pony: how she is, and the buttons that move and calm her.

import { dialog, h, send } from "/static/tablekit.js";
import { icon, pieceFor } from "./art.js";
import { calmed, counted, firstName, listed, NAMES } from "./words.js";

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
        choice(`Calm ${calmed(calms)}, then move`, "primary", [...calms, command]),
      choice("Move anyway", "danger", [command]),
      h("button", { onclick: () => sheet.close() }, "Go back"),
    ),
  ]);
}

/** @typedef {(code: string) => void} Action */
/** @typedef {{hinted: string[], look: Action, move: Action}} Context */

/** @param {View} view @param {Context} context */
export function cards(view, { hinted, look, move }) {
  const previews = Object.values(view.ponies).flatMap(({ preview }) => preview ?? []);
  // A calm is urged only if no move is safe without one.
  const [needed = []] = previews
    .filter(({ warning, saved_by }) => !warning || saved_by.length)
    .map(({ saved_by }) => saved_by)
    .sort((a, b) => a.length - b.length);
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
        ? moveButton(code, pony.preview, hinted.includes(`m ${code}`), move)
        : standing(view, code, pony),
      h(
        "button",
        {
          class: `calm ${[...needed, ...hinted].includes(`c ${code}`) ? "advised" : ""}`,
          key: `c ${code}`,
          // Not `disabled`, which would drop the focus from a button that has just been pressed.
          "aria-disabled": !pony.can_calm,
          tabindex: pony.can_calm ? 0 : -1,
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
      h("small", {}, "Fear"),
      PIPS.map((level) => icon("f1", level > fear ? "unlit" : "")),
    ),
    h(
      "span",
      { class: "willpower", role: "img", "aria-label": `Willpower ${willpower}` },
      h("small", {}, "Willpower"),
      `${willpower}`,
    ),
  );
}

/** @param {string} code @param {Preview} preview
 * @param {boolean} hinted @param {Action} move */
function moveButton(code, preview, hinted, move) {
  const { steps, cell, effect, wins, warning } = preview;
  const [title, more] = warning
    ? danger(code, preview)
    : [wins ? "Wins!" : `Move ${steps}`, effect.replace("-", "−")];
  return h(
    "button",
    {
      class: `move ${warning ? "loses" : ""} ${hinted || wins ? "advised" : ""}`,
      key: `m ${code}`,
      onclick: () => move(code),
    },
    icon(pieceFor(cell)),
    h("span", { class: "sr-only" }, `${NAMES[code]}:`),
    h("span", {}, h("b", {}, title), h("small", {}, more)),
    warning && h("span", { class: "sr-only" }, warning),
  );
}

/** The two lines of a move that loses: whom to calm, and who panics from what.
 * @param {string} code @param {Preview} preview */
function danger(code, { panics, saved_by }) {
  const names = panics.map(({ pony }) => firstName(pony));
  const who = names.length > 2 ? `${names.length} ponies` : listed(names);
  const causes = listed([...new Set(panics.map(({ cause }) => cause))]);
  const why = `${who} ${names.length > 1 ? "panic" : "panics"}: ${causes}`;
  if (!saved_by.length) return ["Loses!", why];
  return [panics.every(({ pony }) => pony === code) ? "Calm first!" : `Calm ${who}!`, why];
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
