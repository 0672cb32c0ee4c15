// Python's data folder, kept in step with the browser's storage.
//
// Each tab has a Python of its own. None holds a lock, since a phone may freeze a tab at any
// moment: a change is stored only if its files are still those that it was made from.

/** @import { Change } from "./database.js" */

import { read, write } from "./database.js";
import { lay, walk } from "./packs.js";
import { HOME } from "./python.js";

export class Home {
  /** Why changes are not being stored. @type {string | null} */
  trouble = null;
  /**
   * Each file as it was last stored or read.
   * @type {Map<string, {version: string, look: string, bytes?: Uint8Array}>}
   */
  #known = new Map();
  /** The files with changes that were shown, though they could not be stored. */
  #unstored = new Set();

  /** @param {any} FS Python's file system. */
  constructor(FS) {
    this.FS = FS;
  }

  /**
   * Take in what other tabs have stored.
   * @param {() => void} beforeChange Called first, if there is anything.
   */
  async catchUp(beforeChange) {
    const isNew = (/** @type {{path: string, version: string}} */ { path, version }) =>
      this.#known.get(path)?.version !== version;
    const stored = await read(isNew).catch((error) => this.#note(error));
    if (!stored) return;
    const paths = new Set(stored.map(({ stamp }) => stamp.path));
    const gone = [...this.#known.keys()].filter((path) => !paths.has(path));
    if (gone.length > 0 || stored.some(({ bytes }) => bytes)) beforeChange();
    for (const path of gone) this.#remove(path);
    for (const { stamp, bytes } of stored) {
      if (!bytes) continue;
      const { path, version, time } = stamp;
      this.#remove(path);
      lay(this.FS, [HOME + path, bytes, time]);
      this.#known.set(path, { version, look: lookOf(this.FS.stat(HOME + path)) });
    }
  }

  /**
   * Store what Python has changed. If another tab was first, the next `catchUp` undoes it.
   * @returns {Promise<"nothing" | "changed" | "overtaken">}
   */
  async store() {
    const changes = this.#changes();
    if (changes.length === 0) return "nothing";
    const written = await write(changes).catch((error) => this.#note(error));
    for (const { path, to, look } of changes) {
      if (written === undefined) this.#unstored.add(path);
      else if (written && to) this.#known.set(path, { ...to.stamp, look, bytes: to.bytes });
      else if (written) this.#known.delete(path);
      else if (!this.#unstored.has(path)) this.#known.set(path, { version: "undone", look });
    }
    if (written) {
      this.trouble = null;
      this.#unstored.clear();
    }
    return written === false ? "overtaken" : "changed";
  }

  /** @returns {(Change & {look: string})[]} */
  #changes() {
    const present = new Map(walk(this.FS, HOME).map(([path, is]) => [path.slice(HOME.length), is]));
    return [...new Set([...present.keys(), ...this.#known.keys()])].flatMap((path) => {
      const [status, known] = [present.get(path), this.#known.get(path)];
      const look = status ? lookOf(status) : "";
      if (look === known?.look) return [];
      const stamp = { path, version: newVersion(), time: Number(status?.mtime) };
      const to = status && { stamp, bytes: this.FS.readFile(HOME + path) };
      return [{ path, look, to, from: known?.version, before: known?.bytes }];
    });
  }

  /** If this tab's steps were never stored, its game is kept as a copy beside the other tab's. */
  #remove(/** @type {string} */ path) {
    const isOwnGame = this.#unstored.delete(path) && path.endsWith(".jsonl");
    this.#known.delete(path);
    if (!this.FS.analyzePath(HOME + path).exists) return;
    const copy = path.replace(/\.jsonl$/, `-${newVersion()}$&`);
    if (isOwnGame) this.#unstored.add(copy);
    if (isOwnGame) this.FS.rename(HOME + path, HOME + copy);
    else this.FS.unlink(HOME + path);
  }

  /** @param {Error | null} error @returns {undefined} */
  #note(error) {
    this.trouble =
      error?.name === "QuotaExceededError" ? "its storage is full" : "it allows no storage";
  }
}

/** Enough to tell that a file has changed. @param {{ino: number, size: number, mtime: Date}} status */
const lookOf = ({ ino, size, mtime }) => `${ino} ${size} ${Number(mtime)}`;

const newVersion = () => crypto.getRandomValues(new BigUint64Array(1)).join();
