/** The message area: one place of a fixed size, clear of the cards, for the panel and the notices.
 * Only the front one shows. The others wait behind it. */
import { byId } from "../base/dom.js";

/** Back to front. @type {HTMLElement[]} */
let shown = [];

/** @param {Element} element */
const overflows = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) =>
  scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;

/** Closer lines come before smaller letters. */
const BELOW = ["below", "below snug", "below snug small", "below snug tiny"];

/** The layouts to try in turn. Below the words, buttons may cost a phone its toolbar.
 * @param {HTMLElement} message */
function layoutsFor(message) {
  // A win that is drawn on the felt leaves its panel no words to make room for.
  if (message.matches(".steady:not(.win-on-felt [data-kind=won])")) return BELOW;
  // Play it keeps its place from one step of a plan to the next.
  if (message.querySelector("[data-op=followAdvice].primary")) return BELOW;
  if (message.querySelector(".btn")) return ["beside", ...BELOW];
  return ["beside", "beside snug", "beside snug small", ...BELOW];
}

/** Give a message the first layout in which its words fit. Failing that, they scroll.
 * @param {HTMLElement} message */
export function fit(message) {
  const words = message.querySelector(".words");
  if (!words) return;
  const fits = layoutsFor(message).some((layout) => {
    message.dataset.layout = layout;
    return !overflows(words) && !overflows(message);
  });
  words.classList.toggle("scrolls", !fits);
  if (fits) words.removeAttribute("tabindex");
  else words.setAttribute("tabindex", "0");
}

/** Show the front message. On a short screen it may take the place of other controls. */
export function arrange() {
  const focused = document.activeElement;
  const front = shown.find((each) => each.classList.contains("urgent")) ?? shown.at(-1);
  for (const each of shown) each.classList.toggle("behind", each !== front);
  if (front) fit(front);
  document.body.dataset.message = front?.dataset.layout ?? "";
  if (front && focused && getComputedStyle(focused).visibility === "hidden") focusButton(front);
}

/** @param {HTMLElement} message */
export function focusButton(message) {
  /** @type {HTMLElement | null} */
  const button = message.querySelector(".primary") ?? message.querySelector(".btn, .close");
  button?.focus({ preventScroll: true });
}

/** @param {HTMLElement} message */
export function bringForward(message) {
  shown = [...shown.filter((each) => each !== message), message];
  message.hidden = false;
}

/** Take a message away, without stranding the keyboard's focus. @param {HTMLElement} message */
export function clear(message) {
  if (message.hidden) return;
  if (message.contains(document.activeElement)) {
    byId("table")
      .querySelector(/** @type {"div"} */ ('[tabindex="0"]'))
      ?.focus({ preventScroll: true });
  }
  message.hidden = true;
  message.replaceChildren();
  if (!shown.includes(message)) return;
  shown = shown.filter((each) => each !== message);
  arrange();
}

addEventListener("resize", arrange);
