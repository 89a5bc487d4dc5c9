/** Handles keyboard and screen-reader input. The piles are one tab stop, with arrows between. */
/** @import {Table} from "./table.js" */
/** @import {Gestures} from "./gestures.js" */
import { isSimulated } from "../base/taps.js";
import { inOrder, vertical } from "./focus.js";

/** @param {Table} table @param {Gestures} gestures */
export function listenToKeys(table, gestures) {
  /** @param {Event} event */
  const pileAt = ({ target }) =>
    target instanceof Element ? target.closest("[data-pile]")?.getAttribute("data-pile") : null;

  /** @param {string} id */
  const focus = (id) => table.piles.get(id)?.element.focus({ preventScroll: true });

  table.element.addEventListener("focusin", (event) => {
    const id = pileAt(event);
    if (!id) return;
    if (id !== table.open) table.unfold(null);
    for (const pile of table.piles.values()) pile.element.tabIndex = pile.id === id ? 0 : -1;
  });

  table.element.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget instanceof Node && !table.element.contains(relatedTarget)) table.unfold(null);
  });

  table.element.addEventListener("keydown", (event) => {
    const id = pileAt(event);
    if (!id || event.ctrlKey || event.metaKey || event.altKey) return;
    const order = inOrder(table);
    /** @param {number} by */
    const along = (by) => focus(order[(order.indexOf(id) + by + order.length) % order.length]);
    /** @type {Record<string, () => unknown>} */
    const keys = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => gestures.stretch(id, 1) || focus(vertical(table, id, -1)),
      ArrowDown: () => gestures.stretch(id, -1) || focus(vertical(table, id, 1)),
      Home: () => focus(order[0]),
      End: () => focus(order[order.length - 1]),
      Enter: () => gestures.press(id, true),
      " ": () => gestures.press(id, false),
      "+": () => table.unfold(table.isFolded(id) ? id : null),
      Escape: () => gestures.listener.send(() => gestures.putDown()),
    };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) keys[event.key]();
  });

  // A screen reader's "activate" arrives as a click with no real pointer behind it.
  let [simulated, pointerAt] = [false, Number.NEGATIVE_INFINITY];
  table.element.addEventListener("pointerdown", (event) => {
    simulated = isSimulated(event);
  });
  table.element.addEventListener("pointerup", (event) => {
    pointerAt = simulated ? Number.NEGATIVE_INFINITY : event.timeStamp;
  });
  table.element.addEventListener("click", (event) => {
    const id = pileAt(event);
    if (id && event.timeStamp - pointerAt > 600) gestures.press(id, true);
  });
}
