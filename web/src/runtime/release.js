/** Whether the host has moved on from the release that this page belongs to. */
import { hasServiceWorker, onDisk, site } from "../base/site.js";

const TIMEOUT = 5000;

/** The service worker's script lists the files of the host's release. Are this page's gone? */
export async function isReplaced() {
  if (onDisk || site.single) return false;
  const needed = Object.values(site.assets).map(({ url }) => url);
  try {
    const signal = AbortSignal.timeout(TIMEOUT);
    const script = await (await fetch("sw.js", { cache: "no-store", signal })).text();
    return script.includes("RELEASE") && !needed.every((url) => script.includes(url));
  } catch {
    return false;
  }
}

/** Before a retry, which could never succeed once this page's files are gone. */
export async function reloadIfReplaced() {
  if (!(await isReplaced())) return;
  // A service worker that has lost some of its files would answer with this same page.
  const own = hasServiceWorker && (await navigator.serviceWorker.getRegistration());
  if (own && own.scope === new URL(".", location.href).href) await own.unregister();
  await new Promise(() => location.reload());
}
