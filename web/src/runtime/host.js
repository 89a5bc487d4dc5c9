/** One running Python: in a worker where one starts, and otherwise on the page's own thread. */
/** @import {Assets, FromRuntime, Port, Runtime} from "./types" */
import { say } from "../base/say.js";
import { site, usesCaches } from "../base/site.js";
import { onIOS } from "./device.js";
import { keepSnapshot } from "./snapshot.js";
import { afterRunningFor } from "./timeout.js";

const WORKER_TIMEOUT = 10_000;
const BOOT_TIMEOUT = 120_000;
/** How many times its first size Python's memory may reach before it is worth replacing. */
const MAX_GROWTH = 2;

export class Host {
  /** @type {{resolve: (message: FromRuntime) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  /** @type {Error | null} */
  #fault = null;
  #port;
  #firstHeap = 0;
  #heap = 0;

  /** @param {Port} port @param {() => void} stop @param {"worker" | "main"} thread */
  constructor(port, stop, thread) {
    this.#port = port;
    this.stop = stop;
    this.thread = thread;
    port.onmessage = (/** @type {MessageEvent<FromRuntime>} */ { data }) =>
      "fault" in data ? this.fail(data.fault) : this.#waiting?.resolve(data);
  }

  /** @param {string} cause */
  fail(cause) {
    this.#fault = new Error(cause);
    this.#waiting?.reject(this.#fault);
  }

  /** A worker that is killed says nothing, so silence counts as failure. @param {number} timeout */
  async #next(timeout) {
    if (this.#fault) throw this.#fault;
    const cancel = afterRunningFor(timeout, () => this.fail(say("Python stopped answering.")));
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
      });
    } finally {
      cancel();
    }
  }

  /** @param {string} request @param {number} timeout @returns {Promise<string>} */
  async call(request, timeout) {
    this.#port.postMessage({ request });
    const { reply, heap } = await this.#next(timeout);
    this.#firstHeap ||= heap;
    this.#heap = heap;
    return reply;
  }

  /** Only a worker's memory can be given back. The page's own thread keeps its Python for good. */
  get hasGrown() {
    return this.thread === "worker" && this.#heap > this.#firstHeap * MAX_GROWTH;
  }

  /** @param {Assets} assets @param {ArrayBuffer} [snapshot]
   * @param {boolean} [standby] the player is playing, so it is a worker or nothing */
  static async start(assets, snapshot, standby) {
    const runtime = globalThis.fanfareRuntime;
    if (!runtime) throw new Error(say("The runtime script is damaged."));
    const host = (await Host.#inWorker(runtime)) ?? (standby ? null : await Host.#inPage(runtime));
    if (!host) throw new Error(say("The worker failed."));
    const buffers = Object.values(assets).flatMap((a) => (typeof a === "string" ? [] : a.buffer));
    const boot = {
      assets,
      wheelName: site.wheelName,
      snapshot,
      wantSnapshot: usesCaches && !snapshot && !standby,
    };
    host.#port.postMessage(boot, snapshot ? [...buffers, snapshot] : buffers);
    try {
      const made = (await host.#next(BOOT_TIMEOUT)).snapshot;
      if (made) setTimeout(() => keepSnapshot(made), 300);
    } catch (error) {
      host.stop();
      throw error;
    }
    return host;
  }

  /**
   * A classic worker from a blob is the one kind that starts from disk, from a server and in a
   * sandboxed frame alike. Pyodide turns a classic worker down if it can call `importScripts`.
   * @param {Runtime} runtime
   */
  static async #inWorker(runtime) {
    const source = ["self.importScripts=undefined;(", runtime.toString(), `)(self,${onIOS})`];
    const url = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
    let host;
    try {
      const worker = new Worker(url, { name: "fanfare" });
      const started = new Host(worker, () => worker.terminate(), "worker");
      host = started;
      worker.onerror = (event) => {
        event.preventDefault();
        started.fail(event.message || say("The worker failed."));
      };
      await host.#next(WORKER_TIMEOUT);
      return host;
    } catch {
      host?.stop();
      return null;
    } finally {
      URL.revokeObjectURL(url);
    }
  }

  /** @param {Runtime} runtime */
  static async #inPage(runtime) {
    const { port1, port2 } = new MessageChannel();
    const host = new Host(port1, () => port1.close(), "main");
    runtime(port2, onIOS);
    await host.#next(WORKER_TIMEOUT);
    return host;
  }
}
