/** The main menu and the coach's. */
/** @import {Question, Unseen} from "../../protocol" */
/** @import {CommandName, AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { toggle } from "./controls.js";
import { item, openDialog } from "./dialog.js";
import { noteDue } from "./puzzles.js";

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
export function mainMenu(app) {
  const toolbarRestarts = document.getElementById("restart")?.getClientRects().length;
  const listed = ITEMS.filter(([name]) => !(name === "restart" && toolbarRestarts));
  const items = listed.map(([name, symbol, label]) => {
    const element = item(symbol, label, app.commands[name]);
    if (name === "restart") element.dataset.command = name;
    if (name === "puzzles") noteDue(app, element);
    return element;
  });
  openDialog(say("Menu"), h("div", { class: "menu main" }, ...items)).classList.add("narrow");
}

/** What the player has not seen. Until Python is up, only the kind of game can tell.
 * @param {AppContext} app @returns {Promise<Unseen["hidden"]>} */
async function hiddenFrom(app) {
  if (!app.facts.hidesCards) return "nothing";
  const started = document.documentElement.dataset.state === "ready";
  const reply = started ? await app.send({ op: "getUnseen" }, { quiet: true }) : {};
  return reply.answer?.hidden ?? "cards";
}

/** @param {AppContext} app */
export async function coachMenu(app) {
  /** @param {Question} question */
  const ask =
    (question, peek = false) =>
    () =>
      app.send({ op: "ask", question, peek });
  const hidden = await hiddenFrom(app);
  const peeks = {
    cards: say("A proven hint, which looks at the hidden cards."),
    shuffles: say("A proven hint, which looks at the coming shuffles."),
  };
  const { check, review, anotherGame } = app.commands;
  const items = [
    app.screen?.correctable &&
      item(
        "refresh-cw",
        say("Correct a card"),
        () => app.send({ op: "correctCard" }),
        say("If you named one wrongly. Your moves are kept."),
      ),
    item(
      "circle-help",
      say("Can I still win?"),
      ask("verdict"),
      hidden === "nothing"
        ? say("It says yes or no only with a proof.")
        : say("The odds, from the cards seen."),
    ),
    item("check", say("Check a move"), check, say("Ask about a move before you make it.")),
    item("search", say("Review this game"), review, say("Find the move that went wrong.")),
    (hidden === "cards" || hidden === "shuffles") &&
      item("eye", say("Peek"), ask("hint", true), peeks[hidden]),
    hidden !== "unknown" &&
      item("play", say("Show me"), ask("solution"), say("Watch a solution. Your game is kept.")),
    item(
      "pencil",
      say("Help with another game"),
      anotherGame,
      say("Enter its cards, and play along."),
    ),
  ];
  openDialog(
    say("Coach"),
    h("div", { class: "menu" }, ...items),
    h("div", { class: "ruled" }, toggle(app, "watch", say("Always show whether I can win"))),
  ).classList.add("narrow");
}
