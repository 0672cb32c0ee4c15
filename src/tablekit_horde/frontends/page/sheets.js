// What opens on a tap: a pile, or a zone.

import { h, send } from "/static/tablekit.js";
import { howItIsPlayed } from "./accounts.js";
import { blocking } from "./blocks.js";
import { card } from "./cards.js";
import {
  accepts,
  askNumber,
  howMany,
  list,
  more,
  openSheet,
  order,
  row,
  select,
} from "./controls.js";
import { changes, counters, fight } from "./effects.js";
import { abilities } from "./own.js";
import { asTarget } from "./targets.js";

/** @import { Pile, View, Zone } from "./view.js" */

const TERMS =
  "Kill is for what nothing prevents; Destroy spares the indestructible. " +
  "Frozen, it misses an untap. Pacified, it cannot attack. Silenced, it has no abilities. " +
  "Free ends all three.";
/** A pile's sheet offers other things once one of these changes. */
const ALIKE = /** @type {const} */ (["name", "attacking", "blocked", "tapped"]);
const PLACES = {
  battlefield: "Battlefield",
  graveyard: "Graveyard",
  exile: "Exile",
  hand: "Hand",
  top: "Top of library",
  bottom: "Bottom of library",
  library: "Shuffle in",
};

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {Zone} zone
 */
export function pileButton(view, pile, zone) {
  const style = { "--turn": Math.min(view[zone].indexOf(pile), 8) };
  const onclick = () => openPile(view, pile, zone);
  return card(view, pile, "button", { key: pile.ref, style, onclick, ...asTarget(view, pile) });
}

/**
 * @param {View} view
 * @param {Zone} zone
 * @param {string} title
 */
export function openZone(view, zone, title) {
  const piles = view[zone].map((pile) => pileButton(view, pile, zone));
  const which = select("Which cards", { "All cards": "cards", "All creatures": "creatures" });
  const moves = Object.entries(PLACES)
    .filter(([place]) => place !== zone)
    .map(([to, label]) => order(view, label, () => `move ${which.value} from ${zone} to ${to}`));
  openSheet(
    `${title}: ${view.shown[zone]}`,
    piles.length > 0
      ? h(
          "div",
          { class: "sheet" },
          zone !== "exile" &&
            row(order(view, "Exile all of it", `move cards from ${zone} to exile`)),
          more("Move all of it", false, which, row(moves)),
          h("div", { class: "cards list", "data-cut": "brief" }, piles),
        )
      : h("p", { class: "muted" }, "There is nothing here."),
    (now) => JSON.stringify(now[zone]) === JSON.stringify(view[zone]),
  );
}

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {Zone} zone
 */
function openPile(view, pile, zone) {
  const amount = howMany("How many", 1, pile);
  const some = () => `${amount.value.toLowerCase()} ${pile.ref}`;
  /** @type {Act} */
  const act = (label, verb, rest = "", look) =>
    order(view, label, () => `${verb} ${some()}${rest}`, look);
  const moves = Object.entries(PLACES)
    .filter(([place]) => place !== zone)
    .map(([place, label]) => act(label, "move", ` to ${place}`));
  const why = h("section", { class: "why" });
  /** @param {Pile} shown */
  const explain = ({ size, size_parts }) => {
    why.hidden = size_parts.length < 2;
    why.replaceChildren(h("h3", {}, `Why ${size}`), list(size_parts));
  };
  explain(pile);
  let face = card(view, pile, "div");
  /** @param {View} now */
  const applies = (now) => {
    const same = now[zone].find(({ ref }) => ref === pile.ref);
    if (!same || ALIKE.some((fact) => same[fact] !== pile[fact])) return false;
    const old = face;
    face = card(now, same, "div");
    old.replaceWith(face);
    explain(same);
    return zone !== "stack" || now.stack.indexOf(same) === view.stack.indexOf(pile);
  };
  openSheet(
    pile.name,
    h(
      "div",
      { class: "pile" },
      face,
      h(
        "div",
        { class: "sheet" },
        why,
        pile.count > 1 && amount.element,
        zone === "stack" && row(act("Counter", "counter", "", "primary"), resolve(view, pile)),
        zone === "stolen" &&
          row(
            act("Give back", "return", "", "primary"),
            act("It died", "kill"),
            abilities(view, pile),
          ),
        zone === "battlefield" && [blocking(view, pile, amount), permanent(view, pile, act, some)],
        zone === "graveyard" &&
          pile.creature &&
          row(act("Put it on your battlefield", "steal", " from graveyard")),
        more("Move to", !["stack", "battlefield"].includes(zone), row(...moves)),
        row(
          howItIsPlayed(pile),
          view.cards[pile.card].automation === "unknown" &&
            order(view, "Correct what it is", `identify ${pile.name}`),
        ),
      ),
    ),
    applies,
  );
}

/** @typedef {(label: string, verb: string, rest?: string, look?: string) => HTMLElement} Act */

/**
 * Spells resolve in order, so those ahead of this one go first.
 * @param {View} view
 * @param {Pile} pile
 */
function resolve(view, pile) {
  const ahead = view.stack.indexOf(pile);
  async function onclick() {
    for (let step = 0; step <= ahead; step++) {
      const reply = await send("step");
      if (!reply || !accepts(reply.view, "step")) return;
    }
  }
  const label = ahead ? "Resolve up to here" : "Resolve it alone";
  return h("button", { onclick, disabled: !accepts(view, "step") }, label);
}

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {Act} act
 * @param {() => string} some
 */
function permanent(view, pile, act, some) {
  const walker = pile.counters.some((counters) => counters.endsWith(" loyalty"));
  /** @type {(label: string, verb: string) => HTMLElement | false} */
  const hurt = (label, verb) => {
    const onclick = () =>
      askNumber(pile.name, "How much damage?", { [label]: `${verb} ${some()} ` });
    return accepts(view, verb) && h("button", { class: "primary", onclick }, label);
  };
  return [
    walker && row(hurt("Attack it", "assault"), hurt("Damage it", "hit")),
    row(
      act("Kill", "kill", "", "danger"),
      act("Destroy", "destroy"),
      act("Exile", "exile"),
      act("Bounce", "bounce"),
    ),
    more(
      "Tap, steal, damage, counters…",
      false,
      row(
        pile.tapped && !pile.attacking ? act("Untap", "untap") : act("Tap", "tap"),
        act("Freeze", "freeze"),
        pile.creature && act("Pacify", "pacify"),
        act("Silence", "silence"),
        act("Free", "free"),
        act("Steal", "steal"),
        act("Flicker", "flicker"),
        accepts(view, "transform") && act("Turn it over", "transform"),
        pile.creature && act("Destroy, no regeneration", "bury"),
      ),
      h("p", { class: "muted" }, TERMS),
      pile.creature ? [fight(view, some), changes(view, some)] : counters(view, some, "charge"),
    ),
  ];
}
