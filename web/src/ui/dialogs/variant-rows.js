/** The chooser's rows for house rules: their entry, the named variants, and the player's own. */
/** @import {ListedVariant} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { item, section } from "./dialog.js";
import { houseRules } from "./house-rules.js";

/** @typedef {{names: string[], element: HTMLElement}} Row */

/** How many of the player's variants show before the rest are unfolded. */
const SHOWN = 3;

/** @param {HTMLElement[]} elements */
export const menuOf = (elements) => h("div", { class: "menu variants" }, ...elements);

/**
 * @param {AppContext} app @param {ListedVariant[]} own the player's, latest first
 * @returns {{all: Row[], entry: HTMLElement, yours: () => HTMLElement | null}} `all` is for a search
 */
export function variantRows(app, own) {
  /** @param {ListedVariant} variant @returns {Row} */
  function row({ id, name, about, names }) {
    const element = item("play", name, () => app.send({ op: "switch", game: id }), about);
    if (id === app.facts.id) element.setAttribute("aria-current", "true");
    return { names, element };
  }
  const { names, named } = site.houseRules;
  const about = app.screen?.variant
    ? say("Change the rules that you are playing by.")
    : say("Change a rule, and see what it does to the odds.");
  const entry = item("sliders-horizontal", say("House rules"), () => houseRules(app), about);
  const played = own.map(row);
  const offered = named.filter(({ id }) => !own.some((each) => each.id === id)).map(row);

  /** With any variant to come back to, the entry is beside them. */
  function yours() {
    if (!played.length && !app.screen?.variant) return null;
    const rows = played.map(({ element }) => element);
    const [latest, older] = [rows.slice(0, SHOWN), rows.slice(SHOWN)];
    const more = h("details", {}, h("summary", {}, say("Earlier ones")), menuOf(older));
    return section(say("Your house rules"), menuOf([entry, ...latest]), older.length > 0 && more);
  }
  return { all: [{ names, element: entry }, ...offered, ...played], entry, yours };
}
