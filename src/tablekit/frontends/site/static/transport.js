// The site's transport, with the exports of the server's: the engine is Python in a Web Worker.

/** @import { Answer, Report } from "./site/places.js" */

import { notify } from "./dialogs.js";
import { BUILD } from "./site/build.js";
import { Engine } from "./site/engine.js";
import { becomeTable } from "./site/moving.js";
import { hideLoading, showLoading, showNotices, showTrouble } from "./site/notices.js";
import { askToPersist, keepSite } from "./site/offline.js";
import { ROOT } from "./site/places.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(task: string, done: number, total: number) => void} [onprogress]
 */

const MOST_HELPERS = 2;

const otherTabs = new BroadcastChannel(ROOT);
/** @type {Set<(text?: string) => void>} */
const watchers = new Set();
const engine = new Engine(hear);
/** For the games' services, which may take minutes while a game goes on. @type {Engine[]} */
const helpers = [];
let started = false;
let unstored = false;

export const startPage = ROOT;

const idIn = (/** @type {string} */ page) => new URL(page).searchParams.get("table") ?? undefined;
export let tableId = document.body.dataset.game ? (idIn(location.href) ?? "none") : undefined;

/** @param {string} id @param {string} game */
export const tablePage = (id, game) => `${ROOT}play-${game}.html?table=${id}`;

/** @param {string} page */
export async function go(page) {
  const script = !tableId && idIn(page) && (await becomeTable(page).catch(() => null));
  if (!script) return location.assign(page);
  tableId = idIn(page);
  showNotices(false);
  for (const each of helpers) each.rest();
  await import(script);
}

/** @returns {Promise<{label: string, link: string, qr: string | null}[]>} */
export const links = async () => [];

/** @param {string} path @param {unknown} [body] @param {Options} [options] @returns {Promise<any>} */
export async function request(path, body, options) {
  if (path !== "games") {
    const asker = tableId;
    const text = await answer(path, body, options);
    // A start page that has become a table hears no more, as if it had been left.
    return asker === tableId ? JSON.parse(text) : new Promise(() => {});
  }
  // The start page is drawn from the build's answer, and Python loads the games behind it.
  setTimeout(() => answer(path).catch(() => {}));
  return structuredClone(BUILD.games);
}

/**
 * @param {string} id
 * @param {(text: string) => void} onreply
 * @param {(reason?: string) => void} onlost
 */
export function watch(id, onreply, onlost) {
  let shownUnstored = false;
  const stop = () => watchers.delete(show);
  /** @param {string} [known] The reply, if it need not be asked for. */
  const show = async (known) => {
    const text = known ?? (await answer(`tables/${id}/state`).catch(refusal));
    if (!watchers.has(show)) return;
    // A step that was shown but not stored may have been replaced by another tab's, with the same
    // revision. The page would ignore that as no news, so it is made to connect anew.
    const mayDiffer = shownUnstored && !unstored && !known;
    shownUnstored = unstored;
    if (!mayDiffer && !text.startsWith('{"ok":false')) return onreply(text);
    stop();
    onlost(JSON.parse(text).error ?? "Looking at what is stored…");
  };
  watchers.add(show);
  show();
  return () => void stop();
}

/** @param {string} path @param {unknown} [body] @param {Options} [options] */
async function answer(path, body, options) {
  const question = { path, body: JSON.stringify(body) ?? "" };
  const chosen = /^games\/[^/]+\/services\//.test(path) ? helper() : engine;
  const { text, changed, trouble } = await chosen.ask(question, options).catch((error) => {
    if (options?.signal?.aborted) throw error;
    return { text: refusal(error), changed: false, trouble: null };
  });
  const isTable = trouble && path.startsWith(`tables/${tableId}/`);
  const shown = isTable ? JSON.stringify({ ...JSON.parse(text), unsaved: warning(trouble) }) : text;
  if (changed && path === `tables/${tableId}/commands` && JSON.parse(text).by) tell(shown);
  else if (changed && !trouble) tell();
  return shown;
}

function helper() {
  const free = helpers.find(({ isSlow }) => !isSlow);
  if (!free && helpers.length < MOST_HELPERS) helpers.push(new Engine(announce));
  return free ?? helpers.at(-1) ?? engine;
}

/** @param {string} [text] */
function tell(text) {
  for (const watcher of watchers) watcher(text);
}

/** @param {Report} report */
function announce(report) {
  if (report.kind !== "answer" || !report.answer.changed || report.answer.trouble) return;
  otherTabs.postMessage("changed");
  askToPersist();
}

/** @param {Report} report */
function hear(report) {
  announce(report);
  if (report.kind === "loading" && !started) showLoading(report.share);
  if (report.kind !== "answer" && report.kind !== "failure") return;
  const trouble = report.kind === "answer" ? report.answer.trouble : null;
  showTrouble(trouble && warning(trouble));
  unstored = report.kind === "answer" && report.answer.changed && trouble !== null;
  if (started) return;
  started = true;
  hideLoading();
  // Only now, so that it finds the large files already kept.
  keepSite(() => tableId && notify("A newer version is ready. The start page offers it."));
}

/** @param {string} cause */
function warning(cause) {
  return `This browser is not saving: ${cause}. To keep a game, download it from its menu before you leave.`;
}

/** @param {Error} error */
function refusal({ message }) {
  const cause = message.trim().split("\n").at(-1);
  const advice = "Check the connection and reload. An old browser may need an update.";
  return JSON.stringify({ ok: false, error: `The games could not be run (${cause}). ${advice}` });
}

otherTabs.onmessage = () => tell();
addEventListener("beforeunload", (event) => unstored && event.preventDefault());
addEventListener("click", (event) => {
  const page = event.target instanceof Element && event.target.closest("a")?.href;
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
  if (tableId || elsewhere || !page || !page.startsWith(`${ROOT}play-`)) return;
  event.preventDefault();
  document.body.toggleAttribute("data-sending", true);
  go(page);
});
showNotices(!tableId);
showLoading(0);
engine.start();
