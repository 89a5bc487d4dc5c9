/** Everything that the player has played: unfinished games, statistics, wins, and their export. */
/** @import {AppContext} from "./dialog.js" */
import { h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { embedded } from "../../base/site.js";
import { backup } from "./data.js";
import { item, note, openDialog, waiting } from "./dialog.js";
import { unfinishedGames, wonGames } from "./recent.js";
import { statistics } from "./statistics.js";

const nothingYet = () =>
  h(
    "div",
    { class: "empty" },
    icon("chart-column"),
    h("p", {}, say("Nothing here yet")),
    note(say("Your wins and statistics will be here, with any game that you leave unfinished.")),
  );

/** The parts are drawn together, so that none moves another, and again after an import.
 * @param {AppContext} app */
export async function myGames(app, { atExport = false } = {}) {
  const { commands, facts } = app;
  const played = h("div", { class: "parts" }, waiting());
  const dialog = openDialog(say("My games"), played);

  async function fill() {
    const parts = [await unfinishedGames(app), await statistics(app), await wonGames(app)];
    const found = parts.filter((part) => part !== null);
    played.replaceChildren(...(found.length ? found : [nothingYet()]));
  }

  await fill();
  if (!dialog.open) return;
  const links = h(
    "div",
    { class: "menu" },
    facts.daily && item("calendar-days", say("Calendar of daily deals"), commands.calendar),
    embedded && item("external-link", say("Play on the full site"), commands.fullSite),
  );
  const data = !embedded && backup(app, fill);
  played.after(links, data || "");
  if (atExport && data) data.scrollIntoView();
}
