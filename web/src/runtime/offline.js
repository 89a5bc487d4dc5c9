/** Installs the service worker, and offers a newer release without forcing it on a game. */
import { h } from "../base/dom.js";
import { usesCaches } from "../base/site.js";

/** @param {ServiceWorker} waiting @param {() => void} mustWait */
function takeOver(waiting, mustWait) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  navigator.serviceWorker.onmessage = mustWait;
  waiting.postMessage("take over");
}

/**
 * @param {(accept: () => void) => void} offer a newer release is ready
 * @param {() => void} mustWait it was accepted, but other tabs are using this one
 */
export async function keepOffline(offer, mustWait) {
  if (!usesCaches) return;
  // Added here, since a page on disk or in a sandbox logs an error for it.
  if (!document.querySelector("link[rel=manifest]")) {
    document.head.append(h("link", { rel: "manifest", href: "manifest.webmanifest" }));
  }
  window.ononline = () => keepOffline(offer, mustWait);
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const check = () => {
      const { waiting } = registration;
      if (waiting && navigator.serviceWorker.controller) offer(() => takeOver(waiting, mustWait));
    };
    const follow = () => registration.installing?.addEventListener("statechange", check);
    registration.onupdatefound = follow;
    follow();
    check();
  } catch {
    // Refused, or offline. The game plays all the same, and the next visit tries again.
  }
}
