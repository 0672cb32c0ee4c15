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
  const picture = mayLoad(printed.art) && printed.art;
  const text = tag === "button" ? withoutKeywords(printed.text, pile.keywords) : printed.text;
  const classes = ["card", colour, state, pile.count > 1 && "many", picture && "pictured"];
  const costed = view.stack.includes(pile) && !pile.token && printed.automation !== "unknown";
  const long = pile.count_text.length > 3;
  const marks = [...pile.status, ...pile.counters].filter((m) => !pile.keywords.includes(m));
  return h(
    tag,
    { class: classes.filter(Boolean).join(" "), ...attributes },
    pile.count > 1 && h("span", { class: `count ${long ? "long" : ""}` }, `${pile.count_text}× `),
    h("span", { class: "name" }, `${pile.name} `),
    h(
      "span",
      { class: "art" },
      scene(printed, pile),
      picture && h("img", { src: picture, alt: "", loading: "lazy", onerror: dropPicture }),
      h(
        "span",
        { class: "marks" },
        marks.map((mark) => h("span", {}, `${mark} `)),
      ),
    ),
    h("span", { class: "types" }, `${printed.type_line || "Unknown card"} `),
    pile.keywords.length > 0 && h("span", { class: "keywords" }, `${pile.keywords.join(", ")} `),
    text && h("span", { class: "text", "aria-hidden": tag === "button" }, h("span", {}, text)),
    h(
      "span",
      { class: "foot" },
      pile.damage > 0 && h("span", { class: "deals" }, `${pile.damage_text} damage `),
      pile.poison > 0 && h("span", { class: "deals poison" }, `${pile.poison_text} poison `),
      !(pile.damage || pile.poison) &&
        (state === "attacking"
          ? h("span", { class: "deals" }, "attacks ")
          : h(
              "span",
              { class: "ref" },
              costed ? `Mana value ${printed.mana_value} ` : `${pile.ref} `,
            )),
      pile.size && h("span", { class: "size" }, pile.size),
    ),
  );
}

/**
 * On the table there is no room to say a keyword twice.
 * @param {string} text
 * @param {string[]} keywords
 */
function withoutKeywords(text, keywords) {
  const lines = text.split("\n");
  return lines
    .filter((line) => !keywords.includes(line.split(/[.:,]| \(/)[0].toLowerCase()))
    .join("\n");
}

/** @param {Event} event */
function dropPicture(event) {
  const picture = /** @type {Element} */ (event.target);
  picture.closest(".card")?.classList.remove("pictured");
  picture.remove();
}
