/** Downloads the runtime from a server, and notices when nothing is arriving. */
/** @import {AssetName, Assets, Watcher} from "./types" */
import { h } from "../base/dom.js";
import { sum } from "../base/numbers.js";
import { say } from "../base/say.js";
import { site } from "../base/site.js";
import { reloadIfReplaced } from "./release.js";
import { afterRunningFor } from "./timeout.js";

/** Milliseconds without a byte before the player is told. The download is left running. */
const STALL = 10_000;

/** @param {string} src @returns {Promise<void>} */
export const loadScript = (src) =>
  new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(say("{file} could not be loaded.", { file: src })));
    document.head.append(h("script", { src, onload: () => resolve(), onerror }));
  });

/**
 * @param {{url: string, size: number}} asset @param {RequestInit} how
 * @param {(bytes: number) => void} arrived how many have, so far
 */
async function download({ url, size }, how, arrived) {
  const bytes = new Uint8Array(size);
  let at = 0;
  try {
    const response = await fetch(url, how);
    if (!response.ok || !response.body)
      throw new Error(say("The server said {status}.", { status: response.status }));
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (at + part.value.length > size) throw new Error(say("It is not the expected file."));
      bytes.set(part.value, at);
      at += part.value.length;
      arrived(at);
    }
    if (at < size) throw new Error(say("It arrived cut short."));
  } catch (error) {
    const cause = error instanceof Error && error.name === "Error" && error.message;
    const values = { file: url, cause: cause || say("Check the connection.") };
    throw new Error(say("{file} could not be downloaded. {cause}", values));
  }
  return bytes;
}

/**
 * Everything is requested at once. A retry after a stall keeps the files that are complete.
 * @param {boolean} fresh go past every cache @param {Watcher} watcher
 */
export async function downloadAssets(fresh, watcher) {
  const names = /** @type {AssetName[]} */ (Object.keys(site.assets));
  const total = sum(names.map((name) => site.assets[name].size));
  const assets = /** @type {Assets} */ ({});
  const arrived = names.map(() => 0);
  for (;;) {
    const attempt = new AbortController();
    const { signal } = attempt;
    const watch = () => afterRunningFor(STALL, () => watcher.onStall(() => attempt.abort()));
    let stopWatching = watch();
    /** @param {AssetName} name @param {number} i */
    const get = async (name, i) => {
      const how = { signal, cache: /** @type {RequestCache} */ (fresh ? "reload" : "default") };
      assets[name] ??= await download(site.assets[name], how, (bytes) => {
        stopWatching();
        stopWatching = watch();
        arrived[i] = bytes;
        watcher.onProgress(sum(arrived) / total);
      });
    };
    try {
      await Promise.all(names.map(get));
      watcher.onProgress(1);
      return assets;
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      stopWatching();
      attempt.abort();
    }
    await reloadIfReplaced();
  }
}
