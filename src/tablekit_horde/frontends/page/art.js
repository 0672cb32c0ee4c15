// A night scene for a card with no art: its figure comes from its types, its sky from its name.

import { svg } from "/static/tablekit.js";

/** @import { Card, Pile } from "./view.js" */

/** Each has its feet at 0 0 and is about 50 tall: an outline, then whatever glows. */
const FIGURES = {
  zombie: [
    "M-13 0l2-3 3-9 0-7-4 2 1-6-1-1c0-8 3-15 11-16-1-6 3-10 7-9s6 4 4 8l-1 1 1 4-5-1 1 1 14-1 5 3-1 1-3-1 2 4-2 0-3-4-11 2 11 4 3 5-2 0-2-3 0 4-2-5-12-2-1 5 2 6-3-2 5 9-1 9 4 1v1H2V-9l-4-6-2 5-3 9 1 1z",
    "M2.5-45l2.5.8-.8 1.6-2-.6zM7-44l2-.2-.2 1.8-1.8-.2z",
  ],
  mage: [
    "M-16 0c5-10 5-20 7-30l-2-2 5-4c0-7 2-12 4-16 6 3 8 9 8 16l4 4 5 3 .5-15-3-5 2-4-.5 4 2.5 2 3-2-.5-4 2 4-3.5 5L17 0h-2v-25l-4 8-3-5 4 22-5-2-3 2-5-2-4 2-5-2z",
    "M-3-41l3 1-.5 1.2-2.5-.7zM5-41l-3 1 .5 1.2 2.5-.7zM16.6-52l1.6 2.5-1.6 2.5-1.6-2.5z",
  ],
  warrior: [
    "M-11 0l3-3 1-14-3 1 3-10-3 3-5 10-5-6-1-11 7-2 3-4 6-1v-6l-4-8 6 4h6l6-4-4 8v6l7 2 3 7 2-2-2-2 2-1 1 1 7-20 2-2v3l-6 20 2 1-1 2-2-1-3 6-5-1-3-4v4l3 10-3-1 1 14 3 3H4L0-15-4 0z",
    "M-3.5-43L0-42l3.5-1v1.5L0-40.5l-3.5-1z",
  ],
  brute: [
    "M-15 0l3-4 1-11 2-6-4-6-3 7 1 7-2 5-1-4-2 4-1-5-2 2 0-12 3-12-3-7 6 3 0-5 5 4 5-1c-5-2-7-7-5-12 1 4 3 6 7 6h10c4 0 6-2 7-6 2 5 0 10-5 12l5 1 5-4 0 5 6-3-3 7 3 12v12l-2-2-1 5-2-4-1 4-2-5 1-7-3-7-4 6 2 6 1 11 3 4H5L0-13-5 0z",
    "M-5-43l4 2-.6 1.4-3-1zM5-43l-4 2 .6 1.4 3-1zM-3-37h6l-1 2-1-1-1 1.5-1-1.5-1 1z",
  ],
  beast: [
    "M-22 0l1-10-1-7c-6-1-10-7-8-15 1 6 5 9 10 8l1-5 3 3 2-6 3 4 3-6 3 4 3-5 3 4 5-2 1-7 4 5 2-4 2 6 4 3 7 3-1 3-2-1-1 2-1-2-5 1 7 4-2 2-9-2-3 5 5 7 1 6 3 2h-7l-2-7-5-4-2 9 2 2h-6l-1-13-8-2-2 5 2 8 2 2h-6l-4-8-1 6 2 2z",
    "M14-31l4 2-1 1-3-1z",
  ],
  sliver: [
    "M-2 0c-13 0-22-4-24-16 4 7 9 9 14 9-7-3-10-8-9-15 3 8 9 12 17 13 5-6-3-12-2-21l1-4-17-14 16 6-6-12c12 3 22 10 32 22L6-35l-1 5 8 5c7 0 12 7 11 19-2-8-5-13-12-14l-7-2C12-10 9 0-2 0z",
    "M2-44l9 6-8-3z",
  ],
  spell: [
    "M-24 0l5-9 3 4 4-12 4 10 4-4L0-5l5-8 3 6 5-9 3 11 4-5L24 0z",
    "M8-58L-10-32h8l-7 15 5-1-1 13 11-19H1l12-16H4z",
  ],
  enchantment: [
    "M-24 0l1-22 7-1L-15 0zM-11 0l1-7h20l1 7zM15 0l1-25 7 3 1 22z",
    "M0-46l3 13 8-6-5 9 10 3-10 3 5 9-8-6L0-9l-3-12-8 6 5-9-10-3 10-3-5-9 8 6z",
  ],
  artifact: [
    "M-14 0l2-5h3l3-37 6-9 6 9 3 37h3l2 5z",
    "M0-38l3 5-3 5-3-5zM-.7-25h1.4v16h-1.4zM-3-20h6v1.4h-6z",
  ],
  land: [
    "M-8 0l5-6 0-14-8-7-10-1 9-1-3-8 5 7 6 4 1-12-6-9 7 6 3-12-1 15 1 9 8-6 1-10 1 9 9-3-8 6-9 10 0 17 6 6z",
    "",
  ],
};
const WINGS =
  "M0-32l-12-16-20-5c4 6 3 12 0 19 5-3 8-2 10 4 4-3 7-2 9 3L0-26l13-1c2-5 5-6 9-3 2-6 5-7 10-4-3-7-4-13 0-19l-20 5z";

