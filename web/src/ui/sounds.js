/** Plays sounds, and keeps the browser's audio awake for them. */
/** @import {Cue} from "../protocol" */
import { voice } from "./voices.js";

/** @type {AudioContext | undefined} */
let context;
/** When the last sound was asked for, by the context's clock, which stops while it is asleep. */
let lastAsked = -1;

/** A locked screen leaves the context "suspended", or on iOS "interrupted". */
function wake() {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

// A browser may only allow it during a gesture, and a move's sound comes after that.
for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, wake, { capture: true, passive: true });
}

/** The context, unless a sound is waiting for it to wake: all that wait would play at once. */
function output() {
  if (!window.AudioContext) return null;
  context ??= new AudioContext();
  wake();
  if (context.state !== "running" && context.currentTime === lastAsked) return null;
  lastAsked = context.currentTime;
  return context;
}

/** @param {Cue} cue */
export function sound(cue) {
  const audio = output();
  if (audio) voice(audio, cue);
}
