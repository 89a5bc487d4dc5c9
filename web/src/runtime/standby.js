/** A second Python, started in the background to take the place of one whose memory has grown. */
/** @import {Call} from "../protocol" */
import { site } from "../base/site.js";
import { loadAssets } from "./assets.js";
import { Host } from "./host.js";
import { readSnapshot } from "./snapshot.js";

const TIMEOUT = 30_000;
const UNWATCHED = { onProgress() {}, onStall() {} };

export async function startStandby() {
  const [assets, snapshot] = await Promise.all([loadAssets(false, UNWATCHED), readSnapshot()]);
  return Host.start(assets, snapshot, true);
}

/** @param {Host} standby @param {string} handover */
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
