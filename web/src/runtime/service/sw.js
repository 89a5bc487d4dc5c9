/**
 * The service worker. It answers from the offline copy, and takes over from the last release only
 * when every tab that is playing on that has asked it to.
 */
import { fileAt } from "./addresses.js";
import { cached, downloadRelease, dropOtherReleases, scope, verifyAndCache } from "./copy.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The tabs that have asked. They go on asking, so it does no harm that a stopped worker forgets. */
const willing = new Set();

/**
 * After a failed start the page asks for fresh files, which repairs a damaged copy. They are passed
 * on as they arrive, so that the page can tell a slow download from a stalled one.
 * @param {{path: string, moved: boolean}} file @param {FetchEvent} event
 */
async function answer({ path, moved }, event) {
  const { search, searchParams } = new URL(event.request.url);
  const fresh =
    path.startsWith("assets/") && (event.request.cache === "reload" || searchParams.has("fresh"));
  const copy = await cached(path);
  if (copy && moved) return Response.redirect(scope + path + search);
  if (copy && !fresh) return copy;
  const response = await fetch(event.request, { cache: "reload" }).catch(() => Response.error());
  if (!response.ok) return copy ?? response;
  event.waitUntil(verifyAndCache(path, response.clone()).catch(() => {}));
  return response;
}

/** @param {Client} asker */
async function takeOver(asker) {
  willing.add(asker.id);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const games = pages.filter((page) => fileAt(page.url, scope)?.path === "index.html");
  if (games.every((game) => willing.has(game.id))) await worker.skipWaiting();
  else asker.postMessage("wait");
}

worker.addEventListener("install", (event) => event.waitUntil(downloadRelease()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  event.waitUntil(takeOver(/** @type {Client} */ (event.source)));
});

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const file = method === "GET" && fileAt(url, scope);
  if (file) event.respondWith(answer(file, event));
});
