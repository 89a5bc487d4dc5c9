/** The settings. */
/** @import {Desk} from "./dialog.js" */

import { h } from "../../base/dom.js";
import { hostTheme } from "../../base/host-theme.js";
import { say } from "../../base/say.js";
import { embedded, languageOf, query, site } from "../../base/site.js";
import { dropdown, segments, swatches, toggle } from "./controls.js";
import { openDialog, section, waiting } from "./dialog.js";

export const THEMES = { system: say("System"), light: say("Light"), dark: say("Dark") };

/** @param {Desk} desk */
export const fairHints = (desk) =>
  toggle(
    desk,
    "fairHints",
    say("Fair hints"),
    say("Where cards are hidden, advise from those seen so far, with no proof."),
  );

/** Every word on the page changes with the stored language, so it loads again. */
export function reloadInStoredLanguage() {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  location.reload();
}

/** @param {Desk} desk */
function languageChoice(desk) {
  const problem = h("div", { class: "error", role: "alert" });
  /** @param {string} value */
  async function choose(value) {
    problem.replaceChildren(waiting());
    await desk.ask({ op: "setSetting", name: "language", value });
    if (desk.stored) reloadInStoredLanguage();
    else problem.textContent = say("That needs a reload, and this game is not being saved.");
  }
  const options = { "": say("As the browser"), ...site.languages };
  const chosen = languageOf(query.get("lang")) ?? languageOf(desk.settings.language) ?? "";
  return h("div", {}, dropdown(say("Language"), options, chosen, choose), problem);
}

/** @param {Desk} desk */
export function editSettings(desk) {
  const speeds = { slow: say("Slow"), normal: say("Normal"), fast: say("Fast"), off: say("Off") };
  const felts = {
    classic: say("Classic"),
    blue: say("Blue"),
    wine: say("Wine"),
    slate: say("Slate"),
  };
  const backs = { red: say("Red"), blue: say("Blue"), green: say("Green"), plum: say("Plum") };
  const { theme, speed } = desk.settings;
  openDialog(
    say("Settings"),
    !(embedded && query.has("lang")) && languageChoice(desk),
    section(
      say("Playing"),
      toggle(
        desk,
        "autoplay",
        say("Safe autoplay"),
        say("Send a card up when that can’t cost the game."),
      ),
      toggle(desk, "watch", say("Always show whether I can win")),
      fairHints(desk),
      toggle(
        desk,
        "related",
        say("Light related cards"),
        say("Hold or point at a card to see its rank, and what goes up next."),
      ),
      toggle(desk, "letterKeys", say("Single-key shortcuts"), say("Such as H for a hint.")),
    ),
    section(
      say("Table"),
      !hostTheme.theme &&
        segments("theme", say("Colours"), THEMES, theme, (value) => desk.set("theme", value)),
      segments("speed", say("Animation"), speeds, speed, (value) => desk.set("speed", value)),
      !hostTheme.felt && swatches(desk, "felt", say("Felt"), felts),
      toggle(desk, "leftHanded", say("Left-handed layout")),
      toggle(desk, "sound", say("Card sounds")),
    ),
    section(
      say("Cards"),
      toggle(
        desk,
        "largePrint",
        say("Large-print deck"),
        say("Zoom the page to make the ranks larger still."),
      ),
      toggle(desk, "fourColour", say("Four-colour deck"), say("Green clubs and blue diamonds.")),
      swatches(desk, "back", say("Backs"), backs),
    ),
  );
}
