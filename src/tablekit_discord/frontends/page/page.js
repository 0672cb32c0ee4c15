// Discord's page: lays out the parts, and keeps what is pointed at and what was hinted.

import { fill, h, join, main, send } from "/static/tablekit.js";
import { icon } from "./art.js";
import { cards, move } from "./cards.js";
import { garden, lookAt, showGarden, showPath, zoomBy } from "./garden.js";
import { patch } from "./patch.js";
import { legend, showRules } from "./rules.js";
import { about, advice, ending, faces, finale, news } from "./story.js";
import { tray } from "./tray.js";

/** @import { Reply } from "/static/tablekit.js" */
/** @import { View } from "./view.js" */

/** @type {Reply<View>} */
let reply;
/** The commands of the hint on show. @type {string[]} */
let hinted = [];
/** @type {string | null} */
let pointed = null;

/** @type {(name: string, onclick?: () => void) => HTMLButtonElement} */
const tool = (name, onclick) => h("button", { onclick }, icon(name.toLowerCase()), name);

const title = h("h2", {});
const hint = tool("Hint", askForHint);
const rules = tool("Rules", () => showRules(reply.view));
const heading = h("div", { class: "heading" }, title, hint, zoomBy(tool("Zoom")), rules);
const tiles = h("ul", { class: "tray", "aria-label": "The die, the purse and the countdowns" });
const story = h("section", { class: "story", "aria-label": "What is happening", tabindex: 0 });
const dice = h("div", { class: "faces", role: "group", "aria-label": "Your own die" });
const herd = h("ul", { class: "cards", "aria-label": "The ponies" });
const curtain = h("div", { class: "curtain" });
// A doubled symbol explains itself.
const key = legend(["w1", "w-", "f1", "f-", "g1", "tt", "TT", "EE"]);
const scene = h("div", { class: "scene" }, garden, curtain, key);
const board = h("div", { class: "board" }, heading, tiles, scene, story, dice, herd);

join((/** @type {Reply<View>} */ next) => {
  const hadFocus = board.contains(document.activeElement);
  const newPhase = reply?.phase !== next.phase;
  [reply, hinted] = [next, []];
  if (!board.isConnected) fill(main, board);
  draw();
  if (hadFocus && (newPhase || !board.querySelector(":focus:not(:disabled)"))) focusNext();
  point(null);
  showPath(ponyAt(herd.querySelector(":focus-visible")));
});

function draw() {
  const { view, events, phase, outcome } = reply;
  const thrown = events.some(({ type }) => type === "thrown");
  board.dataset.winner = view.winner ?? "";
  hint.disabled = phase !== "move";
  fill(title, h("span", {}, view.maze), " ", h("small", {}, `Turn ${view.turn}`));
  patch(tiles, tray(view, thrown));
  if (outcome) fill(story, ending(outcome));
  fill(curtain, finale(view));
  // Once seen the faces stay, so that the maze keeps its size between throw and move.
  const ownDice = phase === "throw" || dice.hasChildNodes();
  dice.hidden = Boolean(outcome);
  fill(dice, ownDice && faces(view.max_speed, phase === "throw"));
  drawCards();
  showGarden(view);
}

function drawCards() {
  patch(herd, cards(reply.view, { hinted, look, move: (code) => move(reply.view, code) }));
}

/** Hand the keyboard to what is to be done next. */
function focusNext() {
  const next = board.querySelector(".faces :enabled, button.move") ?? story;
  /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
}

async function askForHint() {
  const answer = await send("hint", { quiet: true });
  if (answer?.revision !== reply.revision) return;
  const [{ text, commands = [] }] = answer.events;
  hinted = commands;
  drawCards();
  fill(story, advice(text, commands));
  story.querySelector("button")?.focus();
  look(hintedPony());
}

const hintedPony = () => hinted.at(-1)?.split(" ")[1] ?? null;

/** Show a pony's path, and tell of her unless there is more to tell. @param {string | null} code */
function point(code) {
  const { view, events, outcome } = reply;
  pointed = code;
  showPath(code ?? hintedPony());
  for (const card of herd.children) card.classList.toggle("pointed", ponyAt(card) === code);
  if (outcome || hinted.length) return;
  fill(story, code ? about(code, view.ponies[code]) : news(view, events));
}

/** Point at a pony, and bring her into sight. @param {string | null} code */
function look(code) {
  point(code);
  if (code) lookAt(code);
}

/** @type {(target: EventTarget | null, name: string) => string | null} */
const dataAt = (target, name) =>
  /** @type {Element?} */ (target)?.closest(`[${name}]`)?.getAttribute(name) ?? null;
/** @param {EventTarget | null} target */
const ponyAt = (target) => dataAt(target, "data-pony");

// On movement, not on entry: a mouse left resting on a button must not hide the next turn's news.
board.addEventListener("pointermove", ({ target, pointerType }) => {
  const code = ponyAt(target);
  if (pointerType !== "mouse" || code === pointed) return;
  if (herd.contains(/** @type {Node} */ (target))) look(code);
  else point(code);
});
board.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point(null));
herd.addEventListener("focusin", ({ target }) => point(ponyAt(target)));
herd.addEventListener("keyup", ({ target, key }) => key === "Tab" && look(ponyAt(target)));
// A mouse has already pointed when it clicks. A finger points with its first tap.
garden.addEventListener("click", ({ target }) => {
  const code = ponyAt(target);
  if (code && code === pointed) move(reply.view, code);
  else if (!dataAt(target, "data-link")) point(code);
});
