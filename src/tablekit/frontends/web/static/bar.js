// The bar above every game: the menu, the command box, undo, redo, the log, and warnings.

/** @import { Reply } from "./tablekit.js" */

import { send, wording } from "./commands.js";
import { dialog } from "./dialogs.js";
import { fill, h, prose, svg } from "./dom.js";
import { invitations } from "./invite.js";
import { startPage } from "./transport.js";

const ICONS = {
  Menu: "M4 6h16M4 12h16M4 18h16",
  Undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  Redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h4",
  Log: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
};

export function drawBar() {
  let seed = 0;
  const menu = tool("Menu", () => openMenu(seed));
  const undo = tool("Undo", () => send("undo"));
  const redo = tool("Redo", () => send("redo"));
  const log = tool("Log", () => send("log"));
  const [lost, unsaved] = [warning(), warning()];
  const spoken = h("div", { class: "sr-only", "aria-live": "polite" });
  const tools = [menu, h("h1", {}, document.title), commandBox(), undo, redo, log];
  document.body.prepend(h("header", {}, h("div", { class: "bar" }, tools), lost, unsaved, spoken));
  return {
    /** @param {Reply} reply */
    show(reply) {
      seed = reply.view.seed;
      undo.disabled = !reply.undo;
      redo.disabled = !reply.redo;
      say(unsaved, reply.unsaved);
      fill(spoken, reply.events.map((event) => wording.reword(event.text)).join(" "));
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

function warning() {
  return h("p", { class: "warning", role: "alert" });
}

/**
 * Set a warning only if it is new, or a screen reader would read it again.
 * @param {HTMLElement} place
 * @param {string | null} text
 */
function say(place, text) {
  if (place.title !== (text ?? "")) fill(place, text && prose(text));
  place.title = text ?? "";
}

function commandBox() {
  /** @type {string[]} */
  const typed = [];
  let back = 0;
  let queue = Promise.resolve();
  const input = h("input", {
    "aria-label": "Command",
    placeholder: "Command, or help",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  input.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    back = Math.max(0, Math.min(typed.length, back + step));
    input.value = typed[typed.length - back] ?? "";
  };
  const form = h("form", {}, input);
  form.onsubmit = (event) => {
    event.preventDefault();
    const line = input.value.trim();
    if (!line) return;
    typed.push(line);
    [input.value, back] = ["", 0];
    // A typed line is meant for the game that the line before it leaves.
    queue = queue.then(async () => {
      if ((await send(line)) || input.value) return;
      input.value = line; // It was refused: to be mended, or typed over.
      input.select();
    });
  };
  return form;
}

/** @param {number} seed */
function openMenu(seed) {
  const choices = h(
    "div",
    { class: "row" },
    h("a", { class: "button", href: startPage }, "New or saved game"),
    h("button", { onclick: () => send("help") }, "Commands"),
  );
  const footnote = h("p", { class: "muted" }, `Seed ${seed}`);
  dialog(document.title, [choices, invitations(), footnote], { lasting: true });
}