/** The first that a type line matches is its figure. @type {[RegExp, keyof typeof FIGURES][]} */
const BY_TYPE = [
  [/Sliver/, "sliver"],
  [/Giant|Demon|Horror|Avatar|Eldrazi|Golem|Ogre|Troll|Minotaur|Elemental|Devil/, "brute"],
  [/Wizard|Cleric|Warlock|Shaman|Druid|Spirit|Specter|Wraith|Vampire|Praetor|Planesw/, "mage"],
  [/Knight|Warrior|Soldier|Noble|Berserker|Rogue|Human|Elf|Goblin|Angel|Myr/, "warrior"],
  [/Zombie|Skeleton/, "zombie"],
  [/Creature/, "beast"],
  [/Enchantment/, "enchantment"],
  [/Artifact/, "artifact"],
  [/Land/, "land"],
];

/** Where the figures of a pile stand, the nearest first: x, y and scale. */
const CROWD = [
  [50, 93, 1.3],
  [21, 88, 0.95],
  [79, 87, 0.9],
  [36, 80, 0.6],
  [66, 79, 0.55],
  [6, 80, 0.6],
  [94, 79, 0.55],
];

/**
 * @param {Pick<Card, "name" | "type_line">} card
 * @param {Pick<Pile, "count" | "creature" | "keywords">} pile
 */
export function scene(card, pile) {
  const hash = [...card.name].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 9973, 7);
  const kind = BY_TYPE.find(([types]) => types.test(card.type_line))?.[1] ?? "spell";
  const [outline, glow] = FIGURES[kind];
  const figures = CROWD.slice(0, pile.creature ? pile.count : 1).map(([x, y, scale]) =>
    svg(
      "g",
      { transform: `translate(${x} ${y}) scale(${scale})`, opacity: Math.min(1, scale) },
      pile.keywords.includes("flying") && svg("path", { d: WINGS }),
      svg("path", { d: outline }),
      svg("path", { d: glow, class: "glow" }),
    ),
  );
  return svg(
    "svg",
    {
      class: "scene",
      viewBox: "0 16 100 80",
      preserveAspectRatio: "xMidYMax meet",
      "aria-hidden": true,
      style: { "--shift": (hash % 50) - 25 },
    },
    svg("circle", { class: "moon", cx: 25 + (hash % 51), cy: 42, r: 13 + (hash % 8) }),
    svg("path", {
      opacity: 0.35,
      d: `M-900 99V76H-60q30-9 60-2t50-${hash % 7}t50 0t60 4H999V99z`,
    }),
    figures.reverse(),
    svg("path", { d: "M-900 99V91H-20q35-4 70 1t70-1H999V99z" }),
  );
}
