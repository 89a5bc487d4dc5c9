/** The main menu and the coach's. */
/** @import {Question} from "../../protocol" */
/** @import {CommandName, AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { toggle } from "./controls.js";
import { item, openDialog } from "./dialog.js";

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
  openDialog(say("Menu"), h("div", { class: "menu main" }, ...items)).classList.add("narrow");
}

/** @param {AppContext} app */
export function coachMenu(app) {
  /** @param {Question} question */
  const ask = (question) => () => app.send({ op: "ask", question });
  const { hidesCards } = app.facts;
  openDialog(
    say("Coach"),
    h(
      "div",
      { class: "menu" },
      item(
        "circle-help",
        say("Can I still win?"),
        ask("verdict"),
        hidesCards
          ? say("A proven answer, which uses the hidden cards.")
          : say("It says yes or no only with a proof."),
      ),
      item(
        "search",
        say("Review this game"),
        app.commands.review,
        say("Find the move that went wrong."),
      ),
      item("play", say("Show me"), ask("solution"), say("Watch a solution. Your game is kept.")),
    ),
    h(
      "div",
      { class: "ruled" },
      toggle(app, "watch", say("Always show whether I can win")),
      hidesCards &&
        toggle(
          app,
          "fairHints",
          say("Fair hints"),
          say("Where cards are hidden, advise from those seen so far, with no proof."),
        ),
    ),
  ).classList.add("narrow");
}
