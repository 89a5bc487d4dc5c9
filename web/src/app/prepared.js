/** Replies that the engine gave at build time, which the page can use until Python is up. */
/** @import {Request, Script} from "../protocol" */
import { write } from "../storage/storage.js";

export class Prepared {
  #steps;
  #at = 0;

  /** The game gets an id that is this player's alone, and the present time. @param {Script} script */
  constructor({ id, seconds, steps }) {
    const own = [...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36));
    const text = JSON.stringify(steps)
      .replaceAll(id, own.join(""))
      .replaceAll(seconds, String(Date.now()).slice(0, -3));
    this.#steps = /** @type {Script["steps"]} */ (JSON.parse(text));
  }

  /** The current step's reply, once its writes are made. */
  take() {
    const { reply } = this.#steps[this.#at];
    write(reply.writes ?? {});
    return reply;
  }

  /** Go on to the step that answers a request, if there is one. @param {Request} request */
  follow(request) {
    const asked = new Map(Object.entries(request));
    const next = this.#steps[this.#at].next.find(([expected]) =>
      Object.entries(expected).every(([name, value]) => asked.get(name) === value),
    );
    this.#at = next?.[1] ?? this.#at;
    return next && this.take();
  }
}
