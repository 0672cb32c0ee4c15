// The start page: a new game, or one to go on with.

/** @import { Question } from "./form.js" */

import { fill, h } from "../dom.js";
import { demand } from "../services.js";
import { tablePage } from "../transport.js";
import { gameForm } from "./form.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {boolean} cover
 * @property {Question[]} form
 * @property {string} [problem] Why it cannot be played.
 */

/**
 * @typedef {object} Save
 * @property {string} id
 * @property {boolean} open
 * @property {string | null} game
 * @property {number | null} turn
 * @property {{winner: string, reason: string} | null} outcome
 * @property {string} date
 * @property {string | null} problem
 */

const SAVES_AT_FIRST = 4;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @param {string} path */
const file = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {Game[]} games */
function newGame(games) {
  const setup = h("div");
  const playable = games.filter((game) => !game.problem);
  const cards = playable.map((game, index) => {
    const form = gameForm(game.name, game.form);
    const onchange = () => fill(setup, form);
    if (index === 0) onchange();
    const cover = file(game.cover ? `games/${game.name}/cover.svg` : "static/icon.svg");
    return h(
      "label",
      { class: "option game" },
      h("input", { type: "radio", name: "game", checked: index === 0, onchange }),
      h("img", { class: game.cover && "cover", src: cover, alt: "" }),
      h("strong", {}, game.title),
      h("small", { class: "summary" }, game.summary.replace(`${game.title}: `, "")),
    );
  });
  return h(
    "section",
    {},
    h("h2", {}, "New game"),
    h("div", { class: "games", role: "radiogroup", "aria-label": "Game" }, cards),
    games.map((game) => game.problem && h("p", { class: "danger" }, game.problem)),
    setup,
  );
}

/** @param {Save} save */
const isDone = ({ outcome, problem }) => Boolean(outcome || problem);

/** @param {Save[]} saves @param {Game[]} games */
function savedGames(saves, games) {
  const titles = new Map(games.map((game) => [game.name, game.title]));
  const unfinishedFirst = saves.toSorted((a, b) => Number(isDone(a)) - Number(isDone(b)));
  const rows = unfinishedFirst.map((save) =>
    saveRow(save, titles.get(save.game ?? "") ?? save.game),
  );
  const list = h("div", { class: "saves" }, rows.slice(0, SAVES_AT_FIRST));
  const onclick = () => {
    fill(list, rows);
    more.remove();
    rows[SAVES_AT_FIRST]?.focus();
  };
  const more = h("button", { class: "quiet", onclick }, `Show all ${rows.length}`);
  return h("section", {}, h("h2", {}, "Go on with a game"), list, rows[SAVES_AT_FIRST] && more);
}

/** @param {Save} save @param {string | null} title */
function saveRow({ id, game, open, turn, outcome, date, problem }, title) {
  const when = new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const standing = outcome?.reason ?? (turn === null ? "Unfinished." : `Turn ${turn}.`);
  const badge = open && !outcome && h("em", {}, "In play");
  return h(
    problem ? "div" : "a",
    { class: "option", href: !problem && tablePage(id, game ?? "") },
    h("strong", {}, title ?? "Unreadable save", " ", badge),
    h("small", {}, problem ?? `${standing} ${when}`),
  );
}

async function draw() {
  const heading = h("h1", {}, h("img", { src: file("static/icon.svg"), alt: "" }), "tablekit");
  try {
    const [games, saves] = await Promise.all([demand("games"), demand("tables")]);
    fill(main, heading, saves.length > 0 && savedGames(saves, games), newGame(games));
  } catch (error) {
    const again = h("button", { onclick: draw }, "Try again");
    fill(main, heading, h("p", { role: "alert" }, `The games did not load. ${error}`), again);
  }
  document.body.toggleAttribute("data-sending", false);
  document.body.dataset.revision = "0";
}

// Not only at loading: the Back button can bring the page back with old saves on it.
addEventListener("pageshow", draw);
