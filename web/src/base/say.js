/** Translates the page's messages, from the same catalogue as the engine's `messages.py`. */
import { pluralCategory } from "./intl.js";
import { site } from "./site.js";

/** @typedef {Record<string, string | number>} Values */
const { language, messages, plurals } = site.catalogue;

/** @param {string} text @param {Values} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} message @param {Values} [values] */
export const say = (message, values = {}) => filled(messages[message]?.[0] ?? message, values);

/** Translate a message whose English is ambiguous. `context` is gettext's `msgctxt`.
 * @param {string} context @param {string} message @param {Values} [values] */
export const sayIn = (context, message, values = {}) =>
  filled(messages[`${context}\x04${message}`]?.[0] ?? message, values);

/** Translate a message, in the plural form for `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function sayCount(one, many, count, values = {}) {
  const translated = messages[one]?.at(plurals[pluralCategory(language, count)] ?? -1);
  return filled(translated ?? (count === 1 ? one : many), { count, ...values });
}

/** Translate the texts and labels of the page's static markup, which is in English. */
export function translateMarkup() {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll(
    "nav, #status, :is(header, main, #messages, nav, footer) *",
  )) {
    for (const node of [...element.childNodes, ...element.attributes]) {
      const isWords = ["#text", "title", "aria-label"].includes(node.nodeName);
      const text = String(node.nodeValue);
      if (isWords && Object.hasOwn(messages, text)) node.nodeValue = say(text);
    }
  }
}
