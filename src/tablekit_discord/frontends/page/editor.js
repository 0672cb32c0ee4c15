// On the start page: paint a maze, and see its faults and its difficulty as it changes.

import { ask, copyable, fill, h, prose, startLink } from "/static/tablekit.js";
import { LAWN, paint, read, resize, setSpeed, speedOf, write } from "./mapfile.js";
import { palette } from "./palette.js";
import { plot } from "./plot.js";

/** @import { Survey } from "./plot.js" */

/**
 * @typedef {object} Field The start page's question. Its text is the maze.
 * @property {string} text
 * @property {(text: string, how?: {beside: boolean}) => void} write
 * @property {() => Record<string, unknown>} answers
 * @property {() => string} seed
 */

const LARGEST = 60; // Cells a side. A larger map is still checked and rated, but edited as text.
const PAUSE = 150;
/** @type {Survey} */
const UNSURVEYED = { faults: [], paths: {}, traps: [] };

/** @param {Field} field */
export default function editor(field) {
  let sketch = read(field.text);
  let survey = UNSURVEYED;
  /** The text that the sketch was last read from, or written to. @type {string | null} */
  let shown = null;
  /** @type {string[]} */
  let earlier = [];
  let asked = 0;

  const brushes = palette();
  const canvas = plot({
    paint([row, col]) {
      paint(sketch, row, col, brushes.symbol());
      canvas.show(sketch.cells, survey);
    },
    done: commit,
  });
  const size = () => resize(sketch, Number(width.value), Number(height.value));
  const [width, height] = [number(3, LARGEST, size), number(3, LARGEST, size)];
  const speed = number(1, 10_000, () => setSpeed(sketch, speed.value));
  const undo = button("Undo", () => put(earlier.pop() ?? field.text));
  const zoom = button("Zoom", () => {
    zoom.ariaPressed = `${canvas.element.classList.toggle("zoomed")}`;
  });
  const share = button("Share", () =>
    fill(link, copyable(startLink("discord", field.answers(), field.seed()))),
  );
  const [link, verdict] = [h("div"), h("div", { class: "verdict", role: "status" })];
  const sizes = Object.entries({ Width: width, Height: height, Speed: speed });
  const painting = h(
    "div",
    { class: "painting" },
    brushes.element,
    canvas.element,
    h(
      "div",
      { class: "row" },
      undo,
      zoom,
      sizes.map(([name, input]) => h("label", { class: "row" }, name, input)),
      brushes.linking,
    ),
  );
  const tooLarge = h("p", {}, `A maze of over ${LARGEST} cells a side is edited as text, below.`);
  const element = h(
    "section",
    { class: "maze-editor", "aria-label": "Maze editor" },
    h("div", { class: "row" }, templates(field, update), share),
    link,
    painting,
    tooLarge,
    verdict,
  );

  /** @param {number} min @param {number} max @param {() => void} apply */
  function number(min, max, apply) {
    // It is no answer of the form's, so a bad value here must not hold up Start.
    const input = h("input", { type: "number", min, max, required: true, form: "" });
    input.onchange = () => {
      if (!input.checkValidity()) return draw();
      apply();
      commit();
    };
    return input;
  }

  function commit() {
    const text = write(sketch);
    if (text === write(read(field.text))) return;
    earlier.push(field.text);
    put(text);
  }

  /** @param {string} text */
  function put(text) {
    field.write(text);
    load();
  }

  /** The text or the form has changed, and not by this editor. */
  function update() {
    fill(link);
    if (field.text === shown) return;
    [earlier, survey] = [[], UNSURVEYED];
    load();
  }

  function load() {
    shown = field.text;
    sketch = read(shown);
    fill(link);
    draw();
    const mine = ++asked;
    verdict.ariaBusy = "true";
    setTimeout(() => judge(field.text, () => mine === asked), PAUSE);
  }

  function draw() {
    const [rows, cols] = [sketch.cells.length, sketch.cells[0].length];
    painting.hidden = Math.max(rows, cols) > LARGEST;
    tooLarge.hidden = !painting.hidden;
    [width.value, height.value, speed.value] = [`${cols}`, `${rows}`, speedOf(sketch)];
    undo.disabled = earlier.length === 0;
    share.disabled = !field.text.trim();
    if (!painting.hidden) canvas.show(sketch.cells, survey);
  }

  /** Ask in small steps, and stop once the maze has changed again.
   * @param {string} text @param {() => boolean} current */
  async function judge(text, current) {
    /** @type {(service: string, values?: object) => Promise<any>} */
    const answer = async (service, values) => {
      const value = current() && (await ask("discord", service, { text, ...values }));
      return current() && value;
    };
    try {
      if (!text.trim()) {
        survey = UNSURVEYED;
        return fill(verdict, h("p", {}, "Pick something above, and paint it on the lawn."));
      }
      const surveyed = await answer("survey");
      if (!surveyed) return;
      survey = surveyed;
      if (!painting.hidden) canvas.show(sketch.cells, survey);
      if (survey.faults.length) return fill(verdict, faults(survey));
      for (let rating = await answer("rate"); rating; ) {
        fill(verdict, difficulty(rating));
        rating = !rating.done && (await answer("rate", rating.so_far));
      }
    } catch (error) {
      if (current()) fill(verdict, h("p", { class: "danger" }, prose(messageOf(error))));
    } finally {
      if (current()) verdict.ariaBusy = "false";
    }
  }

  return { element, update };
}

/** @param {unknown} error */
const messageOf = (error) => /** @type {Error} */ (error).message;

/** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
const button = (label, onclick) => h("button", { type: "button", onclick }, label);

/** @param {Survey} survey */
const faults = (survey) =>
  h(
    "ul",
    { class: "danger" },
    survey.faults.map(({ text }) => h("li", {}, prose(text))),
  );

/** @param {{difficulty: string, done: boolean, so_far: Record<string, number>}} rating */
function difficulty({ difficulty, done, so_far: { games, greedy, random } }) {
  const [careful, careless] = [greedy, random].map((won) => `${Math.round((100 * won) / games)}%`);
  return h(
    "p",
    {},
    h("b", {}, `Difficulty${done ? "" : " so far"}: ${difficulty}.`),
    ` In ${games} games, a bot that looks one move ahead wins ${careful},`,
    ` and random moves win ${careless}.`,
  );
}

/** Mazes to start from. What was there stays among the start page's choices.
 * @param {Field} field @param {() => void} update */
function templates(field, update) {
  const select = h("select", { "aria-label": "Start from" }, h("option", {}, "Start from…"));
  /** @param {Record<string, string>} maps */
  const offer = (maps) =>
    select.append(...Object.entries(maps).map(([name, value]) => h("option", { value }, name)));
  offer({ "An empty lawn": LAWN });
  ask("discord", "builtin_maps").then(offer, () => {}); // The lawn will do.
  select.onchange = () => {
    field.write(select.value, { beside: Boolean(field.text.trim()) });
    select.selectedIndex = 0;
    update();
  };
  return select;
}
