/** Downloads a game's bank, stored solutions and puzzles, which the page's wheel leaves out. */
import { say } from "../base/say.js";
import { factsOf, onDisk, site } from "../base/site.js";
import { isReplaced } from "./release.js";
import { afterRunningFor } from "./timeout.js";

const TIMEOUT = 20_000;
const fromPayload = site.single || onDisk;

/** What has arrived, as JSON by game. Every Python is given all of it. @type {Map<string, string>} */
export const gameData = new Map();
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();

/** The browser checks the file against its hash, so a damaged one can never give another deal.
 * @param {string} game */
async function download(game) {
  const { url, integrity } = site.gameData[game];
  const attempt = new AbortController();
  const cancel = afterRunningFor(TIMEOUT, () => attempt.abort());
  /** @param {RequestCache} cache */
  const get = async (cache) =>
    (await fetch(url, { integrity, cache, signal: attempt.signal })).text();
  try {
    gameData.set(game, await get("default").catch(() => get("reload")));
  } finally {
    cancel();
    downloads.delete(game);
  }
}

/** @param {string} game */
function downloadOnce(game) {
  if (!gameData.has(game) && !downloads.has(game)) downloads.set(game, download(game));
  return downloads.get(game);
}

/** Start the download for a game that is about to be opened. A failure is left to `loadGameData`.
 * @param {string} game */
export function prefetchGameData(game) {
  if (!fromPayload && game in site.gameData) downloadOnce(game)?.catch(() => {});
}

/** Add a game to `gameData`, or reject with a message for the player. @param {string} game */
export async function loadGameData(game) {
  if (fromPayload) {
    const text = globalThis.fanfareGameData?.[game];
    if (!text) throw new Error(say("The file is incomplete. Copy it again."));
    gameData.set(game, text);
    return;
  }
  try {
    await downloadOnce(game);
  } catch {
    const cause = (await isReplaced())
      ? say("Reload the page to get the new version.")
      : say("Check the connection.");
    const values = { game: factsOf(game).name, cause };
    throw new Error(say("The deals of {game} could not be downloaded. {cause}", values));
  }
}
