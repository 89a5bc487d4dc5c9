/** The settings, but for the coach's and the keyboard's, which are in their own dialogs. */
/** @import {AppContext} from "./dialog.js" */

import { h } from "../../base/dom.js";
import { hostTheme } from "../../base/host-theme.js";
import { say } from "../../base/say.js";
import { embedded, languageOf, query, site } from "../../base/site.js";
import { canVibrate, whyNoVibration } from "../vibration.js";
import { dropdown, segments, swatches, toggle } from "./controls.js";
import { item, openDialog, section, waiting } from "./dialog.js";

export const THEMES = { system: say("System"), light: say("Light"), dark: say("Dark") };

/** Every word on the page changes with the stored language, so it loads again. */
export function reloadInStoredLanguage() {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  location.reload();
}

/** @param {AppContext} app */
function languageChoice(app) {
  const problem = h("div", { class: "error", role: "alert" });
  /** @param {string} value */
  async function choose(value) {
    problem.replaceChildren(waiting());
    await app.send({ op: "setSetting", name: "language", value }, { quiet: true });
    if (app.stored) reloadInStoredLanguage();
    else problem.textContent = say("That needs a reload, and this game is not being saved.");
  }
  const options = { "": say("As the browser"), ...site.languages };
  const chosen = languageOf(query.get("lang")) ?? languageOf(app.settings.language) ?? "";
  const row = dropdown(say("Language"), options, chosen, choose);
  row.querySelector("select")?.setAttribute("name", "language");
  return h("div", {}, row, problem);
}

/** @param {AppContext} app */
export function editSettings(app) {
  const speeds = { slow: say("Slow"), normal: say("Normal"), fast: say("Fast"), off: say("Off") };
  const felts = {
    classic: say("Classic"),
    blue: say("Blue"),
    wine: say("Wine"),
    slate: say("Slate"),
  };
  const backs = { red: say("Red"), blue: say("Blue"), green: say("Green"), plum: say("Plum") };
  const { theme, speed } = app.settings;
  const more = h(
    "details",
    { class: "ruled" },
    h(
      "summary",
      {},
      say("More settings"),
      h("small", {}, say("Animation, four colours, left-handed layout")),
    ),
    segments("speed", say("Animation"), speeds, speed, (value) => app.set("speed", value)),
    toggle(app, "fourColour", say("Four-colour deck"), say("Green clubs and blue diamonds.")),
    toggle(app, "leftHanded", say("Left-handed layout")),
    toggle(
      app,
      "related",
      say("Light related cards"),
      say("Hold or point at a card to see its rank, and what the foundations need next."),
    ),
  );
  openDialog(
    say("Settings"),
    !(embedded && query.has("lang")) && languageChoice(app),
    section(
      say("Playing"),
      toggle(app, "sound", say("Card sounds")),
      canVibrate() && toggle(app, "vibration", say("Vibration"), whyNoVibration()),
      toggle(app, "clock", say("Clock and best times"), say("A win with hints sets no best time.")),
      toggle(
        app,
        "autoplay",
        say("Safe autoplay"),
        say("Move a card to a foundation when that can’t cost the game."),
      ),
    ),
    section(
      say("Looks"),
      !hostTheme.theme &&
        segments("theme", say("Colours"), THEMES, theme, (value) => app.set("theme", value)),
      !hostTheme.felt && swatches(app, "felt", say("Felt"), felts),
      swatches(app, "back", say("Backs"), backs),
      toggle(
        app,
        "largePrint",
        say("Large-print deck"),
        say("Zoom the page to make the ranks larger still."),
      ),
    ),
    more,
    h("div", { class: "menu for-keys" }, item("keyboard", say("Keyboard"), app.commands.keys)),
  );
}
