/** The main menu and the coach's. */
/** @import {Question} from "../../protocol" */
/** @import {CommandName, Desk} from "./dialog.js" */
import { h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { embedded } from "../../base/site.js";
import { toggle } from "./controls.js";
import { closing, note, openDialog } from "./dialog.js";

/** @type {[CommandName, string, string][]} */
const ITEMS = [
  ["games", "layout-grid", say("Switch game")],
  ["deals", "hash", say("Choose a deal")],
  ["restart", "rotate-ccw", say("Restart this deal")],
  ["tries", "redo-2", say("Earlier tries")],
  ["rules", "book-open", say("Rules")],
  ["recent", "history", say("Recent games")],
  ["statistics", "chart-column", say("Statistics")],
  ["settings", "settings", say("Settings")],
  ["share", "share-2", say("Share")],
  ["data", "download", say("Export and import")],
  ["embed", "code", say("Embed in a site")],
  ["keys", "keyboard", say("Keyboard")],
  ["report", "flag", say("Report a problem")],
  ["about", "info", say("About")],
];

/** @param {string} symbol @param {string} label @param {() => unknown} run @param {string} [detail] */
const item = (symbol, label, run, detail) =>
  h(
    "button",
    { type: "button", class: "item", onclick: closing(run) },
    icon(symbol),
    h("span", {}, label, detail && h("small", {}, detail)),
  );

/** @param {Desk} desk */
export function mainMenu({ commands, screen }) {
  const absent = [embedded && "data", (!screen || screen.off.includes("tries")) && "tries"];
  const items = ITEMS.filter(([name]) => !absent.includes(name));
  const buttons = items.map(([name, symbol, label]) => item(symbol, label, commands[name]));
  openDialog(say("Menu"), h("div", { class: "menu" }, ...buttons));
}

/** @param {Desk} desk */
export function coachMenu(desk) {
  /** @param {Question} question */
  const ask = (question) => () => desk.send({ op: "ask", question });
  openDialog(
    say("Coach"),
    item(
      "circle-help",
      say("Can I still win?"),
      ask("verdict"),
      say("Yes, no, or don’t know yet."),
    ),
    item(
      "search",
      say("Where did I go wrong?"),
      ask("blunder"),
      say("Find the move that lost the game, and go back to it."),
    ),
    item(
      "play",
      say("Show me"),
      ask("solution"),
      say("Watch a solution. Your own game stays as it is."),
    ),
    toggle(desk, "watch", say("Always show whether I can win")),
    note(
      desk.facts.hidesCards
        ? say("Every yes and no is a proof. In this game the coach uses the hidden cards.")
        : say("Every yes and no is a proof."),
    ),
  );
}
