/**
 * Measures the time for which a game is in play and visible. The engine says when that counts
 * (`library/clock.py`). No timer is set unless the clock is shown and running.
 */
/** @import {Clock} from "../protocol" */
/** @import {showClock} from "../ui/clock.js" */
import { read, write } from "../storage/storage.js";

/** Milliseconds. A tick that takes longer than this was held up by a freeze, or the device slept. */
const LONGEST_TICK = 3000;

export class Stopwatch {
  /** Of the last game that was in play. @type {Clock | null} */
  #clock = null;
  /** Another mode covers that game. */
  #covered = false;
  /** The page is frozen, or has been left. */
  #away = false;
  #shown = false;
  #total = 0;
  /** When `#total` was last brought up to date, or null while it is stopped. This is by
   * `performance.now`, which the system's time does not change. @type {number | null} */
  #since = null;
  #timer = 0;
  #draw;

  /** @param {typeof showClock} draw */
  constructor(draw) {
    this.#draw = draw;
    const events = { freeze: true, pagehide: true, resume: false, pageshow: false };
    for (const [type, away] of Object.entries(events)) {
      const note = () => {
        this.#away = away;
        this.#update();
      };
      addEventListener(type, note, { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#update());
  }

  /** The game's whole time in milliseconds. */
  reading() {
    if (this.#since !== null) {
      const passed = performance.now() - this.#since;
      this.#since += passed;
      if (!this.#timer || passed < LONGEST_TICK) this.#total += passed;
    }
    return Math.floor(this.#total);
  }

  /** The same, for a call to the engine. */
  readings = () => (this.#clock ? { [this.#clock.id]: this.reading() } : {});

  /** @param {boolean} shown */
  setShown(shown) {
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#update();
  }

  /** @param {Clock | null} clock the screen's */
  follow(clock) {
    this.#covered = !clock;
    if (clock) {
      const goesOn = clock.running && clock.id === this.#clock?.id;
      if (!goesOn) this.#stop(clock.id !== this.#clock?.id);
      this.#total = Math.max(goesOn ? this.reading() : 0, clock.playedMs ?? 0);
      this.#clock = clock;
    }
    this.#update();
  }

  /** @param {boolean} keeps whether to store the reading, for when the game is next in play */
  #stop(keeps) {
    const [clock, time] = [this.#clock, this.reading()];
    if (clock && keeps && this.#since !== null)
      write(Object.fromEntries(clock.keys.map((key) => [key, `${clock.id} ${time}`])), false);
    this.#since = null;
  }

  /** @param {Clock} clock */
  #start({ id, keys }) {
    const kept = keys.map((key) => read(key)?.split(" ") ?? []);
    const times = kept.map(([game, time]) => (game === id && /^\d{1,12}$/.test(time) ? +time : 0));
    this.#total = Math.max(this.#total, ...times);
    this.#since = performance.now();
  }

  #update() {
    const clock = this.#covered ? null : this.#clock;
    if (!clock?.running || document.hidden || this.#away) this.#stop(true);
    else if (this.#since === null) this.#start(clock);
    const time = this.reading();
    clearTimeout(this.#timer);
    const ticks = this.#shown && this.#since !== null;
    this.#timer = ticks ? window.setTimeout(() => this.#update(), 1000 - (time % 1000)) : 0;
    if (!this.#shown) this.#draw("off");
    else this.#draw(!clock ? "covered" : clock.playedMs === null ? "untimed" : time);
  }
}
