/** Stores a snapshot of Python's memory in the Cache API, so that the next visit starts from it. */
/** @import {SnapshotPlace} from "./types" */

/** @param {ArrayBuffer} bytes */
const digest = async (bytes) =>
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/** The stored snapshot, if it matches its hash: damaged memory could give a wrong answer.
 * @param {SnapshotPlace} place */
export async function readSnapshot({ cacheName, key }) {
  try {
    const stored = await caches.match(key, { cacheName });
    const bytes = await stored?.arrayBuffer();
    return bytes && stored?.headers.get("digest") === (await digest(bytes)) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Store a snapshot in place of any other release's.
 * @param {SnapshotPlace} place @param {ArrayBuffer} bytes */
export async function storeSnapshot({ cacheName, key }, bytes) {
  try {
    const headers = { digest: await digest(bytes) };
    await caches.delete(cacheName);
    await (await caches.open(cacheName)).put(key, new Response(bytes, { headers }));
  } catch {
    // No room, or no cache here. The next start is a plain one.
  }
}
