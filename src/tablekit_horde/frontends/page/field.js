// The middle of the table: the wave, the battlefield, and the effects in force.

import { h, send } from "/static/tablekit.js";
import { howToPlay } from "./accounts.js";
import { scene } from "./art.js";
import { accepts, openList } from "./controls.js";
import { changeLoyalty } from "./own.js";
import { pileButton } from "./sheets.js";

/** @import { View, Zone } from "./view.js" */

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
  const aiming = view.question?.kind === "target" && "tap a lit target";
  const tap =
    aiming || (accepts(view, "block") ? "tap attackers to block" : "tap a pile to act on it");
  return h(
    "div",
    { class: "field", key: `field ${view.phase}` },
    wave &&
      zone(
        "stack",
        view.phase === "recast" ? "From graveyard and hand" : "The wave",
        `${view.shown.stack} waiting · ${aiming || "tap to respond"}`,
        "Nothing is waiting to resolve.",
      ),
    view.phase === "survivors" && view.battlefield.length === 0
      ? emptyField()
      : zone("battlefield", "Battlefield", `${view.shown.battlefield} · ${tap}`, "It is empty."),
    view.stolen.length > 0 && zone("stolen", "Under your control", "tap for more", ""),
    inForce(view),
  );
}

function emptyField() {
  const land = scene({ name: "", type_line: "Land" }, { count: 1, creature: false, keywords: [] });
  return h(
    "section",
    { class: "calm", "aria-label": "Battlefield" },
    h("div", { class: "art" }, land),
    h("h3", {}, "The battlefield is empty"),
    h("p", {}, "Play your turn together. Tap Confront to attack, and Your spells to name a card."),
    h("button", { key: "how", onclick: howToPlay }, "How to play"),
  );
}

/** @param {View} view */
function inForce(view) {
  // What the Horde's permanents do to the Survivors' boards. Slivers can make it a long list.
  const standing = view.effects
    .filter(({ number, text }) => !number && !view.instructions.includes(text))
    .map(({ text }) => text);
  const onclick = () => openList("On your boards", standing);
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
    view.levels > 1 && fact(`Level ${view.level} of ${view.levels}: ${view.deck}`),
    ...view.bosses
      .slice(0, 1)
      .map(({ name, cards_to_go: cards }) =>
        fact(`Boss: ${name}, ${cards ? `${cards} to go in the library` : "with the next wave"}`),
      ),
    ...view.phased.map(({ name }) => fact(`Phased out: ${name}`)),
    view.extra_turns > 0 && fact(`Extra turns to come: ${view.extra_turns}`),
    standing.length === 1 && fact(standing[0]),
    standing.length > 1 &&
      h("button", { key: "standing", onclick }, `${standing.length} effects on your boards`),
    ...view.effects.map(
      ({ number, text }) =>
        number !== null && button(text, "effect", () => send(`effect off ${number}`), "End"),
    ),
    ...view.walkers
      .filter(({ name }) => !view.survivors.some((own) => own.name === name))
      .map(({ name, loyalty_text, incoming, incoming_text }) =>
        button(
          `${name}: ${loyalty_text} loyalty${incoming ? `, ${incoming_text} damage coming` : ""}`,
          "walker",
          () => changeLoyalty(view, name, loyalty_text),
          "Change",
        ),
      ),
  ];
  return items.some(Boolean) && h("div", { class: "row in-force" }, items);
}
