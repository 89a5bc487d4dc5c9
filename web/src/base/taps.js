/** Telling a tap of its own from the second half of a double tap, or from a simulated one. */

/** Milliseconds from one tap's end to the next one's start, and pixels between them. */
export const [SOON, NEAR] = [350, 32];

/** @param {MouseEvent} ended @param {MouseEvent} begun */
export const isRepeat = (ended, begun) =>
  begun.timeStamp - ended.timeStamp < SOON &&
  Math.hypot(begun.clientX - ended.clientX, begun.clientY - ended.clientY) < NEAR;

/** @type {PointerEvent | undefined} */
let lastMove;
addEventListener(
  "pointermove",
  (event) => {
    lastMove = event;
  },
  true,
);

/**
 * Whether a screen reader or voice control made this `pointerdown`, on its way to a click. It is at
 * the control's very centre, from a touch with no size or a mouse that never travelled there.
 * @param {PointerEvent} event
 */
export function isSimulated({ target, clientX, clientY, pointerType, pressure, width, height }) {
  const control = target instanceof Element && target.closest("button, [role=button]");
  if (!control) return false;
  const box = control.getBoundingClientRect();
  /** @param {number} x @param {number} y */
  const isAt = (x, y) => Math.hypot(x - clientX, y - clientY) < 2;
  const jumped = !pressure && !(lastMove && isAt(lastMove.clientX, lastMove.clientY));
  const unreal = pointerType === "mouse" ? jumped : !pointerType;
  return (
    (unreal || (width < 1 && height < 1)) && isAt(box.x + box.width / 2, box.y + box.height / 2)
  );
}
