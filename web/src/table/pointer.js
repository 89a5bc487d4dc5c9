/** Turns mouse, pen and touch input into the taps, holds and drags of `docs/playing.md`. */
/** @import {Place, Table} from "./table.js" */
/** @import {Gestures} from "./gestures.js" */
/** @import {Aim} from "./tap-runs.js" */
import { isSimulated } from "../base/taps.js";
import { beneath, offButton, onButton, overlapped, placeAt } from "./hits.js";
import { lightRelated } from "./related.js";
import { TapRuns } from "./tap-runs.js";

/** Pixels. The card follows from `FOLLOW` on, but the press is a drag only beyond its slop. */
const [FOLLOW, MOUSE_SLOP, FINGER_SLOP] = [6, 8, 24];
/** Milliseconds until a press is a hold, and until a mouse is resting on a card. */
const HOLD = 500;

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} slop
 * @property {Aim} aim
 * @property {Place | null} place
 * @property {{x: number, y: number} | null} grip where the card is held, if it can be carried
 * @property {"tap" | "hold" | "drag" | "spent"} kind what it has become so far
 * @property {boolean} carrying
 */

/** @param {Table} table @param {Gestures} gestures */
export function listenToPointer(table, gestures) {
  const { element } = table;
  /** @type {Press | null} */
  let press = null;
  let origin = { left: 0, top: 0 };
  /** In a game that is played fast, a tap whose finger was still down when another landed.
   * @type {Press | null} */
  let earlier = null;
  let pinching = false;
  const runs = new TapRuns(table);
  /** The card under a mouse. @type {Element | undefined} */
  let hovered;
  let timer = 0;

  /** @param {PointerEvent} event */
  const point = (event) => ({ x: event.clientX - origin.left, y: event.clientY - origin.top });
  /** @param {Event} event */
  const foldAt = ({ target }) =>
    (target instanceof Element && target.closest(".fold")?.parentElement?.dataset.pile) || null;
  /** @param {Place | null} place */
  const cardAt = (place) => (place ? table.cardsOf(place.pile)[place.index] : undefined);
  /** @param {Place} place */
  const under = (place) => beneath(table, place, gestures.canGoUp(place));

  let lit = false;
  /** @param {Place | null} place */
  function look(place) {
    clearTimeout(timer);
    if (place || lit) lit = lightRelated(table, place);
  }

  function cancel() {
    look(null);
    if (press?.kind === "drag") gestures.clear();
    if (press?.carrying) table.release();
    press = earlier = null;
  }

  /** Two fingers that move, or stay down, are not tapping. */
  function spread() {
    cancel();
    pinching = true;
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || table.browse.contains(/** @type {Node} */ (event.target))) return;
    // A second finger makes it a pinch, which is the browser's, unless two thumbs are taking turns.
    const overtaken = !event.isPrimary && press?.kind === "tap" && !earlier ? press : null;
    const takesTurns = table.facts?.clears && (overtaken || (!press && !pinching));
    cancel();
    pinching = !event.isPrimary && !takesTurns;
    // `keyboard.js` has screen readers.
    if (pinching || isSimulated(event)) return;
    earlier = overtaken;
    origin = element.getBoundingClientRect();
    const { x, y } = point(event);
    const fold = foldAt(event);
    if (fold && !gestures.isTarget(fold)) return table.unfold(fold);
    const aim = runs.aim(event, { x, y });
    const { place, card } = aim;
    const carries = place && card?.face && !earlier && gestures.canCarry(place);
    const zoom = card?.zoom ?? 1;
    const grip = carries ? { x: (x - card.x) / zoom, y: (y - card.y) / zoom } : null;
    const [id, slop] = [event.pointerId, event.pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP];
    press = { id, x, y, slop, aim, place, grip, kind: "tap", carrying: false };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    timer = window.setTimeout(hold, HOLD);
  });

  /** Begin a long press. On a destination, a button or bare felt, a slow press is still a tap. */
  function hold() {
    if (earlier) return spread();
    const place = press?.place;
    if (!press || !place || gestures.isTarget(place.pile)) return;
    if (onButton(table, place.pile, press.x, press.y)) return;
    const folded = table.isFolded(place.pile) && !press.carrying;
    if (!folded && !cardAt(place)?.face) return;
    press.kind = "hold";
    if (folded) table.unfold(place.pile);
    look(place);
    if (lit) gestures.explainLights();
  }

  element.addEventListener("pointermove", (event) => {
    if (!press) return event.pointerType === "mouse" ? hover(event) : undefined;
    if (earlier) {
      const [own, { x, y }] = [event.pointerId === earlier.id ? earlier : press, point(event)];
      return Math.hypot(x - own.x, y - own.y) > own.slop && spread();
    }
    if (event.pointerId !== press.id || press.kind === "spent") return;
    const [{ x, y }, { place, grip }] = [point(event), press];
    const distance = Math.hypot(x - press.x, y - press.y);
    // A card of an opened pile stays in its place until the pile closes for the drag.
    const follows = distance >= FOLLOW && !table.open;
    if (place && grip && press.kind !== "drag" && (press.carrying || follows)) {
      press.carrying = true;
      table.carry(place, x - grip.x, y - grip.y);
    }
    // A small card can be mostly over the next pile before the finger has gone far.
    const crossed = place && press.carrying && distance > table.geometry.w / 2;
    if (press.kind !== "drag" && (distance > press.slop || (crossed && under(place).length))) {
      look(null);
      press.kind = grip ? "drag" : "spent";
      if (place) grip ? gestures.light(place) : gestures.swipe(place);
    }
    if (!place || !grip || press.kind !== "drag") return;
    press.carrying = true;
    table.carry(place, x - grip.x, y - grip.y);
    gestures.aim(place, under(place));
  });

  /** Highlight related cards, or open a fold, when the mouse rests there. @param {PointerEvent} event */
  function hover(event) {
    origin = element.getBoundingClientRect();
    const { x, y } = point(event);
    const [fold, place] = [foldAt(event), placeAt(table, x, y)];
    if (hovered !== cardAt(place)?.element) {
      hovered = cardAt(place)?.element;
      look(null);
      timer = window.setTimeout(() => gestures.selected || look(place), HOLD);
    }
    if (fold) return table.unfold(fold);
    if (!table.open) return;
    const { w } = table.geometry;
    const edges = [table.geometry.slots[table.open], ...table.cardsOf(table.open)].map(
      (at) => at.x,
    );
    if (y < 0 || x < Math.min(...edges) - 8 || x > Math.max(...edges) + w + 8) table.unfold(null);
  }

  element.addEventListener("pointerup", (event) => {
    // The earlier tap comes first, whichever finger lifts first.
    if (earlier?.kind === "tap") tap(earlier, [], event);
    earlier = null;
    if (event.pointerId !== press?.id) return;
    const ended = press;
    const { x, y, place, kind, carrying } = ended;
    const wasLit = lit;
    press = null;
    look(null);
    if (kind === "spent") return;
    if (place && kind === "drag") return gestures.drop(place, under(place));
    const overlapping = place && carrying ? overlapped(table, place) : [];
    if (carrying) table.release();
    if (place && kind === "hold") return gestures.letGo(place, wasLit);
    if (place && place.index >= 0 && offButton(table, place.pile, x, y))
      return gestures.tapBesideButton(place);
    tap(ended, overlapping, event);
  });

  /** @param {Press} ended @param {string[]} overlapping @param {PointerEvent} event */
  function tap({ aim }, overlapping, event) {
    runs.tapped(aim, event);
    if (table.facts?.clears) gestures.tapInTurn(() => runs.catchUp(aim), event.timeStamp);
    else gestures.tap(aim.place, aim.nth, overlapping, event.timeStamp);
  }

  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  element.addEventListener(
    "touchmove",
    (event) => press?.place && !earlier && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  element.addEventListener("pointerleave", () => {
    hovered = undefined;
    if (!press) look(null);
  });
  element.addEventListener("pointercancel", cancel);
  element.addEventListener("lostpointercapture", ({ target, pointerId }) => {
    if (target === element && (!press || pointerId === press.id)) cancel();
  });
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  addEventListener("blur", cancel);

  // A press on a card that is about to move must not go on to carry, or tap, some other card.
  table.onRedraw = (moved) => {
    gestures.clear();
    if (!press?.place) return look(null);
    if (!moved(press.place.pile)) return press.kind === "drag" && gestures.light(press.place);
    look(null);
    // Where cards are only cleared, the pile may be changing because this card has come free.
    const stands =
      press.kind === "tap" && (gestures.meansPile(press.place.pile) || table.facts?.clears);
    Object.assign(press, { grip: null, carrying: false, kind: stands ? "tap" : "spent" });
  };
}
