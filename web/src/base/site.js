/** Exposes the data that the build wrote into the page, and how the page was opened. */
/** @import {Language, Site, SiteGame, VariantFacts} from "../protocol" */
import { byId } from "./dom.js";

export const query = new URLSearchParams(location.search);
export const embedded = query.get("embed") === "1";
/** An embedded table has a store of its own, so that no host page can touch the player's games. */
export const STORE = embedded ? "fanfare-embed:" : "fanfare:";

/** @type {Site} */
const shared = JSON.parse(byId("site").textContent);

/** The language that a tag such as `de-AT` asks for, if the site has it. @param {unknown} tag */
export function languageOf(tag) {
  const wanted = String(tag).trim().toLowerCase().replace("_", "-");
  const codes = Object.keys(shared.languages);
  const [language] = wanted.split("-");
  // Failing those, another region's is nearer than English.
  return (
    [wanted, language]
      .map((each) => codes.find((code) => code.toLowerCase() === each))
      .find(Boolean) ?? codes.find((code) => code.startsWith(`${language}-`))
  );
}

/** Read the language setting directly, since it is needed before the other modules load. */
function storedLanguage() {
  try {
    return JSON.parse(localStorage[STORE + shared.keys.settings]).language;
  } catch {
    return null;
  }
}

export const browserLanguage = navigator.languages.map(languageOf).find(Boolean) ?? "en";
export const chosenLanguage =
  languageOf(query.get("lang")) ?? languageOf(storedLanguage()) ?? browserLanguage;
/** The language in use, which is English if the chosen one could not be loaded. */
export let language = "en";
/** `start.js` adds the language's part before it loads any module that reads it. */
export const site = /** @type {Site & Language} */ (shared);

/** @param {Language} words */
export function useLanguage(words) {
  Object.assign(site, words);
  language = words.catalogue.language;
}

export const onDisk = location.protocol === "file:";
/** Only a whole site on a server, outside a frame, keeps anything in the browser's caches. */
export const usesCaches = !embedded && !onDisk && !site.single;
/** Plain HTTP has none, and a sandbox, whose origin is opaque, throws at the mention of one. */
export const hasServiceWorker = usesCaches && origin !== "null" && "serviceWorker" in navigator;

/** Those that the engine has described, by id. @type {Map<unknown, SiteGame>} */
const variants = new Map();

/** The facts of a game or a known variant, or else of the first game. @param {unknown} id */
export const factsOf = (id) =>
  variants.get(id) ?? site.games.find((game) => game.id === id) ?? site.games[0];

/** Make a variant known to `factsOf`, and return its facts. @param {VariantFacts} variant */
export function addVariant(variant) {
  if (!variants.has(variant.id))
    variants.set(variant.id, { ...factsOf(variant.base), odds: "", ...variant });
  return factsOf(variant.id);
}

/** Where others can open this page. A file's own address is no use to them. */
const shareable = (onDisk && site.address) || location.href;
/** Whether links lead to a file, since the build was given no public address. */
export const onlyOnDisk = onDisk && !site.address;
/** Whether links lead to a server that no other device can reach. */
export const onlyOnLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** The address to share, with another query and fragment.
 * @param {Record<string, string>} parameters */
export function addressWith(parameters, fragment = "") {
  const url = new URL(shareable);
  url.search = new URLSearchParams(parameters).toString();
  url.hash = fragment;
  return url.href;
}
