/** A game's puzzles, from easy to hard, and which of them are solved. */
/** @import {PuzzleTile} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { closing, note, openDialog, waiting } from "./dialog.js";

/** @param {AppContext} app @param {PuzzleTile} tile */
function tile(app, { number, outcome, label, open }) {
  const props = { type: "button", "data-outcome": outcome, "aria-label": label };
  const onclick = closing(() => app.send(open));
  return h("li", {}, h("button", { ...props, onclick }, String(number)));
}

/** @param {AppContext} app */
export function puzzles(app) {
  const chooser = h("select", { "aria-label": say("Game"), hidden: true });
  const start = h("div", { class: "actions spread" }, chooser);
  const list = h("div", {}, waiting());
  /** @param {string} wanted */
  async function fill(wanted) {
    const { answer } = await app.send({ op: "getPuzzles", game: wanted }, { quiet: true });
    if (!answer) return;
    const { game, games, summary, next, tiles } = answer;
    if (chooser.hidden) {
      chooser.append(...Object.entries(games).map(([value, name]) => h("option", { value }, name)));
      Object.assign(chooser, { value: game, hidden: false });
    }
    const run = closing(() => next.request && app.send(next.request));
    start.querySelector(".btn")?.remove();
    start.append(button({ label: next.label, run, primary: true }));
    list.replaceChildren(
      note(summary),
      h("ol", { class: "puzzles" }, ...tiles.map((each) => tile(app, each))),
    );
  }
  chooser.addEventListener("change", () => fill(chooser.value));
  const about = say("In each, one move keeps the win. They run from easy to hard.");
  openDialog(say("Puzzles"), h("p", {}, about), start, list);
  fill(app.facts.id);
}
