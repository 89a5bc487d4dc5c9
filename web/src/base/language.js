/** Loads a language's text. English is in the page, and each other language is a script of its own. */
/** @import {Language} from "../protocol" */
import { byId, h } from "./dom.js";
import { site } from "./site.js";

/** Milliseconds to wait for a language's script. */
const TIMEOUT = 10_000;

/** @type {Record<string, Language>} */
const loaded = {};
// A language's script adds itself here. A page on disk can load a script, but cannot `fetch`.
Object.assign(globalThis, { fanfareLanguages: loaded });

/** @param {string} src @returns {Promise<Event | "timeout">} */
const runScript = (src) =>
  new Promise((settle) => {
    document.head.append(h("script", { src, onload: settle, onerror: settle }));
    setTimeout(() => settle("timeout"), TIMEOUT);
  });

/** English, or any language in the single file. @param {string} code @returns {Language} */
export const inlineLanguage = (code) => JSON.parse(byId(`language-${code}`).textContent);

/** @param {string} code @returns {Promise<Language | undefined>} nothing, if it did not arrive */
export async function loadLanguage(code) {
  if (!(code in site.languageScripts)) loaded[code] ??= inlineLanguage(code);
  const src = site.languageScripts[code];
  // The second try bypasses a cached failure or a damaged copy.
  for (const query of ["", `?fresh=${Date.now()}`]) {
    if (!loaded[code] && (await runScript(src + query)) === "timeout") break;
  }
  return loaded[code];
}
