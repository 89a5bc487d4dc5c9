/** About Fanfare. */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { item, note, openDialog } from "./dialog.js";
import { licences } from "./rules.js";

/** @param {AppContext} app */
export function about({ commands }) {
  openDialog(
    say("About Fanfare"),
    h(
      "p",
      {},
      say(
        "Solitaire that tells you the truth. When it says that a game can or can’t be won, it has a proof.",
      ),
    ),
    h(
      "p",
      {},
      say(
        "It is free, with no account, ads or tracking. The rules and the solver are Python, running in this page, and nothing you do leaves your device.",
      ),
    ),
    h(
      "div",
      { class: "menu" },
      item("flag", say("Report a problem"), commands.report),
      item("code", say("Embed in a site"), commands.embed),
      item("book-open", say("Licences and credits"), licences),
    ),
    note(
      say(
        "The translations from English were made by a language model, and no native speaker has checked them. To correct one, use Report a problem, or edit its folder in the source, under web/languages.",
      ),
    ),
    note(say("Version: {version} ({build})", { version: site.version, build: site.build })),
  );
}
