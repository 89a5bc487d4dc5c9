/** Gives a reply's cues as sound and vibration, in time with the cards. */
/** @import {Cue, Settings} from "../protocol" */
import { sound } from "./sounds.js";
import { vibrate } from "./vibration.js";

/** The least milliseconds between two cues, for when the cards take no time. */
const LEAST_GAP = 110;

/** @type {number[]} */
let timers = [];

/**
 * Give the first cue now, and spread the rest over the time until the cards have landed. Any that
 * are still waiting from an earlier reply are dropped.
 * @param {Cue[]} cues @param {Settings} settings @param {number} [landed] by `performance.now`
 */
export function giveCues([first, ...rest], settings, landed = 0) {
  timers.forEach(clearTimeout);
  timers = [];
  if (!first || !(settings.sound || settings.vibration)) return;
  /** @param {Cue} cue */
  const give = (cue) => {
    if (document.hidden) return;
    if (settings.sound) sound(cue);
    if (settings.vibration && (cue === first || cue.name === "win")) vibrate(cue);
  };
  give(first);
  const gap = Math.max(LEAST_GAP, (landed - performance.now()) / rest.length);
  timers = rest.map((cue, i) => window.setTimeout(give, gap * (i + 1), cue));
}
