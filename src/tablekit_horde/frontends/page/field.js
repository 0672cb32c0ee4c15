// The middle of the table: the wave and the battlefield, or how the game ended.

import { h, send } from "/static/tablekit.js";
import { scene } from "./art.js";
import { accepts, askNumber } from "./controls.js";
import { pileButton } from "./sheets.js";

/** @import { View, Zone } from "./view.js" */

/** How much of a card is drawn, and at what size in rem, from the least to the most. */
const CARD_SIZES = Object.entries({
  tile: [0.75, 0.85],
  brief: [0.72, 0.85],
  whole: [0.8, 0.9, 1, 1.15, 1.3],
}).flatMap(([cut, sizes]) => sizes.map((size) => ({ cut, size })));

/** Draw the cards as large as they can be with all of them in sight. */
export function fitCards() {
  const area = /** @type {HTMLElement?} */ (document.querySelector(".field"));
  if (!area) return;
  /** @param {{cut: string, size: number}} look */
  const fits = ({ cut, size }) => {
    area.dataset.cut = cut;
    area.style.setProperty("--size", `${size}rem`);
    return area.scrollHeight <= area.clientHeight;
  };
  // A board that is too large even for the least is laid out only once, and scrolls.
  if (fits(CARD_SIZES[0])) CARD_SIZES.findLast(fits);
}

/** @param {View} view */
export function field(view) {
  const wave = view.stack.length > 0 || view.phase === "reveal";
  /** @type {(zone: Zone, title: string, hint: string, none: string) => HTMLElement} */
  const zone = (zone, title, hint, none) =>
    h(
      "section",
      { class: zone, "aria-label": title },
      h("h3", {}, title, view[zone].length > 0 && h("small", {}, ` ${hint}`)),
      view[zone].length > 0
        ? h(
            "div",
            { class: "cards" },
            view[zone].map((pile) => pileButton(view, pile, zone)),
          )
        : h("p", { class: "empty" }, none),
    );
  const tap = accepts(view, "block") ? "tap attackers to block" : "tap a pile to act on it";
  return h(
    "div",
    { class: "field", key: `field ${view.phase}` },
    inForce(view),
    wave &&
      zone(
        "stack",
        view.phase === "recast" ? "From graveyard and hand" : "The wave",
        `${view.shown.stack} in order · tap to respond`,
        "Nothing is waiting to resolve.",
      ),
    zone("battlefield", "Battlefield", `${view.shown.battlefield} · ${tap}`, "All is quiet."),
    view.stolen.length > 0 && zone("stolen", "Under your control", "tap to give back", ""),
  );
}

/** @param {View} view */
function inForce(view) {
  /** @type {(text: string) => HTMLElement} */
  const fact = (text) => h("span", {}, text);
  /** @type {(text: string, verb: string, onclick: () => void, act: string) => HTMLElement} */
  const button = (text, verb, onclick, act) =>
    h(
      "button",
      { key: text, onclick, disabled: !accepts(view, verb) },
      `${text} `,
      h("u", {}, act),
    );
  const items = [
    view.fog && fact("Fog: this attack deals no damage"),
    view.extra_turns > 0 && fact(`Extra turns to come: ${view.extra_turns}`),
    ...view.effects.map(({ number, text }) =>
      number ? button(text, "effect", () => send(`effect off ${number}`), "End") : fact(text),
    ),
    ...view.walkers.map(({ name, loyalty_text, incoming, incoming_text }) =>
      button(
        `${name}: ${loyalty_text} loyalty${incoming ? `, ${incoming_text} damage coming` : ""}`,
        "walker",
        () => askNumber(name, "Its loyalty now. 0 removes it.", { Loyalty: `walker ${name} ` }),
        "Change",
      ),
    ),
  ];
  return items.some(Boolean) && h("div", { class: "row in-force" }, items);
}

/**
 * @param {View} view
 * @param {{winner: string, reason: string}} outcome
 */
export function ending(view, { winner, reason }) {
  const won = winner === "survivors";
  const victors = { name: winner, type_line: won ? "Warrior" : "Zombie" };
  return h(
    "section",
    { class: `ending ${won ? "won" : "lost"}`, tabindex: 0, "aria-label": "The end" },
    h(
      "div",
      { class: "art" },
      scene(victors, { count: won ? 3 : 7, creature: true, keywords: [] }),
    ),
    h("h3", {}, view.headline),
    h("p", {}, reason),
    h(
      "dl",
      {},
      view.figures.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text))),
    ),
  );
}
