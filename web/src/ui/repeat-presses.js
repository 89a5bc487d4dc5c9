/** A double tap on a button, or Enter held down, must not press whatever takes the button's place. */
import { isRepeat, isSimulated } from "../base/taps.js";

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatPresses() {
  /** @type {{event: MouseEvent, button: Element, name: string} | null} */
  let last = null;
  let repeated = false;
  /** @param {Element} button */
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;

  /** @param {PointerEvent} event */
  function onPress(event) {
    repeated = false;
    if (last && !isRepeat(last.event, event)) last = null;
    if (!last || isSimulated(event)) return;
    const there = document.elementFromPoint(last.event.clientX, last.event.clientY);
    repeated = !last.button.contains(there) || nameOf(last.button) !== last.name;
    if (repeated) swallow(event);
  }

  /** A click that has no `detail` came from a key. @param {MouseEvent} event */
  function onClick(event) {
    const button = event.target instanceof Element && event.target.closest("button, #toast");
    if (repeated && event.detail) swallow(event);
    last = button && event.detail && !repeated ? { event, button, name: nameOf(button) } : null;
  }

  /** A touch picks from the card tray with no click, and the table may then take the tray's place.
   * @param {PointerEvent} event */
  function onRelease(event) {
    const button = event.target instanceof Element && event.target.closest("#naming button");
    if (button && event.pointerType === "touch") last = { event, button, name: nameOf(button) };
  }

  addEventListener("pointerup", onRelease, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && swallow(event),
    true,
  );
}
