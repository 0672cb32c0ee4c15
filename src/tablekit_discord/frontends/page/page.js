// Discord's page: lays out the parts, and keeps what is pointed at and what was hinted.

import { fill, h, join, main, send } from "/static/tablekit.js";
import { icon } from "./art.js";
import { cards, move } from "./cards.js";
import { ownDie } from "./dice.js";
import { garden, lookAt, ponyUnder, showGarden, showPath, zoomBy } from "./garden.js";
import { patch } from "./patch.js";
import { legend, showRules } from "./rules.js";
import { showLink } from "./share.js";
import { about, advice, ending, finale, news } from "./story.js";
import { tray } from "./tray.js";
import { reword } from "./words.js";

/** @import { Reply } from "/static/tablekit.js" */
/** @import { View } from "./view.js" */

/** @type {Reply<View>} */
let reply;
/** The commands of the hint on show. @type {string[]} */
let hinted = [];
/** @type {string | null} */
let pointed = null;
/** The pony that a click in the maze would move: only one that was pointed at there.
 * @type {string | null} */
let picked = null;

/** @type {(name: string, onclick?: () => void) => HTMLButtonElement} */
const tool = (name, onclick) => h("button", { onclick }, icon(name.toLowerCase()), name);

const title = h("h2", {});
const hint = tool("Hint", askForHint);
const rules = tool("Rules", () => showRules(reply.view));
const share = tool("Share", () => showLink(reply));
const heading = h("div", { class: "heading" }, title, hint, zoomBy(tool("Zoom")), rules, share);
const tiles = h("ul", { class: "tray", "aria-label": "The die, the purse and the countdowns" });
// The news has a line of its own, so that neither pointing nor a hint ever hides it.
const [headline, aside] = [h("div", { class: "headline" }), h("div", { class: "aside" })];
const story = h("section", { class: "story", "aria-label": "What is happening", tabindex: 0 });
story.append(headline, aside);
const dice = h("div", { class: "faces", role: "group", "aria-label": "Your own die" });
const herd = h("ul", { class: "cards", "aria-label": "The ponies" });
const overlay = h("div", { class: "finale" });
// The doubled symbols are left out, to save room.
const key = legend(["w1", "w-", "f1", "f-", "g1", "tt", "TT", "EE"]);
const scene = h("div", { class: "scene" }, garden, overlay, key);
const board = h("div", { class: "board" }, heading, tiles, scene, story, dice, herd);

join(show, { reword });

/** @param {Reply<View>} next */
function show(next) {
  const hadFocus = board.contains(document.activeElement);
  const followedHint = aside.contains(document.activeElement);
  const newPhase = reply?.phase !== next.phase;
  [reply, hinted] = [next, []];
  if (!board.isConnected) fill(main, board);
  draw();
  point(null);
  if (followedHint && !hint.disabled) hint.focus({ preventScroll: true });
  else if (hadFocus && (newPhase || !board.querySelector(":focus:not(:disabled)"))) focusNext();
  point(ponyAt(herd.querySelector(":focus-visible")));
}

function draw() {
  const { view, events, phase, outcome } = reply;
  const thrown = events.some(({ type }) => type === "thrown");
  board.dataset.winner = view.winner ?? "";
  hint.disabled = phase !== "move";
  fill(title, h("span", {}, view.maze), " ", h("small", {}, `Turn ${view.turn}`));
  patch(tiles, tray(view, thrown));
  fill(headline, outcome ? ending(view, outcome) : news(view, events));
  fill(overlay, finale(view));
  dice.hidden = aside.hidden = Boolean(outcome);
  fill(dice, view.own_dice && ownDie(view));
  drawCards();
  showGarden(view);
}

function drawCards() {
  patch(herd, cards(reply.view, { hinted, look, move: (code) => move(reply.view, code) }));
}

/** Hand the keyboard to what is to be done next. */
function focusNext() {
  const next = board.querySelector(".faces :is(.face, input):enabled, button.move") ?? story;
  /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
}

async function askForHint() {
  const answer = await send("hint", { quiet: true });
  if (answer?.revision !== reply.revision) return;
  const [event] = answer.events;
  hinted = event.commands ?? [];
  drawCards();
  fill(aside, advice(event));
  aside.querySelector("button")?.focus();
  look(hintedPony());
}

const hintedPony = () => hinted.find((line) => line.startsWith("m "))?.slice(2) ?? null;

/** Show a pony's path, and tell of her unless a hint is on show. @param {string | null} code */
function point(code) {
  [pointed, picked] = [code, null];
  showPath(code ?? hintedPony());
  for (const card of herd.children) card.classList.toggle("pointed", ponyAt(card) === code);
  if (!hinted.length) fill(aside, about(code, reply.view.ponies[code ?? ""]));
}

/** Point at a pony, and bring her into sight. @param {string | null} code */
function look(code) {
  point(code);
  if (code) lookAt(code);
}

/** Point at a pony in the maze. @param {string | null} code */
function pick(code) {
  point(code);
  picked = code;
}

/** @type {(target: EventTarget | null, name: string) => string | null} */
const dataAt = (target, name) =>
  /** @type {Element?} */ (target)?.closest(`[${name}]`)?.getAttribute(name) ?? null;
/** @param {EventTarget | null} target */
const ponyAt = (target) => dataAt(target, "data-pony");

board.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  const inMaze = garden.contains(/** @type {Node} */ (event.target));
  const code = inMaze ? ponyUnder(event) : ponyAt(event.target);
  if (code !== pointed) (inMaze ? point : look)(code);
  picked = inMaze ? code : null;
});
board.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point(null));
herd.addEventListener("focusin", ({ target }) => point(ponyAt(target)));
herd.addEventListener("keyup", ({ target, key }) => key === "Tab" && look(ponyAt(target)));
// A mouse has already pointed when it clicks. A finger points with its first tap.
garden.addEventListener("click", (event) => {
  const code = ponyUnder(event);
  if (code && code === picked) move(reply.view, code);
  else if (code || !dataAt(event.target, "data-link")) pick(code);
});
