/** Gets the runtime: by fetch from a server, by script from disk, or from the page itself. */
/** @import {Assets, Watcher} from "./types" */
import { say } from "../base/say.js";
import { onDisk, site } from "../base/site.js";
import { downloadAssets, loadScript } from "./download.js";

/** @param {boolean} fresh go past every cache @param {Watcher} watcher @returns {Promise<Assets>} */
export async function loadAssets(fresh, watcher) {
  if (!site.single && !onDisk) return downloadAssets(fresh, watcher);
  if (site.single && document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  } else if (!site.single && !(globalThis.fanfarePayload && globalThis.fanfareRuntime)) {
    await Promise.all([loadScript(site.assets.runtime.url), loadScript(site.payload)]);
  }
  const { fanfarePayload: payload, fanfareRuntime: runtime } = globalThis;
  if (!payload || !runtime) throw new Error(say("The file is incomplete. Copy it again."));
  return { ...payload, runtime: `fanfareRuntime=(${runtime})` };
}
