// Keeps the site for use with no network. `tablekit site` puts `SITE` above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", location.href).href;
const PICTURES = `${ROOT} pictures`;
const MOST_PICTURES = 600;
/** Milliseconds between requests to an API, and the most that one of them holds up the next. */
const [INTERVAL, PATIENCE] = [500, 4000];
let turn = Promise.resolve();

/** Each versioned folder has a cache, named by its address. @param {string} file */
const cacheOf = (file) => `${ROOT}${file.split("/", 2).join("/")}/`;

worker.addEventListener("install", (event) => event.waitUntil(Promise.all(SITE.files.map(keep))));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A newer build waits until the player takes it, or until every tab is closed.
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tidy(event.data));
});

worker.addEventListener("fetch", (event) => {
  const { url, destination } = event.request;
  if (url.startsWith(ROOT)) event.respondWith(own(event.request));
  else if (url.startsWith(`${location.origin}/`)) return;
  else if (destination === "image") event.respondWith(picture(event));
  else event.respondWith(inTurn(event));
});

/** @param {string} file */
async function keep(file) {
  const [cache, address] = [await caches.open(cacheOf(file)), ROOT + encodeURI(file)];
  if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
}

/** @param {Request} request */
async function own(request) {
  const name = new URL(request.url).pathname.slice(new URL(ROOT).pathname.length) || "index.html";
  // The documents are part of this script, so they cannot be another build's.
  const text = [name, `${name}.html`].map((each) => SITE.documents[each]).find(isText);
  if (text) {
    const type = name.endsWith(".json") ? "application/manifest+json" : "text/html";
    return guarded(new Response(text, { headers: { "content-type": `${type}; charset=utf-8` } }));
  }
  // In any cache: a game that is open in another tab goes on with the build that it began with.
  const kept = await caches.match(request, { ignoreVary: true });
  return kept ? guarded(kept) : fetch(request);
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/**
 * A Web Worker takes its content policy only from a header, which a file host does not send.
 * @param {Response} response
 */
function guarded({ body, headers }) {
  const policy = `${SITE.policy}; frame-ancestors 'none'`;
  const type = headers.get("content-type") ?? "application/octet-stream";
  return new Response(body, {
    headers: { "content-type": type, "content-security-policy": policy },
  });
}

/**
 * Each tab and worker has a Python that keeps to an API's rate, and knows nothing of the others.
 * @param {FetchEvent} event
 */
function inTurn(event) {
  const response = turn.then(() => fetch(event.request));
  turn = turn
    .then(() => Promise.race([response.catch(() => {}), wait(PATIENCE)]))
    .then(() => wait(INTERVAL));
  return response;
}

/** @param {number} time @returns {Promise<void>} */
const wait = (time) => new Promise((later) => setTimeout(later, time));

/** Another site's picture, which the page's policy has already allowed. @param {FetchEvent} event */
async function picture(event) {
  const { url } = event.request;
  const cache = await caches.open(PICTURES);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  // Without CORS it could be shown but not checked, and would count as megabytes of storage.
  const response = await fetch(url, { mode: "cors", credentials: "omit" }).catch(() => null);
  if (response?.ok) event.waitUntil(keepPicture(cache, url, response.clone()).catch(() => {}));
  return response ?? fetch(event.request);
}

/** @param {Cache} cache @param {string} url @param {Response} response */
async function keepPicture(cache, url, response) {
  await cache.put(url, response);
  for (const oldest of (await cache.keys()).slice(0, -MOST_PICTURES)) await cache.delete(oldest);
}

/** Drop older builds, if the only open page is of this one. @param {string} app Its folder. */
async function tidy(app) {
  const wanted = new Set(SITE.files.map(cacheOf));
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (!wanted.has(app) || pages.length > 1 || installing || waiting) return;
  for (const name of await caches.keys()) {
    const isBuild = [`${ROOT}app/`, `${ROOT}runtime/`].some((start) => name.startsWith(start));
    if (isBuild && !wanted.has(name)) await caches.delete(name);
  }
}
