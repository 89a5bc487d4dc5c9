/** Mouse, pen and touch, turned into taps and drops. */
/** @import {Place, Table} from "./table.js" */
/** @import {Hand} from "./hand.js" */

const DRAG_AFTER = 6;
const LONG_PRESS = 450;
/** A second tap this soon on the same spot is a double tap, and is not meant for the card beneath. */
const DOUBLE_TAP = 280;

/** @param {Table} table @param {Hand} hand */
export function listenToPointer(table, hand) {
  const { element } = table;
  /** @type {{id: number, x: number, y: number, place: Place | null, grip: {x: number, y: number} | null, dragging: boolean, picked?: boolean} | null} */
  let press = null;
  let origin = { left: 0, top: 0 };
  let lastTap = { time: 0, x: 0, y: 0, face: "" };
  let timer = 0;

  /** @param {PointerEvent} event */
  const point = (event) => ({ x: event.clientX - origin.left, y: event.clientY - origin.top });
  /** @param {Event} event */
  const foldAt = ({ target }) =>
    (target instanceof Element && target.closest(".fold")?.parentElement?.dataset.pile) || null;

  /** The piles under the carried card, most overlapped first. @param {Place} place */
  function beneath(place) {
    const card = table.cardsOf(place.pile)[place.index];
    const { w, h } = table.geometry;
    /** @param {string} id */
    const overlap = (id) => {
      const box = table.boxOf(id);
      const across = Math.min(card.x + w, box.x + box.w) - Math.max(card.x, box.x);
      const down = Math.min(card.y + h, box.y + box.h) - Math.max(card.y, box.y);
      return Math.max(0, across) * Math.max(0, down);
    };
    const ids = [...table.piles.keys()].filter(
      (id) => !table.piles.get(id)?.facts.button && overlap(id) > 0,
    );
    return ids.sort((a, b) => overlap(b) - overlap(a));
  }

  function end() {
    const ended = press;
    press = null;
    clearTimeout(timer);
    return ended;
  }

  function cancel() {
    if (!end()?.dragging) return;
    hand.clear();
    table.release();
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || table.peek.contains(/** @type {Node} */ (event.target))) return;
    if (press && !event.isPrimary) return;
    cancel();
    origin = element.getBoundingClientRect();
    const { x, y } = point(event);
    const fold = foldAt(event);
    if (fold) return table.unfold(fold);
    const place = table.placeAt(x, y);
    const card = place && table.cardsOf(place.pile)[place.index];
    const grip =
      place && card?.face && hand.canCarry(place) ? { x: x - card.x, y: y - card.y } : null;
    press = { id: event.pointerId, x, y, place, grip, dragging: false };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    timer = window.setTimeout(() => {
      if (!place || !press) return;
      if (table.piles.get(place.pile)?.fold.hidden === false) {
        end();
        table.unfold(place.pile);
      } else if (grip && hand.hasChoice(place)) {
        press.picked = true;
        hand.pickUp(place);
      }
    }, LONG_PRESS);
  });

  element.addEventListener("pointermove", (event) => {
    if (!press) {
      if (event.pointerType === "mouse") hover(event);
      return;
    }
    if (event.pointerId !== press.id || !press.place || !press.grip) return;
    const { x, y } = point(event);
    if (!press.dragging) {
      if (Math.hypot(x - press.x, y - press.y) < DRAG_AFTER) return;
      press.dragging = true;
      clearTimeout(timer);
      hand.light(press.place);
    }
    table.carry(press.place, x - press.grip.x, y - press.grip.y);
    hand.aim(press.place, beneath(press.place));
  });

  /** A mouse opens a fold by resting on it, and closes it by leaving. @param {PointerEvent} event */
  function hover(event) {
    origin = element.getBoundingClientRect();
    const { x, y } = point(event);
    const fold = foldAt(event);
    if (fold) return table.unfold(fold);
    if (!table.open) return;
    const { w } = table.geometry;
    const edges = [table.geometry.slots[table.open], ...table.cardsOf(table.open)].map(
      (at) => at.x,
    );
    if (y < 0 || x < Math.min(...edges) - 8 || x > Math.max(...edges) + w + 8) table.unfold(null);
  }

  element.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const { place, dragging, x, y, picked } = press;
    end();
    if (place && dragging) return hand.drop(place, beneath(place));
    if (picked) return;
    const face = (place && table.cardsOf(place.pile)[place.index]?.face) || "";
    const again =
      event.timeStamp - lastTap.time < DOUBLE_TAP &&
      Math.hypot(x - lastTap.x, y - lastTap.y) < DRAG_AFTER;
    const fanned = place && table.piles.get(place.pile)?.facts.fanned;
    if (again && face !== lastTap.face && fanned && !hand.waiting) return;
    lastTap = { time: event.timeStamp, x, y, face };
    hand.tap(place);
  });

  element.addEventListener("pointercancel", cancel);
  element.addEventListener("lostpointercapture", (event) => event.target === element && cancel());
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  addEventListener("blur", cancel);

  // A press on a card that is about to move must not go on to carry some other card.
  table.onRedraw = (moved) => {
    if (press?.place && moved(press.place.pile)) end();
    hand.clear();
  };
}
