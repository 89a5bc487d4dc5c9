/**
 * Chooses what to draw before Python has started: a cached screen, or a deal that the build prepared.
 * Each comes with the engine's conditions for using it (`bridge/first_look.py`).
 */
/** @import {Condition, Open, Screen, Script, Settings, SiteGame, View} from "../protocol" */
import { language, site } from "../base/site.js";
import { read, readAll, write } from "../storage/storage.js";
import { Prepared } from "./prepared.js";

/** @typedef {{screen: Screen, view: View, prepared?: Prepared}} Look */
/** @typedef {(when: Condition[][]) => boolean} Test */

const BUILD = `${site.build} ${language}`;
/** All variants share one place in the cache, since there is no end to them. */
const VARIANT = "variant";
/** @param {string} game */
const cacheKeys = (game) => [`${site.keys.tab}view:${game}`, `view:${game}`];

/** Cache a screen for the next visit, if the engine allows that. Only the same build trusts it, and
 * in the same language. @param {Screen} screen @param {View} view */
export function cacheLook(screen, view) {
  if (!screen.firstLook) return;
  const quiet = { ...screen, panel: null, pointer: null, highlights: [], arrows: [], asking: null };
  // Cards that the player has seen dealt are not dealt out again.
  const text = JSON.stringify({ build: BUILD, screen: quiet, view: { ...view, fresh: false } });
  const keys = cacheKeys(screen.variant ? VARIANT : view.game);
  write(Object.fromEntries(keys.map((key) => [key, text])), false);
}

/** Make the test of the engine's conditions. @param {Open} address @param {Settings} settings
 * @returns {Test} */
export function conditionsTest(address, settings) {
  /** @type {Record<string, (name: string) => unknown>} */
  const sources = {
    address: (name) => Reflect.get(address, name),
    stored: (pattern) => Object.values(readAll([pattern]))[0],
    setting: (path) => path.split(".").reduce((at, name) => Object(at)[name], settings),
  };
  /** @param {[string, string | boolean]} term */
  const holds = ([name, wanted]) => {
    const [source, ...rest] = name.split(":");
    const value = sources[source](rest.join(":")) ?? false;
    return wanted === true ? value !== false : value === wanted;
  };
  return (when) => when.every((any) => any.some((all) => Object.entries(all).every(holds)));
}

/** The game to lay the table out for. There is none if only the engine can tell, as for a variant.
 * @param {Test} test @param {string} [bookmarked] */
export const likelyGame = (test, bookmarked) =>
  site.games.find(({ id, opens }) => (bookmarked ? id === bookmarked : test(opens)));

/** Find what the engine is sure to open, and store what it would store.
 * @param {SiteGame | undefined} game @param {Test} test @returns {Promise<Look | undefined>} */
export const firstLook = async (game, test) =>
  game ? (cachedLook(game.id, test) ?? preparedLook(game, test)) : cachedLook(VARIANT, test);

/** @param {string} id @param {Test} test @returns {Look | undefined} */
function cachedLook(id, test) {
  for (const key of cacheKeys(id)) {
    /** @type {Look & {build?: string}} */
    const { build, screen, view } = JSON.parse(read(key) ?? "{}");
    if (build !== BUILD || !screen.firstLook || !test(screen.firstLook.when)) continue;
    const { writes, copies } = screen.firstLook;
    const copied = Object.entries(copies).map(([to, from]) => [to, read(from)]);
    write({ ...writes, ...Object.fromEntries(copied) });
    return { screen, view };
  }
}

/** @param {string} packed gzipped JSON, in base64 @returns {Promise<any>} */
function unpack(packed) {
  const { body } = new Response(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0)));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Apply what `changes` in `tools/prepared.py` gave. @param {any} value @param {any} changes */
function changed(value, changes) {
  if (Array.isArray(changes)) return changes[0];
  for (const key of Object.keys(changes)) value[key] = changed(value[key], changes[key]);
  return value;
}

/** @param {SiteGame} game @param {Test} test @returns {Promise<Look | undefined>} */
async function preparedLook({ id, starts, scriptChanges }, test) {
  const start = starts.find(({ when }) => test(when));
  if (!start) return;
  const chosen = start.scripts[Math.floor(Math.random() * start.scripts.length)];
  const [english, changes] = await Promise.all([site.scripts[id], scriptChanges].map(unpack));
  /** @type {Script[]} */
  const scripts = changed(english, changes);
  const prepared = new Prepared(scripts[chosen]);
  const reply = prepared.take();
  for (const request of start.requests) Object.assign(reply, prepared.follow(request));
  const { screen, view } = reply;
  if (!screen || !view) return;
  cacheLook(screen, view);
  return { screen, view, prepared };
}
