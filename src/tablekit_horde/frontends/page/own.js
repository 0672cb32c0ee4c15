// The Survivors' cards in play: a row of their own, with their abilities as buttons.

import { h } from "/static/tablekit.js";
import { howItIsPlayed } from "./accounts.js";
import { card } from "./cards.js";
import { accepts, askNumber, openSheet, order, row } from "./controls.js";
import { counters } from "./effects.js";
import { ownCreatures } from "./spells.js";

/** @import { OwnCard, Pile, View } from "./view.js" */

/** @param {View} view */
export function ownRow(view) {
  if (view.survivors.length === 0) return null;
  // Those with something to tap come first, since the row may be longer than the screen.
  const piles = view.survivors.toSorted((a, b) => +!a.abilities.length - +!b.abilities.length);
  return h(
    "section",
    { class: "yours", key: "yours", "aria-label": "Your cards in play" },
    piles.map((pile) => h("div", {}, name(view, pile), abilities(view, pile))),
    ownCreatures(view),
  );
}

/**
 * @param {View} view
 * @param {Pile} pile
 */
export function abilities(view, { abilities = [] }) {
  return abilities.map(({ label, command }) => {
    const button = order(view, label, command, "ability");
    button.dataset.key = command;
    button.replaceChildren(h("span", {}, label));
    return button;
  });
}

/**
 * @param {View} view
 * @param {OwnCard} pile
 */
function name(view, pile) {
  const walker = view.walkers.find((each) => each.name === pile.name);
  const facts = [
    walker && `${walker.loyalty_text} loyalty`,
    walker?.incoming && `${walker.incoming_text} coming`,
    pile.size,
    ...pile.counters,
    pile.on && `on ${pile.on}`,
    ...pile.holds.map((held) => `holds ${held}`),
  ].filter(Boolean);
  return h(
    "button",
    { class: "own", key: pile.ref, onclick: () => openOwn(view, pile) },
    h("span", {}, pile.count > 1 ? `${pile.count_text}× ${pile.name} ` : `${pile.name} `),
    facts.length > 0 && h("small", {}, facts.join(", ")),
  );
}

/**
 * @param {View} view
 * @param {OwnCard} pile
 */
function openOwn(view, pile) {
  const walker = view.walkers.find((each) => each.name === pile.name);
  const onclick = () => walker && changeLoyalty(view, walker.name, walker.loyalty_text);
  const sheet = h(
    "div",
    { class: "sheet" },
    row(abilities(view, pile)),
    row(
      order(view, pile.creature ? "It died" : "It was destroyed", `died ${pile.ref}`, "danger"),
      order(view, "It left play", `remove ${pile.ref}`),
      walker && h("button", { onclick, disabled: !accepts(view, "walker") }, "Change its loyalty"),
    ),
    counters(view, () => pile.ref, pile.creature ? "+1/+1" : "charge"),
    row(howItIsPlayed(pile)),
  );
  const same = (/** @type {View} */ now) =>
    now.survivors.some((each) => JSON.stringify(each) === JSON.stringify(pile));
  openSheet(pile.name, h("div", { class: "pile" }, card(view, pile, "div"), sheet), same);
}

/**
 * @param {View} view
 * @param {string} name
 * @param {string} loyalty
 */
export function changeLoyalty(view, name, loyalty) {
  const walker = `walker ${name} `;
  const uses = { "Up by": `${walker}+`, "Down by": `${walker}-`, "Set to": walker };
  askNumber(
    name,
    `It has ${loyalty} loyalty.`,
    uses,
    row(order(view, "0: it is gone", `${walker}0`)),
  );
}
