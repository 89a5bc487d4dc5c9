/** Installs the service worker, and offers a newer release without forcing it on a game. */
import { h } from "../base/dom.js";
import { hasServiceWorker, usesCaches } from "../base/site.js";
import { isReplaced } from "./release.js";

/** Milliseconds between checks for a new release, in a page that stays in view. */
const UPDATE_INTERVAL = 3_600_000;
/** Nothing tells a page or its service worker that another tab has closed, so the page asks again. */
const ASK_EVERY = 1000;

/** @param {ServiceWorkerRegistration} registration @param {() => void} mustWait */
function takeOver(registration, mustWait) {
  const { serviceWorker } = navigator;
  // With none waiting, the new release has started already.
  if (!registration.waiting) return location.reload();
  serviceWorker.oncontrollerchange = () => location.reload();
  serviceWorker.onmessage = () => {
    serviceWorker.onmessage = null;
    mustWait();
  };
  const ask = () => registration.waiting?.postMessage("take over");
  ask();
  setInterval(ask, ASK_EVERY);
}

/** The browser joins an update check to a running install, and drops it if that install fails.
 * @param {ServiceWorkerRegistration} [registration] */
async function installEnded(registration) {
  const worker = registration?.installing;
  if (worker?.state !== "installing") return;
  await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
}

/**
 * @param {(accept: () => void) => void} offer a newer release is ready
 * @param {() => void} mustWait it was accepted, but other tabs are using this one
 */
export function keepOffline(offer, mustWait) {
  if (!usesCaches) return;
  // Added here, since a page on disk or in a sandbox logs an error for it.
  document.head.append(h("link", { rel: "manifest", href: "manifest.webmanifest" }));
  if (!hasServiceWorker) return;
  /** A failed first install ends a registration, so this is the latest.
   * @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /** @type {ServiceWorker | null} */
  let offered = null;
  /** The page has gained a service worker, and the host has a later release than the page's. */
  let behind = false;
  const accept = () => registration && takeOver(registration, mustWait);

  function offerIfWaiting() {
    const { installing, waiting } = registration ?? {};
    if (installing) installing.onstatechange = offerIfWaiting;
    if (!waiting || waiting === offered || !navigator.serviceWorker.controller) return;
    offered = waiting;
    offer(accept);
  }

  async function onControlled() {
    behind = await isReplaced();
    if (behind) update();
  }

  async function update() {
    // The browser has just checked, if the page has just loaded.
    const again = registration !== undefined;
    await installEnded(registration);
    try {
      navigator.serviceWorker.oncontrollerchange ??= onControlled;
      registration = await navigator.serviceWorker.register("sw.js");
      registration.onupdatefound = offerIfWaiting;
      offerIfWaiting();
      if (again) await registration.update();
      // With nothing newer to fetch, the service worker that it gained is the later release's.
      if (behind && !registration.installing && !registration.waiting) offer(accept);
      behind = false;
    } catch {
      // Refused, or offline. The game plays all the same, and the next check tries again.
    }
  }

  const updateIfInView = () => document.hidden || update();
  addEventListener("online", update);
  document.addEventListener("visibilitychange", updateIfInView);
  setInterval(updateIfInView, UPDATE_INTERVAL);
  update();
}
