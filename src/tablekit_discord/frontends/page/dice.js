// Telling the game what one's own die shows.

import { h, send, stepper } from "/static/tablekit.js";
import { dieFace } from "./tray.js";

/** @import { View } from "./view.js" */

const MOST_FACES = 14;
const COMMON_DIE = 6;

/** The faces stay after the throw, so that the maze keeps its size. @param {View} view */
export function ownDie({ max_speed: sides, how_to_throw: how }) {
  const awaited = how !== null;
  const help = sides !== COMMON_DIE && how && h("p", { class: "how" }, how);
  return [sides > MOST_FACES ? typed(sides, awaited) : faces(sides, awaited), help];
}

/** @param {number} sides @param {boolean} awaited */
const faces = (sides, awaited) =>
  Array.from({ length: sides }, (_, index) => index + 1).map((die) => {
    const onclick = () => send(`roll ${die}`);
    const face = { class: "face", key: die, "aria-label": `Roll ${die}`, disabled: !awaited };
    return h("button", { ...face, onclick }, dieFace(die));
  });

/** @param {number} sides @param {boolean} awaited */
function typed(sides, awaited) {
  const { element, input } = stepper({ label: "Your die shows", value: 1, low: 1, high: sides });
  input.onfocus = () => input.select();
  const button = h("button", { class: "primary", key: "roll" }, "Roll");
  const form = h("form", {}, h("fieldset", { class: "row", disabled: !awaited }, element, button));
  form.onsubmit = (event) => {
    event.preventDefault();
    send(`roll ${input.value}`);
  };
  return form;
}
