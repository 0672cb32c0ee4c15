// The general effects, as plain forms: for a card that the program does not play, or to correct it.

import { h } from "/static/tablekit.js";
import { more, order, range, row, select, sentence, sizeChange } from "./controls.js";

/** @import { View } from "./view.js" */

const CLASSES = {
  "All creatures": "creatures",
  "All attackers": "attackers",
  "All tokens": "tokens",
  "All non-token creatures": "nontoken creatures",
  "All artifacts": "artifacts",
  "All enchantments": "enchantments",
  "All planeswalkers": "planeswalkers",
  "All nonland permanents": "nonland permanents",
};
const FILTERS = {
  "of any kind": "",
  "with flying": " with flying",
  "without flying": " without flying",
  ...Object.fromEntries(
    ["power", "toughness", "mana value"].flatMap((measure) =>
      ["more", "less"].flatMap((way) =>
        range(1, 6).map((n) => [
          `with ${measure} ${n} or ${way}`,
          ` with ${measure} ${n} or ${way}`,
        ]),
      ),
    ),
  ),
};
const LIMITS = {
  "Its creatures enter tapped": "enter tapped",
  "What would die is exiled": "exile graveyard",
  "It cannot attack": "no attacks",
  ...Object.fromEntries(range(1, 3).map((n) => [`At most ${n} can attack`, `attackers ${n}`])),
  "It untaps only 1 permanent": "untap 1",
  "It casts only 1 spell a turn": "spells 1",
  "It cannot cast spells": "no spells",
  "It cannot cast from its graveyard": "no flashback",
  "You cannot lose": "can't lose",
  "You take no damage": "no damage",
  "You have protection": "protection",
};
const CURSES = [
  ...["can't attack", "doesn't untap", "loses abilities", "loses flying", "gains defender"],
  ...["is 0/1", "is 1/1", "gets -1/-1", "gets -2/-2", "gets -2/-0"],
];
const SPANS = {
  "from now on": "",
  "this turn": " this turn",
  "until your turn": " until our turn",
};
const COUNTS = range(1, 20);

/** @param {string} label @param {Record<string, string>} start Its `value`, or a `placeholder`. */
const words = (label, start) => h("input", { "aria-label": label, autocomplete: "off", ...start });

/**
 * What can be done to creatures, a pile or a class, besides moving them.
 * @param {View} view
 * @param {() => string} what
 */
export function changes(view, what) {
  const damage = select("Damage", COUNTS, "2");
  const size = sizeChange("Size this turn", "-2");
  const [curse, span] = [select("Lasting effect", CURSES), select("How long it lasts", SPANS)];
  return [
    sentence(view, "Damage to each", damage, () => `hit ${what()} ${damage.value}`),
    sentence(view, "Size this turn", size.parts, () => `pump ${what()} ${size.value()}`),
    counters(view, what, "-1/-1"),
    sentence(view, "Lasting", [curse, span], () => `effect ${what()} ${curse.value}${span.value}`),
  ];
}

/** @param {View} view @param {() => string} what @param {string} usual The likeliest kind. */
export function counters(view, what, usual) {
  const many = select("How many counters", [...range(-9, -1), ...COUNTS], "1");
  const kind = words("Kind of counter", { value: usual });
  const command = () => `counters ${what()} ${kind.value} ${many.value}`;
  return sentence(view, "Counters", [many, kind], command);
}

/** @param {View} view @param {() => string} what */
export function fight(view, what) {
  const power = select("Your fighter's power", range(0, 20), "3");
  const toughness = select("Your fighter's toughness", COUNTS, "3");
  const command = () => `fight ${what()} with ${power.value}/${toughness.value}`;
  return sentence(view, "It fights your", [power, "/", toughness], command);
}

/** @param {View} view */
function sweepers(view) {
  const which = select("Which permanents", CLASSES);
  const only = select("Only those", FILTERS);
  const what = () => which.value + only.value;
  /** @type {(label: string, verb: string, look?: string) => HTMLElement} */
  const act = (label, verb, look) => order(view, label, () => `${verb} ${what()}`, look);
  return [
    row(which, only),
    row(
      act("Destroy", "destroy", "danger"),
      act("Exile", "exile"),
      act("Bounce", "bounce"),
      act("Tap", "tap"),
      act("Freeze", "freeze"),
      act("Steal", "steal"),
      act("Destroy, no regeneration", "bury"),
    ),
    changes(view, what),
  ];
}

/** @param {View} view */
function thisTurn(view) {
  const given = select("How many it sacrifices", COUNTS);
  const kind = select("What it sacrifices", {
    creatures: "creatures",
    "non-tokens": "nontoken creatures",
    artifacts: "artifacts",
    enchantments: "enchantments",
    permanents: "permanents",
  });
  const cards = select("How many it discards", COUNTS);
  return [
    row(
      order(view, "Fog", "fog"),
      order(view, "Extra combat", "combat"),
      order(view, "Counter the whole wave", "counter cards"),
    ),
    sentence(view, "It sacrifices", [given, kind], () => `sacrifice ${given.value} ${kind.value}`),
    sentence(view, "It discards", cards, () => `discard ${cards.value}`),
  ];
}

/** @param {View} view */
function lasting(view) {
  const size = sizeChange("Its creatures get", "-1");
  const walker = words("The planeswalker's name", { placeholder: "Jace" });
  const [limit, span] = [select("Which rule", LIMITS), select("How long it holds", SPANS)];
  const note = words("The note", { placeholder: "Ann skips her draw" });
  const loyalty = select("Loyalty", COUNTS, "4");
  return [
    sentence(view, "Its creatures get", size.parts, () => `effect creatures ${size.value()}`),
    sentence(view, "A rule", [limit, span], () => `effect ${limit.value}${span.value}`),
    row(
      order(view, "You are the monarch", "monarch survivors"),
      order(view, "It is the monarch", "monarch horde"),
    ),
    row(order(view, "Day", "day"), order(view, "Night", "night")),
    sentence(view, "A note", note, () => `note ${note.value}`),
    row(view.notes.map(({ number, text }) => order(view, `End: ${text}`, `note off ${number}`))),
    sentence(
      view,
      "Your planeswalker",
      [walker, loyalty],
      () => `walker ${walker.value} ${loyalty.value}`,
    ),
  ];
}

/** @param {View} view */
function others(view) {
  const copies = select("How many tokens", COUNTS);
  const token = words("The token, or the card to copy", { placeholder: "2/2 Zombie" });
  const options = words("The options, with commas", { placeholder: "Ann, Bo, Cy" });
  return [
    sentence(view, "It gets tokens", [copies, token], () => `token ${copies.value} ${token.value}`),
    sentence(view, "It chooses among", options, () => `choose ${options.value}`),
    row(
      order(view, "Random Survivor", "choose player"),
      order(view, "Coin", "choose heads, tails"),
      order(view, "d6", "roll d6"),
      order(view, "d20", "roll d20"),
    ),
    row(order(view, "Concede the game", "concede", "danger")),
  ];
}

/** @param {View} view */
export const generalEffects = (view) => [
  more("Sweep its board", false, sweepers(view)),
  more("Fog, edicts, discards", false, thisTurn(view)),
  more("From now on", false, lasting(view)),
  more("Tokens, chance, conceding", false, others(view)),
];
