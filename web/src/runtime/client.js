/** The page's line to the engine: one request at a time, thinking in between, restarts and renewals. */
/** @import {Call, ModeName, Reply, Request, StorageRisk} from "../protocol" */
/** @import {Watcher} from "./types" */
import { messageOf } from "../base/dom.js";
import { site } from "../base/site.js";
import { loadAssets } from "./assets.js";
import { Host } from "./host.js";
import { reloadIfReplaced } from "./release.js";
import { readSnapshot } from "./snapshot.js";
import { sendHandover, startStandby } from "./standby.js";

/** Seconds of search between looks at the queue, so that a move never waits a whole frame. */
const SLICE = { worker: 0.005, main: 0.003 };
const TIMEOUT = 3000;
const MAX_RESTARTS = 3;
/** Milliseconds before a renewal that failed may be tried again. */
const RENEWAL_PAUSE = 60_000;

/**
 * @typedef {object} Page
 * @property {(patterns: string[]) => Record<string, string>} load the stored text that the engine wants
 * @property {() => StorageRisk | null} risk
 * @property {(reply: Reply, request: Request) => void} onReply hears every reply, in order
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
  #renewing = false;
  /** @type {Host | null} */
  #standby = null;
  #page;
  #host;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#host = this.#boot();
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

  /** A failure may come from a damaged cache, so a second try goes past the caches.
   * @param {boolean} [restart] a restart never uses the snapshot, which may be what failed */
  async #boot(restart) {
    for (let attempt = 0; ; attempt++) {
      try {
        const [assets, snapshot] = await Promise.all([
          loadAssets(attempt > 0, this.#page.download),
          attempt || restart ? undefined : readSnapshot(),
        ]);
        const host = await Host.start(assets, snapshot);
        Object.assign(document.documentElement.dataset, {
          thread: host.thread,
          start: snapshot ? "snapshot" : "plain",
        });
        return host;
      } catch (error) {
        if (attempt > 0) await this.#giveUp(error);
      }
    }
  }

  /** @param {unknown} error @returns settled when the player asks for a retry */
  async #giveUp(error) {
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
    this.#renew();
  }

  /**
   * WebAssembly's memory never shrinks, so a Python that has grown hands over to a fresh one. The
   * old one answers all the while, and a request that it answers puts the handover out of date.
   */
  async #renew() {
    if (this.#renewing) return;
    this.#renewing = true;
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
      await new Promise((again) => setTimeout(again, RENEWAL_PAUSE));
    } finally {
      this.#renewing = false;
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
        if (restarts >= MAX_RESTARTS) await this.#giveUp(error);
        this.#host = this.#boot(true);
      }
    }
  }

  /** Send the request, and again for as long as the engine needs more of the storage.
   * @param {Host} host @param {Request} request @param {ModeName | null} mode @param {number} restarts */
  async #exchange(host, request, mode, restarts) {
    const loaded = [...(request.op === "open" ? site.firstReads : this.#reads)];
    /** @type {Reply} */
    let reply;
    do {
      const time = { now: Date.now(), zone: -new Date().getTimezoneOffset() };
      const storage = { risk: this.#page.risk(), loaded, texts: this.#page.load(loaded) };
      /** @type {Call} */
      const call = { request, mode, ...time, ...storage };
      const text = JSON.stringify(call);
      reply = JSON.parse(await host.call(text, (TIMEOUT + text.length / 4) * 2 ** restarts));
      loaded.push(...(reply.needs ?? []));
    } while (reply.needs);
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
