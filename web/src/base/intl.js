/** Plural categories and dates from the browser's `Intl`, for the page and for the engine. */

/** The styles of the engine's `text/dates.py`. @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = {
  date: { dateStyle: "long" },
  day: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
};

/** A count's CLDR category, such as "one" or "few". @param {string} language @param {number} count */
export const pluralCategory = (language, count) => new Intl.PluralRules(language).select(count);

/** @param {string} language @param {string} day an ISO date @param {string} style */
export function formatDate(language, day, style) {
  // The source text is British English, and `Intl` takes a bare "en" for American.
  const locale = language === "en" ? "en-GB" : language;
  const options = { ...DATE_STYLES[style], calendar: "gregory", timeZone: "UTC" };
  return new Date(day).toLocaleDateString(locale, options);
}
