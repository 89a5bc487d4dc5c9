/** A light vibration for each cue, on a device that has one. */
/** @import {Cue} from "../protocol" */
import { say } from "../base/say.js";

/** Milliseconds on, off, on and so forth. @type {Record<Cue["name"], number[]>} */
const PATTERNS = {
  card: [8],
  deal: [8],
  undo: [8],
  foundation: [14],
  refusal: [18, 60, 18],
  win: [20, 110, 20, 110, 20, 110, 70],
};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A desktop's browser has the function too, with nothing behind it. A frame may be refused it. */
export const canVibrate = () =>
  "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && parent === window;

export const whyNoVibration = () =>
  reducedMotion.matches ? say("Not while your device asks for reduced motion.") : undefined;

/** Before the first gesture a browser would refuse, and log that. @param {Cue} cue */
export function vibrate({ name }) {
  if (canVibrate() && !reducedMotion.matches && navigator.userActivation?.hasBeenActive)
    navigator.vibrate(PATTERNS[name]);
}
