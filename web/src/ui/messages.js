/** Everything the page says: passing toasts, lasting notices and announcements. */
/** @import {Action} from "../base/dom.js" */

import { button, byId, h, icon } from "../base/dom.js";
import { say } from "../base/say.js";
import { arrange, bringForward, clear, fit } from "./message-area.js";

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  while (log.childElementCount > 4) log.firstElementChild?.remove();
}

/** @param {string} label @param {() => unknown} run */
export const closeButton = (label, run) =>
  h("button", { type: "button", class: "close", "aria-label": label, onclick: run }, icon("x"));

/** After a pinch the message area may be out of sight, so go to the top of what is in sight.
 * @param {HTMLElement} element */
function pin(element) {
  const { scale = 1, offsetLeft = 0, offsetTop = 0 } = window.visualViewport ?? {};
  const pinched = element.classList.toggle("pinned", scale > 1.05);
  element.style.transform = pinched
    ? `translate(${offsetLeft}px,${offsetTop}px) scale(${1 / scale})`
    : "";
}

for (const type of ["scroll", "resize"]) {
  window.visualViewport?.addEventListener(type, () => pin(byId("toast")));
}

/** @param {string} text @param {Action | undefined} action @param {() => void} close */
function contentOf(text, action, close) {
  const words = h("div", { class: "words" }, h("p", {}, text));
  if (!action) return [words];
  const run = () => {
    close();
    action.run();
  };
  return [words, h("div", { class: "actions" }, button({ ...action, run }))];
}

let toastTimer = 0;
export const clearToast = () => clear(byId("toast"));

/** @param {string} text @param {{quiet?: boolean, action?: Action}} [how] `quiet` is not announced */
export function toast(text, { quiet, action } = {}) {
  const element = byId("toast");
  clearToast();
  element.append(...contentOf(text, action, clearToast));
  element.onclick = ({ target }) => target instanceof HTMLButtonElement || clearToast();
  pin(element);
  element.hidden = false;
  fit(element);
  if (!quiet) announce(text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(clearToast, action ? 12_000 : 2500 + text.length * 45);
}

/** @param {string} topic */
export function dropNotice(topic) {
  const element = document.getElementById(`notice-${topic}`);
  if (element) clear(element);
  element?.remove();
}

/**
 * Stays until it is dismissed, or replaced by another on the same topic. One that `stays` can’t be
 * dismissed, and keeps in front.
 * @param {string} topic @param {string} text @param {Action} [action] @param {boolean} [stays]
 */
export function notice(topic, text, action, stays) {
  dropNotice(topic);
  const close = () => dropNotice(topic);
  const element = h(
    "div",
    { class: `message notice${stays ? " urgent" : ""}`, id: `notice-${topic}`, role: "alert" },
    ...contentOf(text, action, close),
    !stays && closeButton(say("Dismiss"), close),
  );
  byId("notices").append(element);
  bringForward(element);
  arrange();
}
