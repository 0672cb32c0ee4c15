import { dialog, h } from "/static/tablekit.js";
import { icon, MEANINGS } from "./art.js";

/** @import { View } from "./view.js" */

/** @type {(art: string, name: string, text?: string) => Element} */
const entry = (art, name, text = "") =>
  h("li", {}, icon(art), h("span", {}, h("b", {}, name), " ", text));

/** Symbols beside their meanings. */
export const legend = (symbols = Object.keys(MEANINGS)) =>
  h(
    "ul",
    { class: "legend" },
    symbols.map((symbol) => entry(symbol, MEANINGS[symbol])),
  );

/** @param {View} view */
export function showRules(view) {
  /** @type {(title: string, ...entries: Element[]) => Element[]} */
  const part = (title, ...entries) => [h("h3", {}, title), h("ul", { class: "rules" }, entries)];
  const calm = `Pay ${view.calm_cost} gems for −1 Fear, on any pony and as often as you like.`;
  const page = [
    h("p", {}, "Lead all six ponies to a goal. You lose if a turn ends with anypony at Fear 3."),
    ...part(
      "Each turn",
      entry("f-", "Calm.", `You see the die first. ${calm}`),
      entry("EE", "Move.", "One pony walks by the die, on her shortest way to a goal."),
      entry("labyrinth", "Labyrinth.", "Every fifth turn, everypony gains 1 Fear."),
      entry(
        "discord",
        "Discord.",
        "The earliest arrival not yet discorded loses 1 Willpower. If she has none she is " +
          "discorded: she has no ability, and gains no Fear.",
      ),
      entry("song", "Abilities.", "Then come Pinkie's song, Fluttershy's fright, Rarity's gems."),
    ),
    ...part(
      "How to win",
      entry(
        "f1",
        "Keep a way out.",
        "One pony must move. Leave each throw a pony who can take it.",
      ),
      entry("w1", "Land on gold stars.", "They make Pinkie sing sooner, and Rarity earn more."),
      entry("g1", "Calm late.", "It costs the same next turn, and a song may do it for nothing."),
      entry("discord", "Do not hurry.", "Once a pony has arrived, she soon loses her ability."),
    ),
    h("h3", {}, "Symbols"),
    h("p", {}, "Stars, ghosts, hearts and gems act once, on a pony that ends her move there."),
    legend(),
    ...part(
      "Traps",
      entry(
        "tt",
        "Trap.",
        "Stops a pony that reaches it: +1 Fear. It and all of its number activate.",
      ),
      entry("TT", "Activated trap.", "Safe to walk over, but +2 Fear to end a move on."),
    ),
    ...part(
      "The ponies",
      ...Object.entries(view.ponies).map(([code, { name, ability }]) =>
        entry(code, `${name}.`, ability),
      ),
    ),
  ];
  dialog("The rules", page, { lasting: true });
}
