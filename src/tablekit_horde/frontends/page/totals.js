// The numbers along the top, and the Horde's zones down the side.

import { h } from "/static/tablekit.js";
import { accepts, askNumber, order, range, row } from "./controls.js";
import { openZone } from "./sheets.js";
import { openSpells } from "./spells.js";

/** @import { View, Zone } from "./view.js" */

/**
 * A number that shrinks as it gets longer.
 * @param {string} text
 */
function figure(text) {
  const letters = Math.max(...text.split(" ").map((word) => word.length));
  return h("b", { style: { "--letters": letters } }, text);
}

/** @param {View} view */
export function totals(view) {
  const { shown } = view;
  /** @type {(key: string, open: () => void, ...parts: (Node | false)[]) => HTMLElement} */
  const dial = (key, onclick, ...parts) =>
    h("button", { class: `dial ${key}`, key, onclick, disabled: !accepts(view, key) }, parts);
  /** @type {(key: string, label: string, hint: string, ...parts: Node[]) => HTMLElement} */
  const clock = (key, label, hint, ...parts) =>
    dial(
      key,
      () =>
        askNumber(
          `Set ${label}`,
          hint,
          { [label]: `${key} ` },
          key === "time" && row(order(view, "0", "time 0")),
        ),
      h("span", {}, `${label} `),
      figure(shown[key]),
      ...parts,
    );
  const changeLife = () =>
    askNumber("Life", "The Survivors share their life and their poison.", {
      Lose: "life -",
      Gain: "life +",
      "Set to": "life ",
      "Get poison": "poison +",
      ...(view.poison > 0 && { "Lose poison": "poison -" }),
    });
  const pips = range(1, 10).map((pip) => h("i", { class: Number(pip) <= view.time && "lit" }));
  const threat = view.incoming > 0 || view.incoming_poison > 0;
  return h(
    "section",
    { class: "totals", "aria-label": "Totals" },
    dial(
      "life",
      changeLife,
      h("span", {}, "Life "),
      figure(shown.life),
      view.poison > 0 && h("em", {}, ` ${shown.poison}/${view.poison_limit} poison`),
    ),
    h(
      "div",
      { class: `dial incoming ${threat ? "threat" : ""}` },
      h("span", {}, "Damage coming "),
      figure(shown.incoming),
      view.incoming_poison > 0 && h("em", {}, ` ${shown.incoming_poison} poison`),
    ),
    h("header", {}, h("p", {}, view.deck), h("h2", {}, view.next ? view.headline : "Game over")),
    clock("intensity", "Intensity", "Each point above 1 adds a wave to its turn."),
    view.has_time &&
      clock("time", "Time", "At 10, Intensity rises.", h("span", { class: "pips" }, pips)),
  );
}

/** @param {View} view */
export function zones(view) {
  /** @type {(key: string, title: string, onclick: () => void, off?: boolean) => HTMLElement} */
  const tile = (key, title, onclick, disabled) =>
    h(
      "button",
      { class: `zone ${key}`, key, onclick, disabled },
      h("span", {}, `${title} `),
      figure(view.shown[key]),
    );
  /** @type {(zone: Zone, title: string) => HTMLElement} */
  const list = (zone, title) => tile(zone, title, () => openZone(view, zone, title));
  /** @type {(verb: string, label: string, title: string, hint: string) => HTMLElement} */
  const attack = (verb, label, title, hint) =>
    h(
      "button",
      {
        class: `strike ${verb}`,
        key: verb,
        disabled: !accepts(view, verb),
        onclick: () => askNumber(title, hint, { [label]: `${verb} ` }),
      },
      label,
    );
  const fromLibrary = () =>
    askNumber(
      "Library",
      "Damage from a spell or an ability counts at any time.",
      {
        "Direct damage": "damage ",
        Mill: "mill ",
        Draw: "draw ",
        Reveal: "reveal ",
        Exile: "exile top ",
      },
      row(
        order(view, "Shuffle", "shuffle"),
        order(view, "Top card to the bottom", "move top 1 to bottom"),
      ),
    );
  const onclick = () => openSpells(view);
  const busy = !accepts(view, "damage");
  return h(
    "section",
    { class: "zones", "aria-label": "The Horde's zones" },
    tile("library", "Library", fromLibrary, busy),
    attack("confront", "Confront", "Confront the Horde", "Each point of damage mills a card."),
    list("graveyard", "Graveyard"),
    view.has_burn &&
      attack("burn", "Burn", "Burn the Bodies", "Each point exiles a card from the graveyard."),
    list("hand", "Hand"),
    list("exile", "Exile"),
    h("button", { class: "spells", key: "spells", onclick, disabled: busy }, "Your spells"),
  );
}
