/**
 * Sends requests to the engine one at a time, and runs its background jobs in between. It restarts a
 * Python that fails, and replaces one whose memory has grown.
 */
/** @import {Call, ModeName, Reply, Request, StorageRisk} from "../protocol" */
/** @import {Watcher} from "./types" */
import { messageOf } from "../base/dom.js";
import { nextFrame } from "../base/frames.js";
import { site } from "../base/site.js";
import { loadAssets } from "./assets.js";
import { loadGameData } from "./game-data.js";
import { Host } from "./host.js";
import { reloadIfReplaced } from "./release.js";
import { sendHandover, startStandby } from "./standby.js";

/** Seconds of search between checks of the queue, so that a move never waits a whole frame. */
const SLICE = { worker: 0.005, main: 0.003 };
const TIMEOUT = 3000;
const MAX_RESTARTS = 3;
/** Milliseconds before a replacement that failed may be tried again. */
const REPLACEMENT_PAUSE = 60_000;

/**
 * @typedef {object} Page
 * @property {(patterns: string[]) => Record<string, string>} load the stored text that the engine wants
 * @property {() => StorageRisk | null} risk
 * @property {() => Record<string, number>} clocks
 * @property {(reply: Reply, request: Request) => void} onReply gets every reply, in order
 * @property {() => Request} recovery what puts a fresh engine where the last one was
 * @property {Watcher} download
 * @property {(cause: string, retry: () => void) => void} onFailure everything waits for the retry
 */

export class Client {
  /** @type {{request: Request, mode: ModeName | null, resolve: (reply: Reply) => void}[]} */
  #queue = [];
  #running = false;
  #busy = false;
  /** @type {string[]} */
  #reads = [];
  /** How many requests there have been. */
  #requests = 0;
  #replacing = false;
  /** @type {Host | null} */
  #standby = null;
  #page;
  #host;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#host = nextFrame().then(() => this.#boot());
  }

  /** @param {Request} request @param {ModeName | null} mode what the player is looking at
   * @returns {Promise<Reply>} */
  request(request, mode) {
    this.#requests++;
    return new Promise((resolve) => {
      this.#queue.push({ request, mode, resolve });
      this.#run();
    });
  }

  /** Start Python. A failure may come from a damaged cache, so a second try bypasses the caches.
   * @param {boolean} [restart] */
  async #boot(restart) {
    for (let attempt = 0; ; attempt++) {
      try {
        const assets = await loadAssets(attempt > 0, this.#page.download);
        const host = await Host.start(assets, attempt || restart ? "restart" : "first");
        Object.assign(document.documentElement.dataset, {
          thread: host.thread,
          start: host.fromSnapshot ? "snapshot" : "plain",
        });
        return host;
      } catch (error) {
        if (attempt > 0) await this.#reportFailure(error);
      }
    }
  }

  /** @param {unknown} error @returns settled when the player asks for a retry */
  async #reportFailure(error) {
    await new Promise((retry) => this.#page.onFailure(messageOf(error), () => retry(null)));
    await reloadIfReplaced();
  }

  async #run() {
    if (this.#running) return;
    this.#running = true;
    while (this.#queue.length || this.#busy) {
      const next = this.#queue.shift();
      const seconds = SLICE[(await this.#host).thread];
      const reply = await this.#call(next?.request ?? { op: "think", seconds }, next?.mode ?? null);
      next?.resolve(reply);
    }
    this.#running = false;
    this.#replaceIfGrown();
  }

  /**
   * Replace a Python whose memory has grown, since WebAssembly's never shrinks. The old one answers
   * all the while, and a request that it answers puts the handover out of date.
   */
  async #replaceIfGrown() {
    if (this.#replacing) return;
    this.#replacing = true;
    try {
      while ((await this.#host).hasGrown && !this.#running) {
        const requests = this.#requests + 1;
        const { handover } = await this.request({ op: "handOver" }, null);
        if (!handover) return this.#dropStandby();
        this.#standby ??= await startStandby();
        await sendHandover(this.#standby, handover);
        if (requests !== this.#requests) continue;
        this.#host.then((old) => old.stop());
        this.#host = Promise.resolve(this.#standby);
        this.#standby = null;
      }
      // The old one may have died meanwhile, and been restarted.
      if (!(await this.#host).hasGrown) this.#dropStandby();
    } catch {
      this.#dropStandby();
      await new Promise((again) => setTimeout(again, REPLACEMENT_PAUSE));
    } finally {
      this.#replacing = false;
    }
  }

  #dropStandby() {
    this.#standby?.stop();
    this.#standby = null;
  }

  /** @param {Request} request @param {ModeName | null} mode */
  async #call(request, mode) {
    for (let restarts = 0; ; restarts++) {
      const host = await this.#host;
      try {
        if (restarts > 0 && request.op !== "open") {
          await this.#exchange(host, this.#page.recovery(), null, restarts);
        }
        return await this.#exchange(host, request, mode, restarts);
      } catch (error) {
        host.stop();
        if (restarts >= MAX_RESTARTS) await this.#reportFailure(error);
        this.#host = this.#boot(true);
      }
    }
  }

  /**
   * Download the data that a request needs. If that fails, the game on the table goes on and the
   * request gets an error. An `open` may have no game to go on with, so it waits for a retry.
   * @param {string} bundle @param {Request} request @returns {Promise<Reply | undefined>} the error
   */
  async #loadData(bundle, request) {
    const failure = await loadGameData(bundle).catch(messageOf);
    // The job's generator has ended with the exception, so only a restart can run it again.
    if (request.op === "think") throw new Error(failure ?? `A job lacked the data of ${bundle}.`);
    if (!failure) return;
    if (request.op !== "open") return { error: failure, reads: this.#reads, busy: this.#busy };
    await this.#reportFailure(failure);
  }

  /** Send a request, and repeat it for as long as the engine needs more of the storage or data.
   * @param {Host} host @param {Request} request @param {ModeName | null} mode @param {number} restarts */
  async #exchange(host, request, mode, restarts) {
    const loaded = [...(request.op === "open" ? site.firstReads : this.#reads)];
    /** @type {Reply & {needsData?: string}} */
    let reply;
    do {
      const time = { now: Date.now(), zone: -new Date().getTimezoneOffset() };
      const clocks = this.#page.clocks();
      const storage = { risk: this.#page.risk(), loaded, texts: this.#page.load(loaded) };
      /** @type {Call} */
      const call = { request, mode, ...time, clocks, ...storage };
      const text = JSON.stringify(call);
      reply = JSON.parse(await host.call(text, (TIMEOUT + text.length / 4) * 2 ** restarts));
      loaded.push(...(reply.needs ?? []));
      if (reply.needsData) reply = (await this.#loadData(reply.needsData, request)) ?? reply;
    } while (reply.needs || reply.needsData);
    this.#reads = reply.reads ?? [];
    this.#busy = Boolean(reply.busy);
    try {
      this.#page.onReply(reply, request);
    } catch (error) {
      // The page's fault is no reason to restart Python.
      reportError(error);
    }
    return reply;
  }
}
