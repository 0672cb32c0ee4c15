// Blocking an attacker: with the blockers' sizes, or by saying who dies.

import { fill, h, send } from "/static/tablekit.js";
import { accepts, chooser, howMany, more, order, range, row, toggle } from "./controls.js";

/** @import { Pile, View } from "./view.js" */

const KEYWORDS = [
  ...["Deathtouch", "First strike", "Double strike", "Lifelink"],
  ...["Indestructible", "Regeneration", "Protection", "Wither"],
];
const MOST_RECENT = 6;

/**
 * The blockers that this device has given, the latest first: most of them block every turn.
 * @type {string[]}
 */
let recent = [];

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {ReturnType<typeof chooser>} amount
 */
export function blocking(view, pile, amount) {
  if (!pile.attacking) return null;
  const some = () => `${amount.value.toLowerCase()} ${pile.ref}`;
  if (!pile.blocked) return [bySize(view, "block", some), byWord(view, pile, amount, some)];
  const dies = pile.count > 1 ? "They die with the damage" : "It dies with the damage";
  return [
    row(
      !pile.status.includes("dies") && order(view, dies, () => `doom ${some()}`, "primary"),
      order(view, "Unblock", () => `unblock ${some()}`, "primary"),
    ),
    bySize(view, "blockers", some),
  ];
}

/**
 * The program works out who dies, what tramples through and what lifelink gains.
 * @param {View} view
 * @param {"block" | "blockers"} verb
 * @param {() => string} some
 */
function bySize(view, verb, some) {
  /** @param {string[]} team */
  function block(team) {
    recent = [...new Set([...team, ...recent])]
      .filter((one) => !one.includes("#"))
      .slice(0, MOST_RECENT);
    send(`${verb} ${some()} with ${team.join(" and ")} each`);
  }
  const power = chooser("Power", range(0, 5), true);
  const toughness = chooser("Toughness", range(1, 6), true);
  power.choose("1");
  const keywords = KEYWORDS.map(toggle);
  const pressed = () => keywords.filter((each) => each.ariaPressed === "true");
  const blocker = () =>
    [`${power.value}/${toughness.value}`, ...pressed().map((each) => each.textContent)]
      .join(" ")
      .toLowerCase();
  /** @type {string[]} */
  const others = [];
  const soFar = h("p", { class: "muted", role: "status" });
  function another() {
    others.push(blocker());
    for (const each of pressed()) each.ariaPressed = "false";
    fill(soFar, `Together with: ${others.join(", ")}`);
  }
  /** @type {(label: string, onclick: () => void, look?: string) => HTMLElement} */
  const button = (label, onclick, look) =>
    h("button", { class: look, disabled: !accepts(view, verb), onclick }, label);
  const named = [...view.survivors, ...view.stolen].filter(
    (own) => own.creature && own.size !== "*/*",
  );
  const again = [
    ...recent.map((one) => button(`Block with ${one}`, () => block([...others, one]))),
    ...named.map(({ name, ref }) =>
      button(`Block with ${name}`, () => block([...others, `my ${ref}`])),
    ),
  ];
  const form = more(
    verb === "block" ? "Block with a size, such as 3/3" : "Say anew what blocks it",
    false,
    power.element,
    toughness.element,
    h("div", { class: "row small" }, keywords),
    soFar,
    row(
      button("And another", another),
      button("Block with it", () => block([...others, blocker()]), "primary"),
    ),
    verb === "blockers" && row(order(view, "They are all gone", () => `blockers ${some()} none`)),
  );
  return [verb === "block" && again.length > 0 && h("div", { class: "row small" }, again), form];
}

/**
 * @param {View} view
 * @param {Pile} pile
 * @param {ReturnType<typeof chooser>} amount
 * @param {() => string} some
 */
function byWord(view, pile, amount, some) {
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
