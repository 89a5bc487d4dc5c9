/** Text by key in the browser's storage. What storage refuses is held in memory until it fits. */
import { STORE, site } from "../base/site.js";

/** @typedef {[key: string, text: string | null]} Write null removes the key */

/** Make all of the writes, or none. @param {Storage} storage @param {Write[]} writes */
function writeAll(storage, writes) {
  /** @param {Write} write */
  const put = ([key, text]) =>
    text === null ? storage.removeItem(STORE + key) : storage.setItem(STORE + key, text);
  /** @type {Write[]} */
  const undo = [];
  try {
    for (const write of writes) {
      const before = storage.getItem(STORE + write[0]);
      put(write);
      undo.push([write[0], before]);
    }
    return true;
  } catch {
    undo.reverse().forEach(put);
    return false;
  }
}

class Area {
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {Storage | undefined} */
  #storage;

  /** @param {() => Storage} open */
  constructor(open) {
    try {
      open().getItem(STORE);
      this.#storage = open();
    } catch {
      // Storage is turned off, so everything stays in memory.
    }
  }

  /** Whether some writes are only in memory. */
  get holding() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} key */
  get = (key) =>
    (this.#unsaved.has(key) ? this.#unsaved.get(key) : this.#storage?.getItem(STORE + key)) ?? null;

  keys() {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(STORE));
    return [...stored.map((key) => key.slice(STORE.length)), ...this.#unsaved.keys()];
  }

  /** @param {Write[]} writes @param {boolean} orHold keep them in memory if they are refused */
  write(writes, orHold) {
    return !writes.length || this.flush(writes, orHold);
  }

  /** Store what is held, with any new writes. @param {Write[]} writes @param {boolean} orHold */
  flush(writes = [], orHold = true) {
    const all = [...new Map([...this.#unsaved, ...writes])];
    const [adding, removing] = [
      all.filter(([, text]) => text !== null),
      all.filter(([, text]) => text === null),
    ];
    // A new record goes in before the old one comes out, unless only the other order has room.
    const storage = this.#storage;
    const stored =
      storage !== undefined &&
      (writeAll(storage, [...adding, ...removing]) || writeAll(storage, [...removing, ...adding]));
    if (stored || orHold) this.#unsaved = new Map(stored ? [] : all);
    return stored;
  }
}

const shared = new Area(() => localStorage);
/** Keys that start with this are for this tab alone. They outlive a reload. */
const TAB = site.keys.tab;
const thisTab = new Area(() => sessionStorage);

/** @param {string} key */
export const read = (key) =>
  key.startsWith(TAB) ? thisTab.get(key.slice(TAB.length)) : shared.get(key);

/** Whatever is stored under these keys, and under these prefixes that end in `*`. @param {string[]} patterns */
export function readAll(patterns) {
  const prefixes = patterns.filter((each) => each.endsWith("*")).map((each) => each.slice(0, -1));
  const all = prefixes.length ? [...shared.keys(), ...thisTab.keys().map((key) => TAB + key)] : [];
  const matching = all.filter((key) => prefixes.some((prefix) => key.startsWith(prefix)));
  /** @type {Record<string, string>} */
  const texts = {};
  for (const key of [...patterns, ...matching]) {
    const text = read(key);
    if (text !== null) texts[key] = text;
  }
  return texts;
}

export const isSaving = () => !shared.holding;

let onSaving = (/** @type {boolean} */ _saving) => {};

/** @param {(saving: boolean) => void} listener called when storage starts to refuse writes, or stops */
export function watchSaving(listener) {
  let wasSaving = true;
  onSaving = (saving) => {
    if (saving !== wasSaving) listener(saving);
    wasSaving = saving;
  };
  // The player may have made room in another tab, or in the browser's settings.
  const retry = () => shared.holding && onSaving(shared.flush());
  for (const event of ["storage", "focus", "visibilitychange"]) addEventListener(event, retry);
}

/**
 * @param {Record<string, string | null>} writes
 * @param {boolean} [orHold] false drops them if they are refused
 * @returns whether they are stored
 */
export function write(writes, orHold = true) {
  const all = Object.entries(writes);
  const stored = shared.write(
    all.filter(([key]) => !key.startsWith(TAB)),
    orHold,
  );
  const own = all.filter(([key]) => key.startsWith(TAB));
  if (stored || orHold)
    thisTab.write(
      own.map(([key, text]) => [key.slice(TAB.length), text]),
      orHold,
    );
  onSaving(isSaving());
  return stored;
}

/** @param {string} key @param {() => void} changed called when another tab changes it */
export function watch(key, changed) {
  addEventListener("storage", (event) => (event.key ?? STORE + key) === STORE + key && changed());
}
