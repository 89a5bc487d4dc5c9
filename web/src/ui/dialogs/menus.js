/** The main menu and the coach's. */
/** @import {Question} from "../../protocol" */
/** @import {CommandName, AppContext} from "./dialog.js" */
import { h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { embedded } from "../../base/site.js";
import { toggle } from "./controls.js";
import { closing, note, openDialog, section } from "./dialog.js";
import { fairHints } from "./settings.js";

/** Most used first. @type {[string, [CommandName, string, string][]][]} */
const GROUPS = [
  [
    say("Playing"),
    [
      ["games", "layout-grid", say("Switch game")],
      ["deals", "hash", say("Choose a deal")],
      ["calendar", "calendar-days", say("Deal of the day")],
      ["puzzles", "puzzle", say("Puzzles")],
      ["restart", "rotate-ccw", say("Restart this deal")],
      ["rules", "book-open", say("Rules")],
      ["setUp", "pencil", say("Set up a position")],
      ["tries", "redo-2", say("Earlier tries")],
      ["peek", "eye", say("Look through the stock")],
    ],
  ],
  [
    say("Yours"),
    [
      ["settings", "settings", say("Settings")],
      ["statistics", "chart-column", say("Statistics")],
      ["recent", "history", say("Recent games")],
      ["share", "share-2", say("Share")],
    ],
  ],
  [
    say("More"),
    [
      ["data", "download", say("Export and import")],
      ["fullSite", "external-link", say("Play on the full site")],
      ["keys", "keyboard", say("Keyboard")],
      ["embed", "code", say("Embed in a site")],
      ["report", "flag", say("Report a problem")],
      ["about", "info", say("About")],
    ],
  ],
];

/** @param {string} symbol @param {string} label @param {() => unknown} run @param {string} [detail] */
const item = (symbol, label, run, detail) =>
  h(
    "button",
    { type: "button", class: "item", onclick: closing(run) },
    icon(symbol),
    h("span", {}, label, detail && h("small", {}, detail)),
  );

/** @param {AppContext} app */
export function mainMenu({ commands, screen, facts }) {
  const absent = [
    embedded ? "data" : "fullSite",
    !facts.daily && "calendar",
    (!screen || screen.off.includes("tries")) && "tries",
    !(screen && facts.piles.some(({ queue }) => queue)) && "peek",
  ];
  const groups = GROUPS.map(([title, items]) => {
    const buttons = items.map(
      ([name, symbol, label]) => !absent.includes(name) && item(symbol, label, commands[name]),
    );
    return section(title, h("div", { class: "menu" }, ...buttons));
  });
  openDialog(say("Menu"), ...groups);
}

/** @param {AppContext} app */
export function coachMenu(app) {
  /** @param {Question} question */
  const ask = (question) => () => app.send({ op: "ask", question });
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
      say("Review this game"),
      () => app.send({ op: "review" }),
      say("Where did I go wrong? Find the move, and try it again."),
    ),
    item(
      "play",
      say("Show me"),
      ask("solution"),
      say("Watch a solution. Your own game stays as it is."),
    ),
    item("puzzle", say("Puzzles"), app.commands.puzzles, say("One move keeps the win. Find it.")),
    toggle(app, "watch", say("Always show whether I can win")),
    app.facts.hidesCards && fairHints(app),
    note(
      app.facts.hidesCards
        ? say("Every yes and no is a proof. In this game a proof uses the hidden cards.")
        : say("Every yes and no is a proof."),
    ),
  );
}
