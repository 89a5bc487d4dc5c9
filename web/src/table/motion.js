/** Animates cards. The DOM always holds the final position, and an animation only leads up to it. */
/** @import {Rect} from "./boxes.js" */
/** @import {Point} from "./geometry.js" */

/** Where a flight begins, and at what size. With `turning` the card turns over on the way.
 * @typedef {Point & {z: number, zoom?: number, turning?: boolean}} Start */

const FLIGHT = 240;
/** Pixels. A pile that tightens shifts most of its cards by less, and each flight costs time. */
const LEAST_FLIGHT = 5;
const EASE = "cubic-bezier(.22,.8,.3,1)";
const EDGE_ON = " scaleX(.05)";

const PACES = { slow: 1.8, normal: 1, fast: 0.55, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let chosenPace = 1;

/** @param {keyof typeof PACES} speed */
export function setPace(speed) {
  chosenPace = PACES[speed] ?? 1;
}

/** What to multiply an animation's length by. */
export const pace = () => (reducedMotion.matches ? 0 : chosenPace);

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x}px,${y}px)`;

/** Give the transform that puts a card's corner at a point of the table, at a multiple of its size.
 * @param {Point} point @param {Rect} origin the slot of its pile @param {number} scale */
export function posed({ x, y }, origin, scale) {
  // A card is scaled about its centre, so its corner has to be put back.
  const [dx, dy] = [origin.w, origin.h].map((size) => (size * (scale - 1)) / 2);
  const corner = translate({ x: x - origin.x + dx, y: y - origin.y + dy });
  return scale === 1 ? corner : `${corner} scale(${scale})`;
}

/** Kept here because `getAnimations` makes the browser work out every style first.
 * @type {WeakMap<HTMLElement, Set<Animation>>} */
const running = new WeakMap();

/** @param {HTMLElement} element @param {PropertyIndexedKeyframes} frames @param {KeyframeAnimationOptions} timing */
function animate(element, frames, timing) {
  const [animation, own] = [element.animate(frames, timing), running.get(element) ?? new Set()];
  running.set(element, own.add(animation));
  animation.onfinish = () => own.delete(animation);
  return animation;
}

/**
 * A card's flight: how far from its place it began, and the z-index that the card will have at rest.
 * @type {WeakMap<HTMLElement, Point & {animation: Animation, z: number, timer: number}>}
 */
const flights = new WeakMap();

/** Set a card's z-index, or if it is in flight the one that it lands with.
 * @param {HTMLElement} element @param {number} z */
export function setZ(element, z) {
  const flight = flights.get(element);
  if (flight) flight.z = z;
  else element.style.zIndex = String(z);
}

/** @param {HTMLElement} element */
function endFlight(element) {
  const flight = flights.get(element);
  if (!flight) return;
  clearTimeout(flight.timer);
  flights.delete(element);
  setZ(element, flight.z);
}

/** Compute where a card is at this instant. Measuring it would make the browser lay the page out.
 * @param {Point & {element: HTMLElement}} card @returns {Point} */
export function whereNow({ element, x, y }) {
  const flight = flights.get(element);
  const left = 1 - (flight?.animation.effect?.getComputedTiming().progress ?? 1);
  return flight ? { x: x + flight.x * left, y: y + flight.y * left } : { x, y };
}

/** @param {HTMLElement} element */
export function land(element) {
  for (const animation of running.get(element) ?? []) animation.cancel();
  running.delete(element);
  endFlight(element);
}

/**
 * Fly from `from` to where the card now lies, above everything at rest.
 * The z-index is set and not animated, since that would cost the main thread time in every frame.
 * @param {Point & {element: HTMLElement, z: number, zoom?: number}} card
 * @param {Start} from
 * @param {Rect} origin the slot of its pile
 * @param {number} delay @param {number} order later flights pass over earlier ones
 * @returns {number} milliseconds until it lands
 */
export function fly({ element, x, y, z, zoom = 1 }, from, origin, delay, order) {
  const [duration, wait] = [FLIGHT * pace(), delay * pace()];
  if (!duration || Math.hypot(from.x - x, from.y - y) < LEAST_FLIGHT) return 0;
  const start = posed(from, origin, (from.zoom ?? 1) / zoom);
  const frames = { transform: [start + (from.turning ? EDGE_ON : ""), element.style.transform] };
  const animation = animate(element, frames, {
    duration,
    delay: wait,
    fill: "backwards",
    easing: EASE,
  });
  animation.addEventListener(
    "finish",
    () => flights.get(element)?.animation === animation && endFlight(element),
  );
  /** @param {number} index */
  const raise = (index) => {
    if (order >= 0) element.style.zIndex = String(index);
  };
  raise(wait ? from.z : 400 + order);
  const timer = wait && window.setTimeout(raise, wait, 400 + order);
  flights.set(element, { animation, x: from.x - x, y: from.y - y, z, timer });
  return duration + wait;
}

/** Animate a card that has just been turned over. @param {HTMLElement} element */
export function turn(element) {
  if (!pace()) return;
  const flat = [EDGE_ON, "scaleX(1)"];
  animate(
    element,
    { transform: flat },
    { duration: 220 * pace(), easing: "ease-out", composite: "add" },
  );
}

/** @param {HTMLElement} element */
export function shake(element) {
  if (!pace()) return;
  const transform = [0, -5, 4, -2, 0].map((x) => `translateX(${x}px)`);
  animate(element, { transform }, { duration: 260, composite: "add" });
}

/**
 * Preview a move by flying a faint copy of the card.
 * @param {HTMLElement} table @param {Point & {element: HTMLElement}} card
 * @param {Point} to
 */
export function ghost(table, card, to) {
  if (!pace()) return;
  const copy = /** @type {HTMLElement} */ (card.element.cloneNode(true));
  for (const name of ["data-card", "data-in", "style", "role", "aria-label"])
    copy.removeAttribute(name);
  copy.className = "card ghost";
  copy.setAttribute("aria-hidden", "true");
  table.append(copy);
  const frames = {
    transform: [card, to, to].map(translate),
    opacity: [0.9, 0.9, 0],
    offset: [0, 0.65, 1],
    easing: EASE,
  };
  copy.animate(frames, { duration: 1100 * pace() }).onfinish = () => copy.remove();
}

/**
 * Animate a win: the deck rises from the foundations into one great fan, and settles back.
 * @param {{element: HTMLElement, origin: Point}[]} cards
 * @param {{w: number, h: number, width: number, height: number}} geometry
 */
export async function winAnimation(cards, { w, h, width, height }) {
  if (!pace()) return;
  const radius = Math.max(h * 0.6, Math.min(width / 2 - h * 0.55, height * 0.62 - h * 0.6));
  const centre = { x: (width - w) / 2, y: Math.min(height * 0.66, height * 0.35 + radius) - h / 2 };
  for (const [i, { element, origin }] of cards.entries()) {
    /** @param {number} degrees */
    const pose = (degrees) =>
      `${translate({ x: centre.x - origin.x, y: centre.y - origin.y })} rotate(${degrees}deg) translateY(${-radius}px)`;
    const home = `${element.style.transform} rotate(0deg) translateY(0px)`;
    const angle = -88 + (176 * i) / (cards.length - 1 || 1);
    const timing = { duration: 2900 * pace(), delay: (i * 300 * pace()) / cards.length };
    const transform = [home, pose(-88), pose(angle), pose(angle), home];
    animate(element, { transform, offset: [0, 0.17, 0.48, 0.8, 1], easing: "ease-in-out" }, timing);
    animate(element, { zIndex: [400 + i, 400 + i] }, timing);
  }
  const last = cards.at(-1)?.element;
  await Promise.allSettled([...((last && running.get(last)) ?? [])].map((each) => each.finished));
}
