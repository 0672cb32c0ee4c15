// The buttons under a text: keep it on the shelf, export it, or be rid of it.

/** @import { Text, Texts } from "./texts.js" */

import { h } from "../dom.js";
import { request } from "../transport.js";
import { download } from "./files.js";
import { BLANK, isChanged, keptKey } from "./texts.js";

/**
 * What the buttons may do with the question that they stand under.
 * @typedef {object} Desk
 * @property {Texts} texts
 * @property {(key: string) => void} choose
 * @property {(text: string, offer?: [string, () => unknown]) => void} say
 * @property {(work: () => unknown) => () => void} attempt A listener that shows what `work` throws.
 * @property {HTMLInputElement} nameInput
 */

/** @param {Text} entry @param {Desk} desk */
export function textButtons(entry, desk) {
  /** @type {(label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (label, work, look) =>
    h("button", { type: "button", key: label, class: look, onclick: desk.attempt(work) }, label);
  const { kept, name, text } = entry;
  const renamed = kept && name.trim().toLowerCase() !== kept.name.toLowerCase();
  const filled = text.trim() !== "";
  return [
    desk.texts.shelf &&
      filled && [
        !kept && button("Keep on the shelf", () => keep(entry, desk, false)),
        isChanged(entry) && !renamed && button("Keep changes", () => keep(entry, desk, true)),
        renamed && button("Rename", () => keep(entry, desk, false, kept.name)),
        renamed && button("Keep as a copy", () => keep(entry, desk, false)),
      ],
    filled && button("Export", () => download(`${name.trim() || "untitled"}.txt`, text)),
    isChanged(entry) && button("Undo changes", () => discard(entry, desk)),
    kept && button("Delete", () => remove(entry, kept.name, desk), "danger"),
    !kept && (filled || entry.key !== BLANK) && button("Discard", () => discard(entry, desk)),
  ];
}

/**
 * @param {Text} entry
 * @param {Desk} desk
 * @param {boolean} replace
 * @param {string} [former] Its name on the shelf until now, if it is being renamed.
 * @returns {Promise<void>}
 */
async function keep(entry, desk, replace, former) {
  const { texts } = desk;
  const { name, text } = entry;
  if (!name.trim()) {
    desk.nameInput.focus();
    throw new Error("Give it a name first.");
  }
  const reply = await request(texts.shelf ?? "", { name, text, replace }).catch(() => ({
    error: "The server did not answer, so it is not kept yet.",
  }));
  if (reply.taken)
    return desk.say(reply.error, ["Replace it", () => keep(entry, desk, true, former)]);
  if (!reply.ok) throw new Error(reply.error);
  if (entry.text === text) texts.discard(entry); // Unless more has been typed meanwhile.
  if (former) await texts.remove(former);
  await texts.load();
  desk.choose(keptKey(reply.name));
  desk.say(`${reply.name} is on the shelf.`);
}

/** @param {Text} entry @param {Desk} desk */
function discard(entry, desk) {
  const { key, name, text, kept } = entry;
  desk.texts.discard(entry);
  desk.choose(kept ? key : BLANK);
  const back = () => {
    const place = desk.texts.all.get(key);
    const free = place && (kept ? !isChanged(place) : !place.text);
    const again = free ? Object.assign(place, { name, text }) : desk.texts.add({ name, text });
    desk.texts.store(again);
    desk.choose(again.key);
  };
  desk.say(kept ? "It is as on the shelf again." : "It is discarded.", ["Bring it back", back]);
}

/** @param {Text} entry @param {string} name @param {Desk} desk */
async function remove({ text }, name, desk) {
  await desk.texts.remove(name);
  desk.choose(BLANK);
  const back = () => keep(desk.texts.add({ name, text }), desk, false);
  desk.say(`${name} is deleted.`, ["Bring it back", back]);
}
