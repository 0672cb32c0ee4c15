// A pile, drawn as a card.

import { h, mayLoad } from "/static/tablekit.js";
import { scene } from "./art.js";

/** @import { Pile, View } from "./view.js" */

/**
 * `tag` and `attributes` make it a button on the table, or a mere picture in a sheet.
 * @param {View} view
 * @param {Pile} pile
 * @param {"button" | "div"} tag
 * @param {Record<string, unknown>} [attributes]
 */
export function card(view, pile, tag, attributes) {
  const printed = view.cards[pile.card];
  const colour = printed.colors.length > 1 ? "gold" : (printed.colors[0] ?? "grey");
  const state = pile.blocked ? "blocked" : pile.attacking ? "attacking" : pile.tapped && "tapped";
  const long = pile.count_text.length > 3;
  const marks = [...pile.status, ...pile.counters];
  return h(
    tag,
    { class: `card ${colour} ${state || ""} ${pile.count > 1 ? "many" : ""}`, ...attributes },
    pile.count > 1 && h("span", { class: `count ${long ? "long" : ""}` }, `${pile.count_text}× `),
    h("span", { class: "name" }, `${pile.name} `),
    h(
      "span",
      { class: "art" },
      scene(printed, pile),
      printed.art &&
        mayLoad(printed.art) &&
        h("img", { src: printed.art, alt: "", loading: "lazy", onerror: uncoverScene }),
      h(
        "span",
        { class: "marks" },
        marks.map((mark) => h("span", {}, `${mark} `)),
      ),
    ),
    h("span", { class: "types" }, `${printed.type_line || "Unknown card"} `),
    pile.keywords.length > 0 && h("span", { class: "keywords" }, `${pile.keywords.join(", ")} `),
    printed.text &&
      h("span", { class: "text", "aria-hidden": tag === "button" }, h("span", {}, printed.text)),
    h(
      "span",
      { class: "foot" },
      pile.attacking && pile.damage > 0
        ? h("span", { class: "deals" }, `${pile.damage_text} damage `)
        : h("span", { class: "ref" }, `${pile.ref} `),
      pile.size && h("span", { class: "size" }, pile.size),
    ),
  );
}

/** @param {Event} event */
function uncoverScene(event) {
  /** @type {Element} */ (event.target).remove();
}
