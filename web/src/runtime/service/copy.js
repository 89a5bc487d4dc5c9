/** The offline copy: one whole release, with each file checked before it is kept. */

export const { scope } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self))
  .registration;
/** The scope is part of the name, so that copies on one origin leave each other alone. */
const PREFIX = `fanfare ${scope} `;
const CACHE = PREFIX + RELEASE.build;

/** Some hosts rewrite a page's links, so a page is known by the stamp at its end, not by a hash.
 * @param {string} path @param {ArrayBuffer} bytes */
async function matchesChecksum(path, bytes) {
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(RELEASE.files[path]);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return RELEASE.files[path] === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** @param {string} path */
export const cached = (path) => caches.match(scope + path, { cacheName: CACHE });

/** @param {string} path @param {Response} response */
export async function verifyAndCache(path, response) {
  const bytes = await response.arrayBuffer();
  if (!response.ok || !(await matchesChecksum(path, bytes)))
    throw new Error(`${path} is missing or damaged`);
  // A browser will not navigate to a response that remembers a redirect, so it is copied.
  const plain = new Response(bytes, { headers: response.headers });
  await (await caches.open(CACHE)).put(scope + path, plain);
}

/** The browser has most files already, and the game's page most likely as the folder.
 * @param {string} path */
async function download(path) {
  try {
    const address = path === "index.html" ? scope : scope + path;
    await verifyAndCache(path, await fetch(address, { cache: "force-cache" }));
  } catch {
    await verifyAndCache(path, await fetch(scope + path, { cache: "reload" }));
  }
}

export const downloadRelease = () => Promise.all(Object.keys(RELEASE.files).map(download));

export async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}
