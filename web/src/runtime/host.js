/** Starts one Python and exchanges messages with it: in a worker, or else on the main thread. */
/** @import {AssetName, Assets, Boot, FromRuntime, Port} from "./types" */
import { say } from "../base/say.js";
import { site, usesCaches } from "../base/site.js";
import { onIOS } from "./device.js";
import { loadScript } from "./download.js";
import { gameData } from "./game-data.js";
import { afterRunningFor } from "./timeout.js";

const WORKER_TIMEOUT = 10_000;
const BOOT_TIMEOUT = 120_000;
/** How many times its first size Python's memory may reach before it is worth replacing. */
const MAX_GROWTH = 2;

/** Where this copy of the site keeps its snapshot, if it may keep one. */
const SNAPSHOT = usesCaches
  ? {
      cacheName: `fanfare-snapshot ${location.pathname.replace(/[^/]*$/, "")}`,
      // Memory from elsewhere than iOS points at a helper that `without-wasm-gc.js` leaves out.
      key: new URL(`snapshot-${site.build}${onIOS ? "-ios" : ""}`, location.href).href,
    }
  : undefined;

/** @param {{fault: string, damaged?: AssetName}} message */
const causeOf = ({ fault, damaged }) =>
  damaged ? say("{file} is damaged.", { file: site.assets[damaged].url }) : fault;

export class Host {
  /** @type {{resolve: (message: FromRuntime) => void, reject: (error: Error) => void} | null} */
  #waiting = null;
  /** @type {Error | null} */
  #fault = null;
  #port;
  #firstHeap = 0;
  #heap = 0;
  /** How many entries of `gameData` this Python has been given. */
  #supplied = 0;
  fromSnapshot = false;

  /** @param {Port} port @param {() => void} stop @param {"worker" | "main"} thread */
  constructor(port, stop, thread) {
    this.#port = port;
    this.stop = stop;
    this.thread = thread;
    port.onmessage = (/** @type {MessageEvent<FromRuntime>} */ { data }) =>
      "fault" in data ? this.fail(causeOf(data)) : this.#waiting?.resolve(data);
  }

  /** @param {string} cause */
  fail(cause) {
    this.#fault = new Error(cause);
    this.#waiting?.reject(this.#fault);
  }

  /** Wait for a message. A killed worker sends none, so a timeout is a failure.
   * @param {number} timeout */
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
    this.#port.postMessage({ request, gameData: [...gameData].slice(this.#supplied) });
    this.#supplied = gameData.size;
    const { reply, heap } = await this.#next(timeout);
    this.#firstHeap ||= heap;
    this.#heap = heap;
    return reply;
  }

  /** Whether replacing this Python would free much memory. Only a worker's can be freed. */
  get hasGrown() {
    return this.thread === "worker" && this.#heap > this.#firstHeap * MAX_GROWTH;
  }

  /**
   * A restart ignores the snapshot, which may be what failed. A standby starts during play, so it
   * is a worker or nothing, and stores no snapshot.
   * @param {Assets} assets @param {"first" | "restart" | "standby"} purpose
   */
  static async start({ runtime, ...assets }, purpose) {
    const standby = purpose === "standby";
    const host = (await Host.#inWorker(runtime)) ?? (standby ? null : await Host.#inPage());
    if (!host) throw new Error(say("The worker failed."));
    const buffers = Object.values(assets).flatMap((a) => (typeof a === "string" ? [] : a.buffer));
    /** @type {Boot} */
    const boot = {
      assets,
      readFrom: purpose === "restart" ? undefined : SNAPSHOT,
      writeTo: standby ? undefined : SNAPSHOT,
    };
    host.#port.postMessage(boot, buffers);
    try {
      host.fromSnapshot = (await host.#next(BOOT_TIMEOUT)).fromSnapshot;
    } catch (error) {
      host.stop();
      throw error;
    }
    return host;
  }

  /**
   * Start a classic worker from a blob: the one kind that starts from disk, from a server and in a
   * sandboxed frame alike. Pyodide turns a classic worker down if it can call `importScripts`.
   * @param {Assets["runtime"]} script which defines `fanfareRuntime`
   */
  static async #inWorker(script) {
    const source = ["self.importScripts=undefined;", script, `;fanfareRuntime(self,${onIOS})`];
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

  /** Only this fallback makes a hosted page parse the runtime's megabyte of script itself. */
  static async #inPage() {
    if (!globalThis.fanfareRuntime) await loadScript(site.assets.runtime.url);
    const runtime = globalThis.fanfareRuntime;
    if (!runtime) throw new Error(say("The runtime script is damaged."));
    const { port1, port2 } = new MessageChannel();
    const host = new Host(port1, () => port1.close(), "main");
    runtime(port2, onIOS);
    await host.#next(WORKER_TIMEOUT);
    return host;
  }
}
