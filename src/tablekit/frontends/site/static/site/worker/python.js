// Starting Python. Most of a first start goes on compiling modules, so their bytecode is kept.

import { BUILD } from "../build.js";
import { APP, ROOT } from "../places.js";
import { lay, pack, unpack, walk } from "./packs.js";

export const HOME = "/tablekit";
const BYTECODE = "/bytecode";
const RUNTIME = ROOT + BUILD.runtime;
const KEPT_BYTECODE = `${RUNTIME}bytecode.pack`;
/** The browser's own, which `load` hides from Pyodide. */
const fetch = globalThis.fetch.bind(globalThis);
/** The downloads that are being put into a cache. @type {Promise<unknown>[]} */
const keeping = [];

/**
 * @param {(share: number) => void} onprogress How much has arrived, from 0 to 1.
 * @returns {Promise<{python: any, keepBytecode: () => Promise<void>}>}
 */
export async function startPython(onprogress) {
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onprogress(Math.min(1, arrived / BUILD.bytes));
  };
  const wasm = download(RUNTIME, "python.wasm", count);
  const files = Promise.all([
    download(RUNTIME, "python.pack", count).then(inflate),
    download(APP, "games.pack", count).then(inflate),
    keptBytecode(),
  ]);
  const [python] = await Promise.all([load(wasm, files), files, wasm]);
  await Promise.all(keeping);

  let keptAt = 0;
  const keepBytecode = async () => {
    const found = walk(python.FS, BYTECODE);
    if (!found.some(([, { mtime }]) => Number(mtime) > keptAt)) return;
    keptAt = Date.now();
    const blob = pack(found.map(([path]) => [path, python.FS.readFile(path), 0]));
    await (await cacheOf(RUNTIME))?.put(KEPT_BYTECODE, new Response(blob)).catch(() => {});
  };
  return { python, keepBytecode };
}

/**
 * Pyodide fetches its own files, so `fetch` is replaced while it loads. It is given the WebAssembly
 * with the right media type, which not every host sends. Its zip of the standard library is left
 * empty, since Python keeps no bytecode for a zip: `files` has those modules. Pyodide hangs if the
 * WebAssembly is refused, so that failure is caught here.
 * @param {Promise<ReadableStream>} wasm
 * @param {Promise<import("./packs.js").Packed[][]>} files
 */
async function load(wasm, files) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
  ]);
  const { instantiateStreaming } = WebAssembly;
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(await wasm, { headers }) : new Response();
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...parts) => {
      const instance = instantiateStreaming(...parts);
      instance.catch(reject);
      return instance;
    };
  });
  const loaded = loadPyodide({
    indexURL: RUNTIME,
    createPyodideModule,
    lockFileContents: { info: { abi_version: BUILD.abi }, packages: {} },
    env: { ...BUILD.environment, TABLEKIT_HOME: HOME, PYTHONPYCACHEPREFIX: BYTECODE },
    stderr: console.warn,
    fsInit: async (/** @type {any} */ FS) => {
      for (const folder of [HOME, BYTECODE]) FS.mkdirTree(folder);
      for (const file of (await files).flat()) lay(FS, file);
    },
  });
  return Promise.race([loaded, refused]).finally(() => {
    globalThis.fetch = fetch;
  });
}

/**
 * A large file, which is left where the service worker looks, so that it is fetched only once.
 * @param {string} folder
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function download(folder, name, count) {
  const cache = await cacheOf(folder);
  const kept = await cache?.match(folder + name, { ignoreVary: true });
  const response = kept ?? (await fetch(folder + name));
  if (!(response.ok && response.body)) throw new Error(`${name}: status ${response.status}`);
  if (cache && !kept) keeping.push(cache.put(folder + name, response.clone()).catch(() => {}));
  /** @type {Transformer<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const counter = {
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  };
  return response.body.pipeThrough(new TransformStream(counter));
}

/** @param {ReadableStream} stream */
async function inflate(stream) {
  const response = new Response(stream.pipeThrough(new DecompressionStream("gzip")));
  return unpack(await response.arrayBuffer());
}

async function keptBytecode() {
  try {
    const kept = await (await cacheOf(RUNTIME))?.match(KEPT_BYTECODE);
    return kept ? unpack(await kept.arrayBuffer()) : [];
  } catch {
    return [];
  }
}

/** There is none over plain HTTP, or where the user forbids it. @param {string} folder */
async function cacheOf(folder) {
  try {
    return await caches.open(folder);
  } catch {
    return undefined;
  }
}
