/**
 * Keeps the browser's history in step with the engine's mode.
 *
 * Opening a mode pushes an entry. Closing it goes back to the entry that it was opened from, so
 * that Forward opens it again. Any other change replaces the current entry. A frame shares its
 * history with the host page, so there every change is a replacement.
 *
 * A dialog has no entry. Android's Back closes one without a traversal. Elsewhere, a Back that would
 * also close the mode beneath the dialog is undone by going forward again.
 */
/** @import {ModeName, Open, Screen} from "../protocol" */
import { embedded } from "../base/site.js";
import { closeDialog } from "../ui/dialogs/dialog.js";
import { currentAddress, openRequest, urlOf } from "./address.js";

/**
 * What an entry of the history stores.
 * @typedef {object} Entry
 * @property {string} game
 * @property {string | null} bookmark
 * @property {ModeName} mode
 * @property {number[]} depths the `depth` of each entry that led to this one, and then its own
 */

/** Milliseconds between replacements within a mode. Safari refuses over 100 in 30 seconds. */
const THROTTLE = 350;
/** Milliseconds after which a traversal is taken not to have happened. */
const PATIENCE = 1000;
const framed = embedded || parent !== window;

/** @returns {Partial<Entry>} */
const entry = () => history.state ?? {};

/** Whether the player came by a reload, Back or Forward, and not by following a link. */
export function cameBack() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return timing?.type === "reload" || timing?.type === "back_forward";
}

/** The request that opens the current entry. @returns {Open} */
export function entryRequest(returning = cameBack()) {
  const { bookmark } = entry();
  return openRequest(currentAddress(), returning && typeof bookmark === "string" ? bookmark : null);
}

/** The game that the current entry last showed. */
export const entryGame = () => entry().game;

export class BrowserHistory {
  /** The latest screen, while it waits for the throttle or for a traversal. @type {Screen | null} */
  #waiting = null;
  #throttle = 0;
  /** While the page itself is going back: the length of `depths` where it will arrive. */
  #returningTo = 0;
  /** The `depths` of the entry that describes the screen. @type {number[]} */
  #depths = [];
  /** Whether the page is going forward to that entry, after a Back that closed a dialog. */
  #undoingBack = false;

  /** @param {(request: Open) => void} onNavigate for Back, Forward, or a link that differs from the
   * page's URL only after the `#` */
  constructor(onNavigate) {
    addEventListener("popstate", () => {
      const [screen, expected] = [this.#waiting, this.#returningTo];
      const [arrived, undoing] = [String(entry().depths), this.#undoingBack];
      [this.#waiting, this.#returningTo, this.#undoingBack] = [null, 0, false];
      const closesMode = !expected && arrived === String(this.#depths.slice(0, -1));
      if (screen && expected && expected === entry().depths?.length) this.follow(screen);
      else if (undoing && arrived === String(this.#depths)) {
        if (screen) this.follow(screen);
      } else if (closesMode && document.querySelector("dialog[open]")) {
        [this.#waiting, this.#undoingBack] = [screen, true];
        closeDialog();
        history.forward();
        // There may be no entry ahead, if the player came here by Forward.
        setTimeout(() => this.#undoingBack && this.#resume(), PATIENCE);
      } else onNavigate(entryRequest(true));
    });
  }

  #resume() {
    this.#undoingBack = false;
    if (this.#waiting) this.follow(this.#waiting);
  }

  /** Describe the current entry by the screen that it opened.
   * @param {Screen} screen @param {string} [url] */
  opened(screen, url = urlOf(screen.address)) {
    const earlier = entry().depths?.slice(0, -1) ?? [];
    this.#write("replaceState", screen, [...earlier, screen.depth], url);
  }

  /** Record a screen that the player's action has led to. @param {Screen} screen */
  follow(screen) {
    const { mode, bookmark, depths = [0] } = entry();
    const [before, depth] = [this.#waiting, depths[depths.length - 1]];
    this.#waiting = screen;
    if (this.#returningTo || this.#undoingBack) return;
    // The player's game and the wait for its next deal are both at depth 0, and share an entry.
    if (framed || (screen.depth === depth && (screen.mode === mode || !depth))) {
      // A step through a review or a playback may wait. A change of game may not.
      const isStep = depth > 0 && screen.mode === mode && screen.bookmark === bookmark;
      if (!(isStep && this.#throttle)) this.opened(screen);
      return;
    }
    if (before) this.opened(before);
    const origin = screen.depth < depth ? depths.lastIndexOf(screen.depth) : -1;
    if (origin >= 0) {
      [this.#waiting, this.#returningTo] = [screen, origin + 1];
      history.go(this.#returningTo - depths.length);
    } else {
      // A mode that a link opened has no entry beneath it to go back to.
      const earlier = screen.depth < depth ? [] : depths;
      this.#write("pushState", screen, [...earlier, screen.depth], urlOf(screen.address));
    }
  }

  /** @param {"pushState" | "replaceState"} method @param {Screen} screen @param {number[]} depths
   * @param {string} url */
  #write(method, { game, bookmark, mode }, depths, url) {
    /** @type {Entry} */
    const state = { game, bookmark, mode, depths };
    [this.#waiting, this.#depths] = [null, depths];
    if (url === location.href && JSON.stringify(state) === JSON.stringify(entry())) return;
    try {
      history[method](state, "", url);
    } catch {
      // A sandboxed frame may not change its address.
    }
    clearTimeout(this.#throttle);
    this.#throttle = window.setTimeout(() => {
      this.#throttle = 0;
      if (this.#waiting) this.follow(this.#waiting);
    }, THROTTLE);
  }
}
