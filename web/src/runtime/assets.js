/** Gets the runtime: by fetch from a server, by script from disk, or from the page itself. */
/** @import {AssetName, Assets} from "./types" */

import { h } from "../base/dom.js";
import { say } from "../base/say.js";
import { onDisk, site } from "../base/site.js";

/** @param {string} src @returns {Promise<void>} */
const script = (src) =>
  new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(say("{file} could not be loaded.", { file: src })));
    document.head.append(h("script", { src, onload: () => resolve(), onerror }));
  });

/**
 * @param {{url: string, size: number}} asset @param {boolean} fresh
 * @param {(bytes: number) => void} arrived
 */
async function download({ url, size }, fresh, arrived) {
  const bytes = new Uint8Array(size);
  let at = 0;
  try {
    const response = await fetch(url, { cache: fresh ? "reload" : "default" });
    if (!response.ok || !response.body)
      throw new Error(say("The server said {status}.", { status: response.status }));
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (at + part.value.length > size) throw new Error(say("It is not the expected file."));
      bytes.set(part.value, at);
      at += part.value.length;
      arrived(part.value.length);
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
 * Everything is requested at once. Afterwards `fanfareRuntime` is defined.
 * @param {boolean} fresh go past every cache
 * @param {(share: number) => void} progress
 * @returns {Promise<Assets>}
 */
export async function loadAssets(fresh, progress) {
  if (site.single || onDisk) {
    if (site.single && document.readyState === "loading") {
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    } else if (!site.single && !(globalThis.fanfarePayload && globalThis.fanfareRuntime)) {
      await Promise.all([script(site.runtime), script(site.payload)]);
    }
    if (!globalThis.fanfarePayload) throw new Error(say("The file is incomplete. Copy it again."));
    return globalThis.fanfarePayload;
  }
  const total = Object.values(site.assets).reduce((sum, asset) => sum + asset.size, 0);
  let done = 0;
  /** @param {AssetName} name */
  const get = (name) =>
    download(site.assets[name], fresh, (bytes) => {
      done += bytes;
      progress(done / total);
    });
  const [wasm, stdlib, wheel, bytecode] = await Promise.all([
    get("wasm"),
    get("stdlib"),
    get("wheel"),
    get("bytecode"),
    globalThis.fanfareRuntime ?? script(fresh ? `${site.runtime}?fresh` : site.runtime),
  ]);
  return { wasm, stdlib, wheel, bytecode };
}
