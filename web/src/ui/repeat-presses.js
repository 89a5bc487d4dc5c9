/** A double tap, or Enter held down, must not press whatever has just come under the finger. */
import { isRepeat, isSimulated } from "../base/taps.js";

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatPresses() {
  /** @type {{event: MouseEvent, button: Element, name: string} | null} */
  let last = null;
  /** @type {PointerEvent | undefined} */
  let lastOnTable;
  let repeated = false;
  /** @param {Element} button */
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;
  /** @param {Event} event @param {string} selector */
  const within = ({ target }, selector) => target instanceof Element && target.closest(selector);
  /** A tap on the table may open the card tray just there. @param {MouseEvent} event */
  const trayOpenedUnder = (event) =>
    Boolean(lastOnTable && isRepeat(lastOnTable, event) && within(event, "#naming"));

  /** @param {PointerEvent} event */
  function onPress(event) {
    repeated = trayOpenedUnder(event);
    if (last && !isRepeat(last.event, event)) last = null;
    if (!last || isSimulated(event)) return;
    const there = document.elementFromPoint(last.event.clientX, last.event.clientY);
    repeated ||= !last.button.contains(there) || nameOf(last.button) !== last.name;
    if (repeated) swallow(event);
  }

  /** A click that has no `detail` came from a key. @param {MouseEvent} event */
  function onClick(event) {
    const button = within(event, "button, #toast");
    if (event.detail && (repeated || trayOpenedUnder(event))) swallow(event);
    last = button && event.detail && !repeated ? { event, button, name: nameOf(button) } : null;
  }

  /** A touch picks from the card tray with no click, and the table may then take the tray's place.
   * @param {PointerEvent} event */
  function onRelease(event) {
    if (within(event, "#table")) lastOnTable = event;
    const button = within(event, "#naming button");
    if (button && event.pointerType === "touch") last = { event, button, name: nameOf(button) };
  }

  addEventListener("pointerup", onRelease, true);
  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
  // A card tray picks at `touchend`, which a cancelled `pointerdown` does not prevent.
  addEventListener(
    "touchend",
    (event) => repeated && within(event, ".card-tray") && swallow(event),
    true,
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && swallow(event),
    true,
  );
}
