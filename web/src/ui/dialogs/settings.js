/** The settings. */
/** @import {Desk} from "./dialog.js" */
import { say } from "../../base/say.js";
import { segments, swatches, toggle } from "./controls.js";
import { openDialog, section } from "./dialog.js";

/** @param {Desk} desk */
export const fairHints = (desk) =>
  toggle(
    desk,
    "fairHints",
    say("Fair hints"),
    say("Where cards are hidden, advise from those seen so far, with no proof."),
  );

/** @param {Desk} desk */
export function editSettings(desk) {
  const themes = { system: say("System"), light: say("Light"), dark: say("Dark") };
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
      segments("theme", say("Colours"), themes, theme, (value) => desk.set("theme", value)),
      segments("speed", say("Animation"), speeds, speed, (value) => desk.set("speed", value)),
      swatches(desk, "felt", say("Felt"), felts),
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
