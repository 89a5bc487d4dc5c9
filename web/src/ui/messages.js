/** Everything the page says: passing toasts, lasting notices and announcements. */
/** @import {Action} from "../base/dom.js" */

import { button, byId, h, icon } from "../base/dom.js";
import { say } from "../base/say.js";

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(h("p", {}, text));
  while (log.childElementCount > 4) log.firstElementChild?.remove();
}

/** @param {string} label @param {() => unknown} run */
export const closeButton = (label, run) =>
  h("button", { type: "button", class: "close", "aria-label": label, onclick: run }, icon("x"));

/** Take a message away, without stranding the keyboard's focus. @param {HTMLElement} element */
export function clear(element) {
  if (element.contains(document.activeElement)) {
    byId("table")
      .querySelector(/** @type {"div"} */ ('[tabindex="0"]'))
      ?.focus({ preventScroll: true });
  }
  element.hidden = true;
  element.replaceChildren();
}

/** After a pinch the header may be out of sight, so go to the top of what is in sight.
 * @param {HTMLElement} element */
function pin(element) {
  const { scale = 1, offsetLeft = 0, offsetTop = 0 } = window.visualViewport ?? {};
  const pinched = element.classList.toggle("pinned", scale > 1.05);
  element.style.transform = pinched
    ? `translate(${offsetLeft}px,${offsetTop}px) scale(${1 / scale})`
    : "";
}

let toastTimer = 0;
export const clearToast = () => clear(byId("toast"));

/** @param {string} text @param {{quiet?: boolean, action?: Action}} [how] `quiet` is not announced */
export function toast(text, { quiet, action } = {}) {
  const element = byId("toast");
  clearToast();
  element.append(h("p", {}, text));
  if (action)
    element.append(
      button({
        ...action,
        run: () => {
          clearToast();
          action.run();
        },
      }),
    );
  element.onclick = ({ target }) => target instanceof HTMLButtonElement || clearToast();
  pin(element);
  element.hidden = false;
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
 * Stays until it is dismissed, or replaced by another on the same topic.
 * @param {string} topic @param {string} text @param {Action} [action] @param {boolean} [stays]
 */
export function notice(topic, text, action, stays) {
  dropNotice(topic);
  const close = () => dropNotice(topic);
  const props = { class: "message notice", id: `notice-${topic}`, role: "alert" };
  const act =
    action &&
    button({
      ...action,
      run: () => {
        close();
        action.run();
      },
    });
  byId("notices").append(
    h("div", props, h("p", {}, text), act, !stays && closeButton(say("Dismiss"), close)),
  );
}

/** Say how much of an element's foot the notices and the panel cover, whenever that changes.
 * @param {HTMLElement} element @param {(pixels: number) => void} listener */
export function watchMessages(element, listener) {
  const stack = byId("messages");
  new ResizeObserver(() => {
    const [under, over] = [element, stack].map((each) => each.getBoundingClientRect());
    byId("reminder").style.visibility = over.height ? "hidden" : "";
    listener(over.height ? Math.max(0, Math.ceil(under.bottom - over.top) + 2) : 0);
  }).observe(stack);
}
