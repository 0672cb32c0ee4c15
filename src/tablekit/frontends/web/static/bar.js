// The bar above every game: the menu, the command box, undo, redo, the log, and warnings.

/** @import { Reply } from "./tablekit.js" */

import { wording } from "./answers.js";
import { send, sendInTurn } from "./commands.js";
import { dialog, notify } from "./dialogs.js";
import { fill, h, prose, svg } from "./dom.js";
import { invitations } from "./invite.js";
import { aboutSave } from "./start/about.js";
import { downloadSave } from "./start/files.js";
import { startPage, tableId, tablePage } from "./transport.js";
import { commandBox } from "./typing.js";

const ICONS = {
  Menu: "M4 6h16M4 12h16M4 18h16",
  Undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  Redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h4",
  Log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
};

/** @typedef {Record<string, () => unknown>} Buttons */

/** @param {Buttons} more The game's own, for the menu. */
export function drawBar(more) {
  /** @type {Reply | undefined} */
  let shown;
  const menu = tool("Menu", () => openMenu(more, shown));
  const undo = tool("Undo", () => sendInTurn("undo"));
  const redo = tool("Redo", () => sendInTurn("redo"));
  undo.disabled = redo.disabled = true; // Until the game is shown.
  const log = tool("Log", () => send("log"));
  const [lost, unsaved] = [warning(), warning()];
  const spoken = h("div", { class: "sr-only", "aria-live": "polite" });
  const box = commandBox(() => shown?.seat);
  const watching = h("p", { class: "watching", hidden: true }, "Watching");
  const tools = [menu, h("h1", {}, document.title), box, watching, undo, redo, log];
  document.body.prepend(h("header", {}, h("div", { class: "bar" }, tools), lost, unsaved, spoken));
  const earlier = offerEarlier();
  if (earlier) spoken.before(earlier);
  return {
    /** @param {Reply} reply */
    show(reply) {
      shown = reply;
      if (reply.revision > 1) earlier?.remove();
      watching.hidden = reply.role !== "watcher";
      for (const tool of [box, undo, redo]) tool.hidden = !watching.hidden;
      undo.disabled = !reply.undo;
      redo.disabled = !reply.redo;
      say(unsaved, reply.unsaved ?? reply.mended);
      fill(spoken, prose(reply.events.map((event) => wording.reword(event.text)).join(" ")));
    },
    /** @param {string | null} reason */
    showLost(reason) {
      say(lost, reason);
      document.body.toggleAttribute("data-lost", reason !== null);
    },
  };
}

/** @param {keyof typeof ICONS} name @param {() => void} onclick */
function tool(name, onclick) {
  const path = svg("path", { d: ICONS[name] });
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, path);
  return h("button", { class: "quiet", "aria-label": name, onclick }, icon, h("span", {}, name));
}

/** A game that was left unfinished, as by a crash, when the command line began this one. */
function offerEarlier() {
  if (!document.body.dataset.earlier) return null;
  const save = JSON.parse(document.body.dataset.earlier);
  const offer = h(
    "div",
    { class: "earlier row" },
    h(
      "p",
      {},
      `An earlier game is unfinished: ${[save.name, ...aboutSave(save)].filter(Boolean).join(" · ")}`,
    ),
    h("a", { class: "button primary", href: tablePage(save.id, save.game) }, "Go on with it"),
    h("button", { class: "quiet", onclick: () => offer.remove() }, "Not now"),
  );
  return offer;
}

function warning() {
  return h("p", { class: "warning", role: "alert" });
}

/**
 * Set a warning only if it is new, or a screen reader would read it again.
 * @param {HTMLElement} place
 * @param {string | null} text
 */
function say(place, text) {
  if (place.dataset.text !== (text ?? "")) fill(place, text && prose(text));
  place.dataset.text = text ?? "";
}

/** @param {Buttons} more @param {Reply} [reply] */
function openMenu(more, reply) {
  const ofTheGroup = !reply?.role;
  const download = () => downloadSave(tableId ?? "").catch((error) => notify(error.message));
  const choices = h(
    "div",
    { class: "menu" },
    Object.entries(more).map(([label, onclick]) => h("button", { onclick }, label)),
    ofTheGroup && h("a", { class: "button", href: startPage }, "New or saved game"),
    h("button", { onclick: () => send("help") }, "Commands"),
    ofTheGroup && h("button", { onclick: download }, "Download"),
  );
  const seed = reply?.seed_text ?? null;
  const footnote = seed !== null && h("p", { class: "muted" }, `Seed ${seed}`);
  dialog(document.title, [choices, ofTheGroup && invitations(), footnote], { lasting: true });
}
