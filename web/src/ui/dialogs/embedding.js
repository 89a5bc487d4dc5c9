/** The snippet that embeds the table, with a choice of looks and a preview of them. */
/** @import {Language, SiteGame} from "../../protocol" */
import { h, icon } from "../../base/dom.js";
import { applyTheme } from "../../base/host-theme.js";
import { loadLanguage } from "../../base/language.js";
import { say, sayIn } from "../../base/say.js";
import { addressWith, language, onlyOnDisk, site } from "../../base/site.js";
import { blankSketch, drawSketch } from "../sketch.js";
import { dropdown, segments } from "./controls.js";
import { copyField, note, openDialog, refill } from "./dialog.js";
import { THEMES } from "./settings.js";
import { LOCAL } from "./share.js";

/** By icon. The toolbar's own markup puts these words in the catalogue. */
const TOOLS = { plus: "New", "undo-2": "Undo", lightbulb: "Hint", menu: "Menu" };

/** What surrounds the table in the preview. @param {SiteGame} facts @param {Language} words */
function previewBars(facts, { catalogue, games }) {
  /** @param {string} message */
  const word = (message) => catalogue.messages[message]?.[0] ?? message;
  // A variant's words are known only in the page's own language.
  const { family, reminder } = games.find(({ id }) => id === facts.id) ?? facts;
  const tools = Object.entries(TOOLS).map(([name, label]) =>
    h("span", {}, icon(name), word(label)),
  );
  const primary = h("span", { class: "btn primary" }, word("New game"));
  return [
    h("p", { class: "top" }, h("strong", {}, family), primary),
    h("small", {}, reminder),
    h("p", { class: "tools" }, ...tools),
  ];
}

/** @param {SiteGame} facts */
export function embedSnippet(facts) {
  /** Only what differs from the usual is in the address. @type {Record<string, string>} */
  const chosen = {};
  const sketch = drawSketch(blankSketch(), facts);
  const preview = h("div", {
    class: "embedded",
    role: "img",
    "aria-label": sayIn("a picture", "Preview"),
  });
  const snippet = copyField(say("Paste this into your page"), "", 4);

  /** @param {Record<string, string>} change */
  async function choose(change) {
    Object.assign(chosen, change);
    const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value));
    const frame = h("iframe", {
      src: addressWith({ embed: "1", game: facts.id, ...given }),
      title: say("Fanfare solitaire"),
      ...{ width: "100%", height: 560, frameborder: 0, allow: "clipboard-write; web-share" },
    });
    refill(snippet, frame.outerHTML);
    applyTheme(preview, { theme: "system", felt: "classic", ...given });
    const words = (await loadLanguage(given.lang || language)) ?? site;
    // Another language may have been chosen while this one loaded.
    if ((chosen.lang || undefined) !== given.lang) return;
    preview.lang = words.catalogue.language;
    const [top, ...foot] = previewBars(facts, words);
    preview.replaceChildren(top, sketch, ...foot);
  }

  /** @param {string} name @param {string} label */
  function colour(name, label) {
    const input = h("input", { type: "color", name, value: "#17684b" });
    input.addEventListener("input", () => choose({ [name]: input.value.slice(1) }));
    return h("label", { class: "row" }, h("span", {}, label), input);
  }

  const languages = { "": say("The visitor’s"), ...site.languages };
  const deals = { "": say("At random"), daily: say("Deal of the day") };
  openDialog(
    say("Embed in a site"),
    preview,
    segments("embed-theme", say("Colours"), THEMES, "system", (theme) =>
      choose({ theme: theme === "system" ? "" : theme }),
    ),
    h("div", { class: "pair" }, colour("felt", say("Felt")), colour("accent", say("Accent"))),
    note(say("A colour is made darker or lighter where text would be hard to read.")),
    dropdown(say("Language"), languages, "", (lang) => choose({ lang })),
    facts.daily && dropdown(say("Deals"), deals, "", (deal) => choose({ deal })),
    snippet,
    note(
      onlyOnDisk ? LOCAL : say("It works from 320 × 400 pixels up, and sends nothing to anyone."),
    ),
  );
  choose({});
}
