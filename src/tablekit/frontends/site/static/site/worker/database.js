// Files in IndexedDB. Each is kept in blocks, so that a step of a long game writes only the last.

import { ROOT } from "../places.js";

const BLOCK = 32_768;

/**
 * @typedef {{path: string, version: string, time: number}} Stamp
 * @typedef {object} Change
 * @property {string} path
 * @property {string} [from] The version that it was made from, unless the file is new.
 * @property {Uint8Array} [before] That version's bytes, if they are at hand.
 * @property {{stamp: Stamp, bytes: Uint8Array}} [to] None if the file is deleted.
 */

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * The stamps of all files, and the bytes of those that are `wanted`, as of one moment.
 * @param {(stamp: Stamp) => boolean} wanted
 * @returns {Promise<{stamp: Stamp, bytes?: Uint8Array<ArrayBuffer>}[]>}
 */
export function read(wanted) {
  return transact("readonly", async (stamps, blocks) => {
    /** @type {Stamp[]} */
    const all = await result(stamps.getAll());
    const load = async (/** @type {Stamp} */ stamp) =>
      wanted(stamp)
        ? { stamp, bytes: join(await result(blocks.getAll(from(stamp.path)))) }
        : { stamp };
    return Promise.all(all.map(load));
  });
}

/**
 * Store all of the changes; or none, and say false, if another tab has changed one of their files.
 * @param {Change[]} changes
 */
export function write(changes) {
  return transact("readwrite", async (stamps, blocks) => {
    const stored = await Promise.all(changes.map(({ path }) => result(stamps.get(path))));
    if (changes.some((change, at) => change.from !== stored[at]?.version)) return false;
    for (const { path, before, to } of changes) {
      const count = Math.ceil((to?.bytes.length ?? 0) / BLOCK);
      if (!(before && to) || to.bytes.length < before.length) blocks.delete(from(path, count));
      if (!to) {
        stamps.delete(path);
        continue;
      }
      stamps.put(to.stamp);
      for (let at = 0; at < count; at++) {
        const now = block(to.bytes, at);
        if (!(before && equal(now, block(before, at)))) blocks.put(now.slice(), [path, at]);
      }
    }
    stamps.transaction.commit();
    return true;
  });
}

/**
 * Resolves once the transaction is on the disk. Safari drops the connections of a page that has
 * been asleep, so a failure is tried once more, on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stamps: IDBObjectStore, blocks: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work, again = true) {
  try {
    connection ??= connect();
    const names = ["stamps", "blocks"];
    const transaction = (await connection).transaction(names, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const done = work(transaction.objectStore("stamps"), transaction.objectStore("blocks"));
    done.catch(() => transaction.abort()).catch(() => {}); // Half a change must not be stored.
    return (await Promise.all([done, ended]))[0];
  } catch (error) {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    if (!again) throw error;
    return transact(mode, work, false);
  }
}

async function connect() {
  const opening = indexedDB.open(`tablekit ${new URL(ROOT).pathname}`, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("stamps", { keyPath: "path" });
    opening.result.createObjectStore("blocks");
  };
  const database = await result(opening);
  database.onversionchange = () => database.close();
  return database;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The keys of a file's blocks, from one on. @param {string} path */
const from = (path, first = 0) => IDBKeyRange.bound([path, first], [path, Infinity]);

/** @param {Uint8Array} bytes @param {number} at */
const block = (bytes, at) => bytes.subarray(at * BLOCK, (at + 1) * BLOCK);

/** @param {Uint8Array} one @param {Uint8Array} other */
const equal = (one, other) => indexedDB.cmp(one.slice(), other.slice()) === 0;

/** @param {Uint8Array[]} blocks */
function join(blocks) {
  const bytes = new Uint8Array(blocks.reduce((size, each) => size + each.length, 0));
  for (const [at, each] of blocks.entries()) bytes.set(each, at * BLOCK);
  return bytes;
}
