// The texts that one question can be answered with: those on the shelf, and this browser's drafts.
// A draft is stored at every keystroke, and nothing that arrives later is written over one.

import { demand } from "../services.js";
import { keysUnder, recall, remember } from "./memory.js";

/**
 * @typedef {{name: string, text: string}} Written
 * @typedef {Written & {key: string, kept?: Written, stored?: string}} Text `kept` is how it stands
 * on the shelf, and `stored` is its draft's text as this tab last read or wrote it.
 */

/** The key of the text that is always there to paste into. */
export const BLANK = "";
/** @param {string} name */
export const keptKey = (name) => `kept:${name}`;

export class Texts {
  /** @param {string} game @param {string} question @param {string | null} kind The shelf's. */
  constructor(game, question, kind) {
    this.drafts = `${game}/${question}/`;
    this.shelf = kind && `shelves/${game}/${kind}`;
    /** @type {Map<string, Text>} */
    this.all = new Map([[BLANK, { key: BLANK, name: "", text: "" }]]);
    for (const key of keysUnder(this.drafts)) {
      const { name = "", text = "" } = recall(this.drafts + key) ?? {};
      this.all.set(key, { key, name: String(name), text: String(text), stored: text });
    }
  }

  /** Read the shelf. @returns {Promise<string[]>} What is wrong with any of its files. */
  async load() {
    if (!this.shelf) return [];
    const { kept, problems } = await demand(this.shelf);
    for (const entry of this.all.values()) {
      if (entry.kept && !isChanged(entry)) this.all.delete(entry.key);
      entry.kept = undefined;
    }
    for (const each of kept) {
      const key = keptKey(each.name);
      this.all.set(key, Object.assign(this.all.get(key) ?? { key, ...each }, { kept: each }));
    }
    return problems;
  }

  /** A text that came whole, from a file or a link, beside all others. @param {Written} written */
  add({ name, text }) {
    const same = [...this.all.values()].find((each) => each.text === text && each.name === name);
    const key = `draft:${Date.now()}-${this.all.size}`;
    const entry = same ?? { key, name, text };
    this.all.set(entry.key, entry);
    this.store(entry);
    return entry;
  }

  /** @param {Text} entry @returns {boolean} Whether a reload would now bring it back. */
  store(entry) {
    const { key, name, text } = entry;
    const needed = entry.kept ? isChanged(entry) : Boolean(name || text);
    const found = recall(this.drafts + key);
    // What another tab has typed under this key is kept as a draft of its own.
    if (found?.text && ![entry.stored, text].includes(found.text)) this.add(found);
    const done = remember(this.drafts + key, needed ? { name, text } : undefined);
    if (done) entry.stored = text;
    return done || !needed;
  }

  /** Forget a draft, or the changes to a text that is kept. @param {Text} entry */
  discard(entry) {
    Object.assign(entry, entry.kept ?? { name: "", text: "" });
    this.store(entry);
    if (entry.key !== BLANK && !entry.kept) this.all.delete(entry.key);
  }

  /** Take a text off the shelf. @param {string} name */
  async remove(name) {
    await demand(`${this.shelf}/remove`, { name });
    this.all.delete(keptKey(name));
    remember(this.drafts + keptKey(name), undefined);
  }
}

/** @param {Text} entry */
export function isChanged({ name, text, kept }) {
  return Boolean(kept) && (name !== kept?.name || text !== kept?.text);
}
