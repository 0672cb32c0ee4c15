// The saved games: going on with one, and looking after them.

/** @import { Save } from "./about.js" */

import { dialog, notify } from "../dialogs.js";
import { fill, h, prose } from "../dom.js";
import { demand } from "../services.js";
import { tablePage } from "../transport.js";
import { aboutSave } from "./about.js";
import { downloadSave, fileButton } from "./files.js";

const AT_FIRST = 4;

/** @param {Save} save */
const isDone = ({ outcome, problem }) => Number(Boolean(outcome || problem));

/**
 * `list` is empty while there is no save, and `tools` are for the foot of the page.
 * @param {Map<string, string>} titles Each game's.
 */
export function savedGames(titles) {
  const cards = h("div", { class: "saves" });
  const status = h("div", { class: "row", role: "status" });
  const list = h("section", { hidden: true }, h("h2", {}, "Go on with a game"), cards, status);
  let showAll = false;

  /** @param {Save} save */
  const titleOf = ({ game }) => titles.get(game ?? "") ?? game ?? "Unreadable save";
  /** @param {Save} save */
  const words = (save) => [
    h(
      "strong",
      {},
      save.name ?? titleOf(save),
      " ",
      save.open && !isDone(save) && h("em", {}, "In play"),
    ),
    [save.name && titleOf(save), ...aboutSave(save)].map(
      (text) => text && h("small", {}, prose(text)),
    ),
  ];
  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => () => work().catch((error) => notify(error.message));

  async function refresh() {
    /** @type {Save[]} */
    const saves = (await demand("tables")).sort(
      (/** @type {Save} */ a, /** @type {Save} */ b) => isDone(a) - isDone(b),
    );
    const onclick = () => {
      showAll = true;
      fill(cards, saves.map(card));
      cards.children[AT_FIRST]?.querySelector("a")?.focus();
    };
    const shown = showAll ? saves : saves.slice(0, AT_FIRST);
    const more = h("button", { class: "quiet all", onclick }, `Show all ${saves.length}`);
    fill(cards, shown.map(card), shown.length < saves.length && more);
    list.hidden = saves.length === 0 && !status.hasChildNodes();
  }

  /** @param {Save} save */
  function card(save) {
    const href = !save.problem && tablePage(save.id, save.game ?? "");
    const label = `Name, download or delete: ${save.name ?? (save.summary || titleOf(save))}`;
    const tool = { class: "quiet", key: save.id, "aria-label": label, onclick: () => manage(save) };
    return h(
      "div",
      { class: "save" },
      h(href ? "a" : "div", { class: "option", href }, words(save)),
      save.saved && h("button", tool, "⋯"),
    );
  }

  /** @param {Save} save */
  function manage(save) {
    const input = h("input", { value: save.name, maxlength: 60, autocomplete: "off" });
    const rename = attempt(async () => {
      await demand(`saves/${save.id}/name`, { name: input.value });
      await refresh();
      sheet.close();
    });
    const fetchFile = attempt(() => downloadSave(save.id));
    const remove = attempt(async () => {
      const { deleted } = await demand(`saves/${save.id}/delete`, {});
      const back = h("button", { onclick: restore(deleted) }, "Bring it back");
      fill(status, h("p", {}, `${save.name ?? titleOf(save)} is deleted.`), back);
      await refresh();
      sheet.close();
      back.focus();
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      rename();
    };
    const sheet = dialog(save.name ?? titleOf(save), [
      h("p", { class: "muted" }, prose(aboutSave(save).join(" · "))),
      h(
        "form",
        { class: "row", onsubmit },
        h("label", { class: "name" }, "Name", input),
        h("button", { class: "primary" }, "Rename"),
      ),
      h(
        "div",
        { class: "row" },
        h("button", { onclick: fetchFile }, "Download"),
        h("button", { class: "danger", onclick: remove }, "Delete"),
      ),
    ]);
  }

  /** @param {string} id A deleted save's. */
  function restore(id) {
    return attempt(async () => {
      await demand(`deleted/${id}/restore`, {});
      document.querySelector("dialog")?.close();
      await announce("The game is back.");
    });
  }

  /** It may be an old game, far down the list. @param {string} text */
  async function announce(text) {
    showAll = true;
    notify("");
    fill(status, h("p", {}, text));
    await refresh();
    list.scrollIntoView();
  }

  const openDeleted = attempt(async () => {
    /** @type {Save[]} */
    const saves = await demand("deleted");
    const rows = saves.map((save) =>
      h(
        "div",
        { class: "save" },
        h("div", { class: "option" }, words(save)),
        h("button", { class: "quiet", onclick: restore(save.id) }, "Bring back"),
      ),
    );
    const note = rows.length > 0 ? "They are kept for 30 days." : "There are none.";
    dialog("Deleted games", [h("p", { class: "muted" }, note), rows]);
  });
  const upload = fileButton("Upload a save", 45, (file) =>
    attempt(async () => {
      await demand("saves", await file);
      await announce(`${(await file).name} is added.`);
    })(),
  );
  const tools = h(
    "div",
    { class: "row" },
    upload,
    h("button", { onclick: openDeleted }, "Deleted games"),
  );
  const loaded = refresh().catch((error) => {
    fill(status, h("p", { class: "danger" }, `The saves did not load. ${error.message}`));
    list.hidden = false;
  });
  return { list, tools, loaded };
}
