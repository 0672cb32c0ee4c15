// The start page: a new game, or one to go on with.

/** @import { Question } from "./form.js" */

import { fill, h, prose } from "../dom.js";
import { demand } from "../services.js";
import { siteFile } from "./files.js";
import { gameForm } from "./form.js";
import { takeLink } from "./link.js";
import { recall, remember } from "./memory.js";
import { savedGames } from "./saves.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {boolean} cover
 * @property {string[]} sheets The style sheets in its folder.
 * @property {Question[]} form
 * @property {string} [problem] Why it cannot be played.
 */

/** How long the page waits for the saves, so that it does not jump when they come. */
const PATIENCE = 500;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const heading = h("h1", {}, h("img", { src: siteFile("static/icon.svg"), alt: "" }), "tablekit");

/** @param {Game[]} games @param {ReturnType<typeof takeLink>} link */
function newGame(games, link) {
  const setup = h("div");
  const playable = games.filter((game) => !game.problem);
  const wanted = link?.game ?? recall("last game");
  const first = playable.find(({ name }) => name === wanted) ?? playable[0];
  const cards = playable.map((game) => {
    /** @type {HTMLElement | undefined} */
    let form;
    const onchange = () => {
      form ??= gameForm(game, link?.game === game.name ? link : null);
      fill(setup, form);
      remember("last game", game.name);
    };
    if (game === first) onchange();
    const cover = siteFile(game.cover ? `games/${game.name}/cover.svg` : "static/icon.svg");
    return h(
      "label",
      { class: "option game" },
      h("input", { type: "radio", name: "game", checked: game === first, onchange }),
      h("img", { class: game.cover && "cover", src: cover, alt: "" }),
      h("strong", {}, game.title),
      h("small", { class: "summary" }, game.summary.replace(`${game.title}: `, "")),
    );
  });
  const missing = link && link.game !== first?.name && `That link's game is not installed here.`;
  const problems = [missing, ...games.map((game) => game.problem)];
  return h(
    "section",
    {},
    h("h2", {}, "New game"),
    h("div", { class: "games", role: "radiogroup", "aria-label": "Game" }, cards),
    problems.map((text) => text && h("p", { class: "danger" }, prose(text))),
    setup,
  );
}

async function draw() {
  try {
    /** @type {Game[]} */
    const games = await demand("games");
    const saves = savedGames(new Map(games.map((game) => [game.name, game.title])));
    await Promise.race([saves.loaded, new Promise((late) => setTimeout(late, PATIENCE))]);
    const link = takeLink();
    const chooser = newGame(games, link);
    fill(main, heading, saves.list, chooser, saves.tools);
    if (link) chooser.querySelector("form")?.scrollIntoView();
    document.body.toggleAttribute("data-sending", false);
    await saves.loaded;
  } catch (error) {
    const again = h("button", { onclick: draw }, "Try again");
    fill(main, heading, h("p", { role: "alert" }, `The games did not load. ${error}`), again);
  }
  document.body.dataset.revision ??= "0";
}

// Not only at loading: the Back button can bring the page back with old saves on it.
addEventListener("pageshow", () => document.body.dataset.game || draw());
addEventListener("hashchange", () => document.body.dataset.game || (location.hash && draw()));
