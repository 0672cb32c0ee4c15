// How a page reaches the engine, and where the other pages are. Nothing else makes a request.
// This is the server's. A site with no server puts a file with the same exports in its place.

const ROOT = new URL("../", import.meta.url);
const PASS = new URLSearchParams(location.search).get("pass");
const LINES = "application/x-ndjson";
const PATIENCE = 30_000; // For a table. Starting one may take as long as it needs.
const SILENCE = 12_000; // The server speaks at least every 5 s.

/** The address of the start page. */
export const startPage = new URL("start", ROOT).href;

/** The id of the table that this page shows, if it shows one. */
export const tableId = location.pathname.match(/\/tables\/([^/]+)$/)?.[1];

/** The address of a table's page. @param {string} id @param {string} _game */
export const tablePage = (id, _game) => new URL(`tables/${id}`, ROOT).href;

/** Leave for one of those pages. @param {string} page */
export const go = (page) => location.assign(page);

/**
 * The ways for other devices to join this table.
 * @returns {Promise<{label: string, link: string, qr: string | null}[]>}
 */
export const links = async () => (PASS ? [] : request(`tables/${tableId}/links`));

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(task: string, done: number, total: number) => void} [onprogress]
 */

/**
 * The JSON that answers a GET, or a POST if there is a `body`. A refusal is an answer too: this
 * rejects only if none came.
 * @param {string} path With no slash before it.
 * @param {unknown} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, { signal, onprogress } = {}) {
  const headers = { "Content-Type": "application/json", Accept: onprogress ? LINES : "*/*" };
  const post = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  signal ??= /\/(commands|receipts)$/.test(path) ? AbortSignal.timeout(PATIENCE) : undefined;
  const response = await fetch(address(path), { ...post, headers, signal });
  if (!onprogress || !response.body) return response.json();
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await reader.read();
    if (done) return JSON.parse(rest);
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const { progress, ...answer } of lines.map((line) => JSON.parse(line))) {
      if (!progress) return answer;
      onprogress(progress[0], progress[1], progress[2]);
    }
  }
}

/**
 * Hear a table's reply, as JSON text, now and at each change, until `onlost` or until the function
 * that this returns is called.
 * @param {string} id
 * @param {(text: string) => void} onreply
 * @param {(reason?: string) => void} onlost
 */
export function watch(id, onreply, onlost) {
  const stream = new EventSource(address(`tables/${id}/events`));
  let timer = 0;
  let wanted = true;
  const stop = () => {
    wanted = false;
    clearTimeout(timer);
    stream.close();
  };
  /** @param {string} [reason] */
  const lose = (reason) => {
    if (!wanted) return;
    stop();
    onlost(reason);
  };
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE);
  };
  stream.addEventListener("ping", heard);
  stream.onmessage = ({ data }) => {
    heard();
    onreply(data);
  };
  stream.onerror = async () => {
    // A stream does not tell why it was turned away.
    const turnedAway = stream.readyState === EventSource.CLOSED;
    lose(turnedAway ? (await request(`tables/${id}/state`).catch(() => ({}))).error : undefined);
  };
  heard();
  return stop;
}

/** @param {string} path */
function address(path) {
  const url = new URL(path, ROOT);
  if (PASS) url.searchParams.set("pass", PASS);
  return url;
}
