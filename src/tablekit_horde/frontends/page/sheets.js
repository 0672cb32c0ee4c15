// What opens on a tap: a pile, a zone, and all else that the Survivors can do.

import { h, send } from "/static/tablekit.js";
import { card } from "./cards.js";
import { accepts, chooser, entry, openSheet, order, range } from "./controls.js";

/** @import { Pile, View, Zone } from "./view.js" */

const MOST_BUTTONS = 6;
const HOLDS =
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
  return card(view, pile, "button", { key: pile.ref, style, onclick });
}

/**
 * @param {View} view
 * @param {Zone} zone
 * @param {string} title
 */
export function openZone(view, zone, title) {
  const piles = view[zone].map((pile) => pileButton(view, pile, zone));
  openSheet(
    `${title}: ${view.shown[zone]}`,
    piles.length > 0
      ? h("div", { class: "cards list", "data-cut": "brief" }, piles)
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
  let face = card(view, pile, "div");
  /** @param {View} now */
  const applies = (now) => {
    const same = now[zone].find(({ ref }) => ref === pile.ref);
    if (!same || ALIKE.some((fact) => same[fact] !== pile[fact])) return false;
    const old = face;
    face = card(now, same, "div");
    old.replaceWith(face);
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
        pile.count > 1 && amount.element,
        zone === "stack" && row(act("Counter", "counter", "", "primary"), resolve(view, pile)),
        zone === "stolen" && row(act("Give back", "return", "", "primary")),
        zone === "battlefield" && [blocking(view, pile, amount), permanent(view, pile, act, some)],
        more("Move to", !["stack", "battlefield"].includes(zone), row(...moves)),
        row(order(view, "What the program does for it", `card ${pile.ref}`, "quiet")),
      ),
    ),
    applies,
  );
}

/** @typedef {(label: string, verb: string, rest?: string, look?: string) => HTMLElement} Act */

/**
 * @param {string} label
 * @param {number} least
 * @param {Pile} pile
 */
function howMany(label, least, pile) {
  return pile.count <= MOST_BUTTONS
    ? chooser(label, range(least, pile.count))
    : chooser(label, [...range(least, least + 4), "All"], true);
}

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
 * @param {ReturnType<typeof chooser>} amount
 */
function blocking(view, pile, amount) {
  const some = () => `${amount.value.toLowerCase()} ${pile.ref}`;
  if (pile.blocked) return row(order(view, "Unblock", () => `unblock ${some()}`, "primary"));
  if (!pile.attacking) return null;
  if (pile.count === 1) {
    return row(
      order(view, "Block", `block 1 ${pile.ref}`, "primary"),
      order(view, "Block, and it dies", `block 1 ${pile.ref}, 1 die`, "primary"),
    );
  }
  const dying = howMany("How many of the blocked die", 0, pile);
  // No more can die than are blocked.
  for (const change of ["click", "input"]) {
    dying.element.addEventListener(change, () => {
      if (Number(dying.value) > Number(amount.value)) amount.choose(dying.value);
    });
  }
  const deaths = () => (dying.value === "0" ? "" : `, ${dying.value.toLowerCase()} die`);
  return [dying.element, row(order(view, "Block", () => `block ${some()}${deaths()}`, "primary"))];
}

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {Act} act
 * @param {() => string} some
 */
function permanent(view, pile, act, some) {
  /** @type {(label: string, verb: string, value: string) => HTMLElement | false} */
  const field = (label, verb, value) =>
    accepts(view, verb) && entry(label, "Apply", (text) => `${verb} ${some()} ${text}`, { value });
  return [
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
      ),
      h("p", { class: "muted" }, HOLDS),
      pile.creature && field("Damage to each", "hit", "3"),
      pile.creature && field("Size this turn", "pump", "-2/-2"),
      field("Counters", "counters", pile.creature ? "-1/-1 1" : "charge 1"),
    ),
  ];
}

/** @param {View} view */
export function openSpells(view) {
  /** @type {(label: string, command: string, value: string) => HTMLElement | false} */
  const field = (label, command, value) =>
    accepts(view, command) && entry(label, "Apply", (text) => `${command} ${text}`, { value });
  openSheet(
    "Your spells",
    h(
      "div",
      { class: "sheet" },
      h("h3", {}, "All of the Horde's creatures"),
      row(
        order(view, "Destroy", "destroy creatures", "danger"),
        order(view, "Exile", "exile creatures"),
        order(view, "Bounce", "bounce creatures"),
        order(view, "Tap", "tap creatures"),
      ),
      field("Damage to each", "hit creatures", "2"),
      field("Size this turn", "pump creatures", "-2/-2"),
      h("h3", {}, "This turn"),
      row(
        order(view, "Fog", "fog"),
        order(view, "Extra combat", "combat"),
        order(view, "Horde sacrifices", "sacrifice 1 creatures"),
        order(view, "Horde discards", "discard 1"),
        order(view, "Random Survivor", "choose player"),
      ),
      h("h3", {}, "From now on"),
      field("Lasting effect", "effect", "creatures -1/-1"),
      field("Planeswalker", "walker", "Jace 4"),
      field("Horde gets tokens", "token", "1 2/2 Zombie"),
    ),
    (now) => accepts(now, "damage"),
  );
}

/** @param {(HTMLElement | false)[]} buttons */
const row = (...buttons) => h("div", { class: "row" }, buttons);

/**
 * @param {string} title
 * @param {boolean} open
 * @param {(HTMLElement | false)[]} children
 */
const more = (title, open, ...children) =>
  h("details", { open }, h("summary", {}, title), h("div", { class: "sheet" }, children));
