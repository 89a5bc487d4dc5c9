/** Runs input in order, each after the last one's reply, and refuses what would wait too long. */

/** Milliseconds that one action may take before the engine counts as behind. */
const STALL_AFTER = 1500;

export class InputQueue {
  /** Whether Python has opened the game. */
  started = false;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #waiting = 0;
  #behind = false;
  /** How often the engine has fallen behind. Input from before the latest time is void. */
  #stalls = 0;
  #onStall;

  /** @param {() => void} onStall */
  constructor(onStall) {
    this.#onStall = onStall;
  }

  /** Whether input now would pile up unseen. */
  get blocked() {
    return this.#behind || (!this.started && this.#waiting > 0);
  }

  /** Run after everything asked for earlier, however long that takes.
   * @template T @param {() => T | Promise<T>} action @returns {Promise<T>} */
  run(action) {
    let timer = 0;
    this.#waiting++;
    this.#show();
    const done = this.#last.then(() => {
      timer = window.setTimeout(() => this.stall(), STALL_AFTER);
      return action();
    });
    this.#last = done.catch(reportError).then(() => {
      clearTimeout(timer);
      this.#waiting--;
      this.#behind &&= !this.started && this.#waiting > 0;
      this.#show();
    });
    return done;
  }

  /** Run soon, or refuse. @param {() => unknown} action @param {() => void} refuse */
  offer(action, refuse) {
    if (this.blocked) return refuse();
    const stalls = this.#stalls;
    return this.run(() => (stalls === this.#stalls ? action() : refuse()));
  }

  /** Note that the running action will not be answered soon. */
  stall() {
    this.#behind = true;
    this.#stalls++;
    this.#show();
    this.#onStall();
  }

  #show() {
    document.documentElement.toggleAttribute("data-busy", this.#waiting > 0);
    document.documentElement.toggleAttribute("data-behind", this.#behind);
  }
}
