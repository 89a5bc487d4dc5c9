/** Starts a second Python in the background, to replace one whose memory has grown. */
/** @import {Call} from "../protocol" */
import { site } from "../base/site.js";
import { loadAssets } from "./assets.js";
import { Host } from "./host.js";

const TIMEOUT = 30_000;
const UNWATCHED = { onProgress() {}, onStall() {} };

export async function startStandby() {
  return Host.start(await loadAssets(false, UNWATCHED), "standby");
}

/** Give the standby the state of the engine that it replaces.
 * @param {Host} standby @param {string} handover */
export async function sendHandover(standby, handover) {
  /** @type {Call} */
  const call = {
    request: { op: "takeOver", handover, catalogue: site.catalogue },
    mode: null,
    now: Date.now(),
    loaded: [],
    texts: {},
  };
  const { error } = JSON.parse(await standby.call(JSON.stringify(call), TIMEOUT));
  if (error) throw new Error(error);
}
