/**
 * The service worker. It holds one whole release, each file checked against its hash, and takes
 * over from the last release only when no other tab is using that.
 */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** The scope is part of the name, so that copies on one origin leave each other alone. */
const FAMILY = `fanfare ${scope} `;
const CACHE = FAMILY + RELEASE.build;

/** @param {string} path @param {RequestCache} cache */
async function keep(path, cache) {
  const response = await fetch(scope + path, { integrity: RELEASE.files[path], cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A browser will not navigate to a response that remembers a redirect, so it is copied.
  const plain = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(CACHE)).put(scope + path, plain.clone());
  return plain;
}

/** @param {string} path */
const download = (path) => keep(path, "force-cache").catch(() => keep(path, "reload"));

/** The page asks with "reload" after a failed start, which mends a damaged copy.
 * @param {string} path @param {Request} request */
async function answer(path, request) {
  const kept = await caches.match(scope + path, { cacheName: CACHE });
  const fresh =
    request.url.endsWith("?fresh") || (request.cache === "reload" && path.startsWith("assets/"));
  if (kept && !fresh) return kept;
  return await keep(path, "reload").catch(() => kept ?? fetch(request));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(RELEASE.files).map(download)));
});

worker.addEventListener("activate", (event) => {
  const sweep = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
    }
    await worker.clients.claim();
  };
  event.waitUntil(sweep());
});

worker.addEventListener("message", (event) => {
  const takeOver = async () => {
    const pages = await worker.clients.matchAll({ includeUncontrolled: true });
    if (pages.filter((page) => page.url.startsWith(scope)).length > 1)
      event.source?.postMessage("wait");
    else await worker.skipWaiting();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const path = address.slice(scope.length) || "index.html";
  if (request.method === "GET" && address.startsWith(scope) && Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(answer(path, request));
  }
});
