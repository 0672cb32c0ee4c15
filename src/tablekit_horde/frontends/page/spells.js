// "Your spells": a search box for the Survivors' cards, over the general effects.

import { fill, h, prose, send } from "/static/tablekit.js";
import { accepts, askNumber, openSheet, order, row, toggle } from "./controls.js";
import { generalEffects } from "./effects.js";

/** @import { View } from "./view.js" */

const LEAST_LETTERS = 2;
const MOST_RECENT = 12;
const MOST_DEPARTED = 4;
const PAUSE = 120;
const WHICH_CARDS = "Name a card that touches the Horde or your life, and it is played for you.";

/** @param {View} view */
export function openSpells(view) {
  const ways = ["Kicked", "Overloaded"].map(toggle);
  const how = () =>
    ways.map((way) => (way.ariaPressed === "true" ? ` ${way.textContent}` : "")).join("");
  /** @param {string[]} names */
  const buttons = (names) => names.map((name) => order(view, name, () => `cast ${name}${how()}`));
  const found = h("div", { class: "row found", role: "group", "aria-label": "Cards" });
  const box = h("input", {
    type: "search",
    placeholder: "A few letters of your card",
    "aria-label": "Your card",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** The letters that the buttons are for. */
  let answered = "";
  async function search() {
    const text = box.value.trim();
    if (text.length < LEAST_LETTERS) {
      answered = text;
      const recent = buttons(view.recent.slice(0, MOST_RECENT));
      return fill(found, recent.length > 0 ? recent : h("p", { class: "muted" }, WHICH_CARDS));
    }
    const answer = (await send(`find ${text}`, { unasked: true }))?.events[0];
    if (!answer || text !== box.value.trim()) return;
    answered = text;
    const names = answer.commands?.map((command) => command.slice("cast ".length));
    fill(found, names ? buttons(names) : h("p", { class: "muted" }, prose(answer.text)));
  }
  let timer = 0;
  box.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE);
  };
  box.onkeydown = ({ key }) => {
    if (key === "Enter" && answered && answered === box.value.trim())
      found.querySelector("button")?.click();
  };
  search();
  const sheet = h(
    "div",
    { class: "sheet" },
    box,
    found,
    h("div", { class: "row small" }, h("span", { class: "muted" }, "Cast it"), ways),
    h("h3", {}, "For cards that watch your side"),
    h("div", { class: "row small" }, ownCreatures(view)),
    h("h3", {}, "By hand"),
    generalEffects(view),
  );
  openSheet("Your spells", sheet, (now) => {
    if (answered !== box.value.trim()) search(); // This change may have overtaken the last search.
    return accepts(now, "cast");
  });
  box.focus();
}

/**
 * What the cards in play may be watching for.
 * @param {View} view
 */
export function ownCreatures(view) {
  /** @type {(verb: string, label: string, others?: HTMLElement) => HTMLElement} */
  const counted = (verb, label, others) => {
    const hint = `How many of your creatures ${verb}? Leave out those that you have named.`;
    const onclick = () => askNumber(label, hint, { [label]: `${verb} ` }, others);
    return h("button", { key: verb, onclick, disabled: !accepts(view, verb) }, label);
  };
  return [
    counted("entered", "Creatures entered", row(order(view, "A land entered", "entered 1 land"))),
    counted("died", "Creatures died"),
    view.departed
      .slice(-MOST_DEPARTED)
      .map((name) => order(view, `${name} survived`, `keep ${name}`)),
  ];
}
