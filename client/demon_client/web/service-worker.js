// Shows `offline.html` in place of a page that cannot be fetched. It keeps only that screen and its
// files, and gives them to nothing else, so the game is never stale and nothing private is stored.

/**
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} ExtendableEvent
 * @typedef {ExtendableEvent & {request: Request, clientId: string, resultingClientId: string,
 *   respondWith: (response: Promise<Response>) => void}} FetchEvent
 */

const SCREEN = "/offline.html";
const CACHE = "offline";
/** What a proxy answers while the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];
/** A dead network may swallow a request for minutes. `offline/reload.js` waits no longer either. */
const PATIENCE_MS = 10_000;

/** The pages that are showing the screen. @type {Set<string>} */
const showingScreen = new Set();
/** Renewals take turns, or one could delete the files of another. @type {Promise<unknown>} */
let renewal = Promise.resolve();

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

/** Follows an upgrade or a change of language. The old screen stays until the new one is whole. */
async function renewScreen() {
  const screen = await fetch(SCREEN);
  if (!screen.ok) throw new Error(`${SCREEN} was answered with ${screen.status}.`);
  const text = await screen.clone().text();
  if (text === (await (await kept(SCREEN))?.text())) return;
  const files = new Set(text.match(/(?<= (?:href|src)=")[^"]+/g));
  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(SCREEN, screen);
  for (const request of await cache.keys()) {
    const { pathname } = new URL(request.url);
    if (pathname !== SCREEN && !files.has(pathname)) await cache.delete(request);
  }
}

/** @param {FetchEvent} event */
async function pageOrScreen(event) {
  const fetching = fetch(event.request);
  /** @type {Promise<void>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([fetching.catch(() => {}), patience]);
  if (page && !GATEWAY_ERRORS.includes(page.status)) {
    renewal = renewal.then(renewScreen).catch(console.error);
    event.waitUntil(renewal);
    return page;
  }
  showingScreen.add(event.resultingClientId);
  return (await kept(SCREEN)) ?? fetching;
}

/** @param {FetchEvent} event */
function answer(event) {
  const { request } = event;
  // The server's own word on its health is for its operator to read.
  if (request.method !== "GET" || new URL(request.url).pathname === "/healthz") return;
  if (request.mode === "navigate") event.respondWith(pageOrScreen(event));
  else if (showingScreen.has(event.clientId))
    event.respondWith(kept(request).then((file) => file ?? fetch(request)));
}

// The type checker takes every file for a window's.
const worker = /** @type {any} */ (self);
worker.addEventListener("install", (/** @type {ExtendableEvent} */ event) => {
  event.waitUntil(renewScreen().then(() => worker.skipWaiting()));
});
worker.addEventListener("fetch", answer);
