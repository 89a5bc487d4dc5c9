/** The main menu and the coach's. */
/** @import {Question} from "../../protocol" */
/** @import {CommandName, AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { toggle } from "./controls.js";
import { item, note, openDialog } from "./dialog.js";
import { fairHints } from "./settings.js";

/** @type {[CommandName, string, string][]} */
const ITEMS = [
  ["restart", "rotate-ccw", say("Restart this deal")],
  ["rules", "book-open", say("Rules")],
  ["puzzles", "puzzle", say("Puzzles")],
  ["setUp", "pencil", say("Set up a position")],
  ["myGames", "chart-column", say("My games")],
  ["share", "share-2", say("Share")],
  ["settings", "settings", say("Settings")],
  ["about", "info", say("About")],
];

/** @param {AppContext} app */
export function mainMenu({ commands }) {
  const toolbarRestarts = document.getElementById("restart")?.getClientRects().length;
  const listed = ITEMS.filter(([name]) => !(name === "restart" && toolbarRestarts));
  const items = listed.map(([name, symbol, label]) => {
    const element = item(symbol, label, commands[name]);
    if (name === "restart") element.dataset.command = name;
    return element;
  });
  openDialog(say("Menu"), h("div", { class: "menu" }, ...items)).classList.add("narrow");
}

/** @param {AppContext} app */
export function coachMenu(app) {
  /** @param {Question} question */
  const ask = (question) => () => app.send({ op: "ask", question });
  openDialog(
    say("Coach"),
    h(
      "div",
      { class: "menu" },
      item(
        "circle-help",
        say("Can I still win?"),
        ask("verdict"),
        say("Yes, no, or don’t know yet."),
      ),
      item(
        "search",
        say("Review this game"),
        app.commands.review,
        say("Where did I go wrong? Find the move, and try it again."),
      ),
      item(
        "play",
        say("Show me"),
        ask("solution"),
        say("Watch a solution. Your own game stays as it is."),
      ),
    ),
    toggle(app, "watch", say("Always show whether I can win")),
    app.facts.hidesCards && fairHints(app),
    note(
      app.facts.hidesCards
        ? say("Every yes and no is a proof. In this game a proof uses the hidden cards.")
        : say("Every yes and no is a proof."),
    ),
  );
}
