// On the start page: a deck list as the program reads it, with ways to put it right.

import { ask, fill, h, prose } from "/static/tablekit.js";

/**
 * @typedef {{line: number, warnings: string[], suggestions: string[]}} Said
 * @typedef {{place: number, name: string, count: number, what: string, level: string}} Facts
 * @typedef {Said & Facts & {left: string[], token: boolean, switches: boolean}} Card
 */

/**
 * @typedef {object} Review
 * @property {number} cards
 * @property {number} tokens
 * @property {Record<string, number>} levels
 * @property {string[]} warnings
 * @property {(Said | Card)[]} lines
 * @property {string[]} hazards
 */

const PAUSE = 350;
/** Before the thorough look, so that Scryfall is not asked about a name that is half typed. */
const LONG_PAUSE = 2000;
const REWRITTEN = "This is now a plain copy. The original is among the decks above.";
/** @type {Record<string, string>} */
const LEVELS = {
  full: "played for you",
  asks: "after a question",
  reminds: "with a reminder",
  unknown: "left to you",
};

/**
 * @param {{text: string, answers: () => object, write: (text: string, how: object) => void}} field
 */
export default function review(field) {
  const status = h("p", { class: "muted", role: "status" });
  const body = h("div");
  const element = h("section", { class: "review", "aria-label": "Review" }, status, body);
  let asking = new AbortController();
  let timer = 0;
  let onlyWarnings = false;
  /** The text that the rows on the screen are of. */
  let reviewed = "";
  let note = "";

  /** @param {number} pause @param {boolean} thorough */
  function schedule(pause, thorough = false) {
    asking.abort();
    clearTimeout(timer);
    timer = setTimeout(() => look(thorough), pause);
  }

  /** @param {boolean} thorough */
  async function look(thorough) {
    asking = new AbortController();
    const { signal } = asking;
    const { text } = field;
    /** @param {string} task @param {number} done @param {number} total */
    const onprogress = (task, done, total) =>
      fill(status, total ? `${task}: ${done} of ${total}` : task);
    try {
      const values = { answers: field.answers(), thorough };
      const found = text.trim() && (await ask("horde", "review", values, { signal, onprogress }));
      if (signal.aborted) return;
      reviewed = text;
      fill(status, note);
      draw(found);
      if (found && !thorough) schedule(LONG_PAUSE, true);
    } catch (error) {
      if (signal.aborted) return;
      fill(status, prose(/** @type {Error} */ (error).message));
      fill(body);
    }
    element.ariaBusy = "false";
  }

  /** @param {Card} card @param {{name: string} | {token: boolean}} change */
  async function correct({ place }, change) {
    if (element.ariaBusy === "true" || field.text !== reviewed) return;
    element.ariaBusy = "true";
    try {
      const before = reviewed;
      const { text, rewritten } = await ask("horde", "correct", { text: before, place, ...change });
      if (field.text !== before) return;
      field.write(text, { beside: rewritten });
      asking.abort();
      clearTimeout(timer);
      note = rewritten ? REWRITTEN : "";
      await look(false);
    } catch (error) {
      element.ariaBusy = "false";
      note = /** @type {Error} */ (error).message;
      fill(status, prose(note));
      status.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {Review | ""} found */
  function draw(found) {
    if (!found) return fill(body);
    const troubled = found.lines.filter(({ warnings }) => warnings.length > 0);
    const filtered = onlyWarnings && troubled.length > 0;
    const onclick = () => {
      onlyWarnings = !filtered;
      draw(found);
    };
    const filter = { type: "button", key: "filter", "aria-pressed": filtered, onclick };
    const levels = Object.keys(LEVELS).filter((level) => found.levels[level]);
    fill(
      body,
      h("h3", {}, `${found.cards} cards, ${found.tokens} of them tokens`),
      h(
        "p",
        { class: "levels" },
        levels.map((level) =>
          h("span", {}, badge(level), ` ${found.levels[level]} ${LEVELS[level]}`),
        ),
      ),
      found.warnings.map(warning),
      troubled.length > 0 && h("button", filter, `Only lines with warnings (${troubled.length})`),
      h(
        "div",
        { class: "lines", key: "lines", tabindex: 0, role: "group", "aria-label": "Lines" },
        (filtered ? troubled : found.lines).map((line) => row(line, correct)),
      ),
      found.hazards.map(warning),
    );
  }

  return {
    element,
    update() {
      element.ariaBusy = "true";
      note = "";
      schedule(PAUSE);
    },
  };
}

/**
 * @param {Said | Card} line
 * @param {(card: Card, change: {name: string} | {token: boolean}) => void} correct
 */
function row(line, correct) {
  const warnings = line.warnings.map((text) => warning(`Line ${line.line}: ${text}`));
  if (!("name" in line)) return h("div", { class: "line" }, warnings);
  const { place, count, name, what, level, left, token, switches, suggestions } = line;
  const toggle = {
    type: "button",
    role: "switch",
    key: `token ${place}`,
    "aria-label": `${name} is a token`,
    "aria-checked": token,
    disabled: !switches,
    onclick: () => correct(line, { token: !token }),
  };
  const offers = suggestions.map((other) =>
    h("button", { type: "button", onclick: () => correct(line, { name: other }) }, `Use ${other}`),
  );
  return h(
    "div",
    { class: "line", role: "group", "aria-label": name },
    h(
      "p",
      { class: "named" },
      h("b", {}, `${count} ${name}`),
      h("small", {}, badge(level), " ", what),
    ),
    h("button", toggle, h("span", {}, "Card"), h("span", {}, "Token")),
    left.map((text) => h("p", { class: "left" }, "You apply: ", prose(text))),
    warnings,
    offers.length > 0 && h("div", { class: "row" }, offers),
  );
}

/** @param {string} level */
const badge = (level) => h("span", { class: `level ${level}` }, level);

/** @param {string} text */
const warning = (text) => h("p", { class: "said" }, prose(text));
