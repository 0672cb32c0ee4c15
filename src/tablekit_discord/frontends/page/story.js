// The words under the maze: what happened, what to do, a hint, or how it ended.

import { h, prose, send } from "/static/tablekit.js";
import { icon } from "./art.js";
import { play } from "./cards.js";
import { reasons, showReview } from "./review.js";
import { anotherGame } from "./share.js";
import { calmed, counted, leadOf, listed, reword } from "./words.js";

/** @import { GameEvent } from "/static/tablekit.js" */
/** @import { Pony, Preview, View } from "./view.js" */

const POINT = matchMedia("(hover: none)").matches ? "Tap" : "Point at";

/** @type {(kind: string, art: string, lead: string, more: string, ...rest: Element[]) => Element} */
const telling = (kind, art, lead, more, ...rest) =>
  h(
    "div",
    { class: `telling ${kind}` },
    icon(art),
    h("p", {}, h("b", {}, prose(lead)), " ", h("span", {}, prose(more))),
    rest.length > 0 && h("div", { class: "row" }, rest),
  );

/** @param {View} view @param {GameEvent[]} events */
export function news(view, events) {
  const happened = events
    .filter(({ type }) => type !== "thrown")
    .map(({ text }) => reword(text))
    .join(" ");
  const movers = Object.values(view.ponies).flatMap(({ name, preview }) =>
    preview ? { name, ...preview } : [],
  );
  if (movers.some(({ warning }) => warning)) {
    const kind = movers.every(({ warning }) => warning) ? "loses" : "careful";
    return telling(kind, "danger", peril(movers), happened);
  }
  const lead = view.die ? `Who moves ${view.die}?` : "Throw your die.";
  const aim = "Lead all six ponies to the goal before anypony's Fear reaches 3.";
  return telling("", "EE", lead, happened || aim);
}

/** Which moves lose, and the cheapest way not to.
 * @param {(Preview & {name: string})[]} movers */
function peril(movers) {
  /** @param {typeof movers} some */
  const names = (some) =>
    listed(
      some.map(({ name }) => name),
      "disjunction",
    );
  const losers = movers.filter(({ warning }) => warning);
  const safe = movers.filter(({ warning }) => !warning);
  const savable = losers.filter(({ saved_by }) => saved_by.length);
  if (safe.length) {
    const unless = savable.length === losers.length ? " without a calm" : "";
    return losers.length < safe.length
      ? `Moving ${names(losers)} would lose${unless}. Any other move is safe.`
      : `Moving ${names(safe)} is safe. Any other move would lose${unless}.`;
  }
  const [least] = savable.map(({ saved_by }) => saved_by).sort((a, b) => a.length - b.length);
  if (!least) return "Every move would lose, and you cannot calm enough to prevent it.";
  const saved = savable.filter(({ saved_by }) => `${saved_by}` === `${least}`);
  const then = saved.length === movers.length ? "any move" : `moving ${names(saved)}`;
  return `No move is safe yet. Calm ${calmed(least)}, and then ${then} is.`;
}

/** @param {string | null} code @param {Pony} [pony] */
export function about(code, pony) {
  if (!code || !pony)
    return telling("about", "zoom", "", `${POINT} a pony for her path and ability.`);
  const { name, ability, arrived, discorded, steps_left } = pony;
  const where = arrived ? "has arrived" : `is ${counted(steps_left, "step")} from the goal`;
  const more = discorded ? "She has lost her ability." : ability;
  return telling("about", code, `${name} ${where}.`, more);
}

/** @param {GameEvent} hint */
export function advice({ text, because = [], commands = [] }) {
  const follow = { class: "primary", key: "follow", onclick: () => play(commands) };
  return [
    telling("hint", "hint", leadOf(text), "", h("button", follow, "Do it")),
    reasons(because),
  ];
}

/** @param {View} view @param {{winner: string | null, reason: string}} outcome */
export function ending(view, { winner, reason }) {
  const won = winner === "ponies";
  return telling(
    `ending ${won ? "won" : "loses"}`,
    won ? "EE" : "discord",
    won ? "The ponies win!" : "Discord wins.",
    reason,
    h("button", { key: "review", onclick: showReview }, "Review"),
    h("button", { key: "back", onclick: () => send("undo") }, "Take it back"),
    ...anotherGame(view),
  );
}

/** What is laid over the maze at the end: a parade, or Discord's grin. @param {View} view */
export function finale({ winner, ponies }) {
  if (winner !== "ponies") return winner && icon("discord", "gloating");
  const petals = Array.from({ length: 24 }, (_, n) => h("i", { style: { "--n": n } }));
  const parade = Object.keys(ponies).map((code) => icon(code));
  return [h("div", { class: "parade" }, parade), petals];
}
