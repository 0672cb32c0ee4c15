// The words under the maze: what happened, what to do, a hint, or how it ended.

import { h, prose, send, startPage, stepper } from "/static/tablekit.js";
import { icon, pictured } from "./art.js";
import { play } from "./cards.js";
import { dieFace } from "./tray.js";
import { calmed, counted } from "./view.js";

/** @import { Pony, View } from "./view.js" */

const MOST_FACES = 14;

/** @type {(kind: string, art: string, lead: string, more: string, ...rest: Element[]) => Element} */
const telling = (kind, art, lead, more, ...rest) =>
  h(
    "div",
    { class: `telling ${kind}` },
    icon(art),
    h("p", {}, h("b", {}, prose(lead)), " ", h("span", {}, pictured(more))),
    rest.length > 0 && h("div", { class: "row" }, rest),
  );

/** @param {View} view @param {{type: string, text: string}[]} events */
export function news(view, events) {
  const happened = events.filter(({ type }) => type !== "thrown").map(({ text }) => text);
  const warning = peril(view);
  if (warning) return telling("loses", "danger", warning, happened.join(" "));
  const lead = view.die ? `Who moves ${view.die}?` : "Throw your die.";
  const aim = "Lead all six ponies to the goal before anypony's Fear reaches 3.";
  return telling("", "EE", lead, happened.join(" ") || aim);
}

/** Which moves would lose, if any, and the least calming that would help. @param {View} view */
function peril(view) {
  const movers = Object.values(view.ponies).filter(({ preview }) => preview);
  const losers = movers.filter(({ preview }) => preview?.warning);
  if (losers.length === 0) return null;
  const which = losers.length === movers.length ? "Every move" : `${losers.length} moves`;
  const danger = `${losers.length === 1 ? `Moving ${losers[0].name}` : which} would lose.`;
  const rescues = losers.map(({ preview }) => preview?.saved_by ?? []);
  const [least] = rescues.filter((calms) => calms.length).sort((a, b) => a.length - b.length);
  if (!least) return `${danger} You cannot calm enough to prevent it.`;
  const saved = rescues.every((calms) => `${calms}` === `${least}`) ? "the game" : "at least one";
  return `${danger} Calming ${calmed(view, least)} first would save ${saved}.`;
}

/** @param {string} code @param {Pony} pony */
export function about(code, { name, ability, preview, arrived, discorded, steps_left }) {
  const where = arrived ? "has arrived" : `is ${counted(steps_left, "step")} from the goal`;
  if (preview?.warning) return telling("loses", code, `${name} ${where}.`, preview.warning);
  return telling("", code, `${name} ${where}.`, discorded ? "She has lost her ability." : ability);
}

/** @param {string} text @param {string[]} commands */
export function advice(text, commands) {
  const [lead = "", ...reasons] = text.split(/(?<=\.) /);
  const follow = { class: "primary", key: "follow", onclick: () => play(commands) };
  return telling("hint", "hint", lead, reasons.join(" "), h("button", follow, "Do it"));
}

/** @param {{winner: string | null, reason: string}} outcome */
export function ending({ winner, reason }) {
  const won = winner === "ponies";
  return telling(
    `ending ${won ? "won" : "loses"}`,
    won ? "EE" : "discord",
    won ? "The ponies win!" : "Discord wins.",
    reason,
    h("button", { key: "back", onclick: () => send("undo") }, "Take it back"),
    h("a", { class: "button primary", key: "again", href: startPage }, "New game"),
  );
}

/** What is laid over the maze at the end: a parade, or Discord's grin. @param {View} view */
export function finale({ winner, ponies }) {
  if (winner !== "ponies") return winner && icon("discord", "gloating");
  const petals = Array.from({ length: 24 }, (_, n) => h("i", { style: { "--n": n } }));
  const parade = Object.keys(ponies).map((code) => icon(code));
  return [h("div", { class: "parade" }, parade), petals];
}

/** The faces of the player's own die. @param {number} sides @param {boolean} awaited */
export function faces(sides, awaited) {
  /** @type {(key: string, die: () => string | number) => object} */
  const roll = (key, die) => ({ key, disabled: !awaited, onclick: () => send(`roll ${die()}`) });
  if (sides > MOST_FACES) {
    const { element, input } = stepper({ label: "Your die shows", value: 1, low: 1, high: sides });
    const button = h("button", { class: "primary", ...roll("roll", () => input.value) }, "Roll");
    return h("fieldset", { class: "row", disabled: !awaited }, element, button);
  }
  return Array.from({ length: sides }, (_, index) => index + 1).map((die) => {
    const face = { class: "face", "aria-label": `Roll ${die}`, ...roll(`${die}`, () => die) };
    return h("button", face, dieFace(die));
  });
}
