/** About Fanfare. */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { note, openDialog } from "./dialog.js";
import { licences } from "./rules.js";

export function about() {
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
    note(
      say(
        "The translations from English were made by a language model, and no native speaker has checked them. To correct one, use Report a problem, or edit its folder in the source, under web/languages.",
      ),
    ),
    h("button", { type: "button", class: "btn", onclick: licences }, say("Licences and credits")),
    note(say("Version: {version} ({build})", { version: site.version, build: site.build })),
  );
}
