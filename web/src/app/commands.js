/** What the toolbar, the menu and the keys can do. */
/** @import {Request, Screen} from "../protocol" */
/** @import {App} from "./app.js" */
/** @import {CommandName, Commands} from "../ui/dialogs/dialog.js" */
import { read } from "../storage/storage.js";
import { wasteOf } from "../table/piles.js";
import { about } from "../ui/dialogs/about.js";
import { calendar } from "../ui/dialogs/calendar.js";
import { chooseGame } from "../ui/dialogs/chooser.js";
import { chooseDeal } from "../ui/dialogs/deals.js";
import { embedSnippet } from "../ui/dialogs/embedding.js";
import { fullSite } from "../ui/dialogs/full-site.js";
import { keyList, LETTERS, noticeKeyboard } from "../ui/dialogs/keys.js";
import { coachMenu, mainMenu } from "../ui/dialogs/menus.js";
import { myGames } from "../ui/dialogs/my-games.js";
import { puzzles } from "../ui/dialogs/puzzles.js";
import { report } from "../ui/dialogs/report.js";
import { rulesOfTable } from "../ui/dialogs/rules.js";
import { helpWithAnotherGame, setUpPosition } from "../ui/dialogs/set-up.js";
import { editSettings } from "../ui/dialogs/settings.js";
import { share } from "../ui/dialogs/share.js";
import { lookThroughStock, lookThroughWaste } from "../ui/dialogs/stock.js";

/** The commands whose dialogs describe the game on the table. @type {CommandName[]} */
const ABOUT_THE_GAME = [
  "rules",
  "coach",
  "deals",
  "puzzles",
  "setUp",
  "anotherGame",
  "myGames",
  "embed",
];

/** @param {App} app @returns {Commands} */
export function commandsFor(app) {
  /** @returns {Request | undefined} */
  const deal = () => {
    const [pile, source] = Object.entries(app.table.view?.actions ?? {})[0] ?? [];
    if (app.screen?.panel?.kind === "preview") return { op: "tapTable", pile };
    if (app.live && source) return { op: "move", source, target: "", cards: 1 };
  };
  const browse = () => {
    const { view } = app.table;
    const pile = wasteOf(app.facts);
    if (view?.deals) lookThroughStock(app.facts, view);
    else if (pile?.waste) lookThroughWaste(pile.waste, view?.piles[pile.id] ?? []);
    else if (app.facts.browse) app.send({ op: "preview" });
  };
  /** @type {Commands} */
  const commands = {
    newGame: () => app.send({ op: "newGame" }),
    restart: () => app.send({ op: "restart" }),
    undo: () => app.send({ op: "undo" }),
    redo: () => app.send({ op: "redo" }),
    deal: () => app.send(deal),
    browse,
    hint: () => app.send({ op: "ask", question: "hint" }),
    verdict: () => app.send({ op: "ask", question: "verdict" }),
    check: () => app.send({ op: "check" }),
    // When the coach is off, the engine answers that question with the reason.
    coach: () => (app.screen?.off.includes("coach") ? commands.verdict() : coachMenu(app)),
    review: () => app.send({ op: "review" }),
    puzzles: () => puzzles(app),
    rules: () => rulesOfTable(app),
    menu: () => mainMenu(app),
    games: () => chooseGame(app),
    deals: () => chooseDeal(app),
    today: () => (app.screen?.today?.dialog ? commands.calendar() : app.send({ op: "daily" })),
    calendar: () => calendar(app),
    setUp: () => setUpPosition(app),
    anotherGame: () => helpWithAnotherGame(app),
    myGames: () => myGames(app),
    data: () => myGames(app, { atExport: true }),
    settings: () => editSettings(app),
    share: () => share(app),
    fullSite: () => fullSite(app),
    embed: () => embedSnippet(app.facts),
    keys: () => keyList(app),
    report: () => report(app.screen, read(app.screen?.key ?? "")),
    about: () => about(app),
  };
  for (const name of ABOUT_THE_GAME) {
    const run = commands[name];
    // Until Python is up, the page may not know which game an address is about.
    commands[name] = () => (app.table.facts ? run() : app.send({ op: "refresh" }).then(run));
  }
  return commands;
}

/** @param {KeyboardEvent} event @param {boolean} letterKeys @returns {CommandName | undefined} */
function commandOf({ key, ctrlKey, metaKey, shiftKey, altKey, repeat }, letterKeys) {
  const letter = key.toUpperCase();
  if (altKey) return;
  if (!ctrlKey && !metaKey) return letterKeys && !repeat ? LETTERS.get(letter)?.command : undefined;
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" && ctrlKey ? "redo" : undefined;
}

/** The keys of a playback or a review, wherever the focus has no use of its own for them.
 * @param {KeyboardEvent} event @param {Screen | null} screen @returns {Request | undefined} */
function stepOf({ key, target, ctrlKey, metaKey, altKey, repeat, defaultPrevented }, screen) {
  if (!screen?.panel?.timeline || ctrlKey || metaKey || altKey || defaultPrevented) return;
  /** @param {string} selector */
  const on = (selector) => target instanceof Element && target.matches(selector);
  if (key === " " && screen.mode === "watching" && !repeat && !on("#messages button"))
    return { op: "run" };
  if (on("input")) return;
  if (key === "ArrowLeft") return { op: "undo" };
  if (key === "ArrowRight") return { op: "redo" };
}

/** @param {App} app */
export function listenForCommands(app) {
  const { commands, table, display } = app;
  for (const element of document.querySelectorAll("[data-command]")) {
    const name = /** @type {CommandName} */ (element.getAttribute("data-command"));
    element.addEventListener("click", () => commands[name]());
  }
  table.browse.addEventListener("click", commands.browse);
  addEventListener("keydown", noticeKeyboard, true);
  addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") return display.panel.dismiss();
    const [step, name] = [stepOf(event, app.screen), commandOf(event, app.settings.letterKeys)];
    if (step || name) event.preventDefault();
    if (step) app.send(step);
    else if (name) commands[name]();
  });
}
