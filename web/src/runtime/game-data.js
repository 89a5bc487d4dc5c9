/** Downloads the bundles that the page's wheel leaves out: a game's deals, and its puzzles. */
import { say } from "../base/say.js";
import { factsOf, onDisk, site } from "../base/site.js";
import { isReplaced } from "./release.js";
import { afterRunningFor } from "./timeout.js";

const TIMEOUT = 20_000;
const fromPayload = site.single || onDisk;

/** What has arrived, as JSON by bundle. Every Python is given all of it. @type {Map<string, string>} */
export const gameData = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();

/** The browser checks the file against its hash, so a damaged one can never give another deal.
 * @param {string} bundle */
async function download(bundle) {
  const { url, integrity } = site.gameData[bundle];
  const attempt = new AbortController();
  const cancel = afterRunningFor(TIMEOUT, () => attempt.abort());
  /** @param {RequestCache} cache */
  const get = async (cache) =>
    (await fetch(url, { integrity, cache, signal: attempt.signal })).text();
  try {
    gameData.set(bundle, await get("default").catch(() => get("reload")));
  } finally {
    cancel();
    downloads.delete(bundle);
  }
}

/** @param {string} bundle */
function downloadOnce(bundle) {
  if (!gameData.has(bundle) && !downloads.has(bundle)) downloads.set(bundle, download(bundle));
  return downloads.get(bundle);
}

/** Start the download of a bundle that is about to be needed. A failure is left to `loadGameData`.
 * @param {string} bundle */
export function prefetchGameData(bundle) {
  if (!fromPayload && bundle in site.gameData) downloadOnce(bundle)?.catch(() => {});
}

/** Add a bundle to `gameData`, or reject with a message for the player. @param {string} bundle */
export async function loadGameData(bundle) {
  if (fromPayload) {
    const text = globalThis.fanfareGameData?.[bundle];
    if (!text) throw new Error(say("The file is incomplete. Copy it again."));
    gameData.set(bundle, text);
    return;
  }
  try {
    await downloadOnce(bundle);
  } catch {
    const cause = (await isReplaced())
      ? say("Reload the page to get the new version.")
      : say("Check the connection.");
    const game = bundle.replace(/-puzzles$/, "");
    const values = { game: factsOf(game).name, cause };
    throw new Error(
      game === bundle
        ? say("The deals of {game} could not be downloaded. {cause}", values)
        : say("The puzzles of {game} could not be downloaded. {cause}", values),
    );
  }
}
