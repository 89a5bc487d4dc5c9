/** A game's puzzles: the player's rating, their mistakes that are due, the courses, and the rest. */
/** @import {Button, Course, Puzzles, PuzzleTile} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { closing, figureTiles, note, openDialog, section, waiting } from "./dialog.js";

/** @param {AppContext} app @param {Button} action */
const pressable = (app, { label, request, primary }) =>
  button({ label, primary, run: closing(() => request && app.send(request)) });

/** @param {AppContext} app @param {PuzzleTile[]} tiles */
function grid(app, tiles) {
  const items = tiles.map(({ number, outcome, label, open }) => {
    const props = { type: "button", "data-outcome": outcome, "aria-label": label };
    const onclick = closing(() => app.send(open));
    return h("li", {}, h("button", { ...props, onclick }, String(number)));
  });
  return h("ol", { class: "puzzles" }, ...items);
}

/** @param {AppContext} app @param {Course} course @param {boolean} open */
function courseOf(app, { name, lesson, progress, tiles, next }, open) {
  const dots = tiles.map(({ outcome }) => h("i", { "data-outcome": outcome }));
  const meter = h("span", { class: "dots", role: "img", "aria-label": progress }, ...dots);
  return h(
    "details",
    { class: "course", name: "course", open },
    h("summary", {}, name, meter),
    h("p", {}, lesson),
    h("div", { class: "lessons" }, grid(app, tiles), pressable(app, next)),
  );
}

/** Hundreds of buttons, which are made only when they are asked for.
 * @param {AppContext} app @param {PuzzleTile[]} tiles */
function everyPuzzle(app, tiles) {
  const all = h("details", { class: "ruled" }, h("summary", {}, say("All puzzles")));
  const key = say("They run from easy to hard. A dashed one has been tried.");
  all.addEventListener("toggle", () => all.append(note(key), grid(app, tiles)), { once: true });
  all.addEventListener("toggle", () => all.open && all.scrollIntoView());
  return all;
}

/** @param {AppContext} app @param {Puzzles} puzzles @param {(game: string) => void} choose */
function parts(app, { games, about, figures, next, due, waiting: rest, courses, tiles }, choose) {
  const current = courses.find((each) => each.tiles.some(({ outcome }) => outcome !== "solved"));
  const own = due.map((each) => h("div", { class: "actions spread" }, pressable(app, each)));
  const others = Object.entries(tiles.length ? {} : games).map(([id, name]) =>
    h("button", { type: "button", class: "chip", onclick: () => choose(id) }, name),
  );
  return [
    figures.length > 0 && figureTiles(figures),
    about && (tiles.length ? note(about) : h("p", {}, about)),
    next && h("div", { class: "actions spread" }, pressable(app, next)),
    (own.length > 0 || rest) && section(say("Your own mistakes"), ...own, rest && note(rest)),
    courses.length > 0 &&
      section(say("The course"), ...courses.map((each) => courseOf(app, each, each === current))),
    tiles.length > 0 && everyPuzzle(app, tiles),
    others.length > 0 &&
      section(say("Games with puzzles"), h("div", { class: "puzzle-games" }, ...others)),
  ];
}

/** @param {AppContext} app */
export function puzzles(app) {
  const chooser = h("select", { "aria-label": say("Game"), hidden: true });
  const body = h("div", { class: "parts puzzle-list" }, waiting());
  /** @param {string} game */
  async function fill(game) {
    const { answer, error } = await app.send({ op: "getPuzzles", game }, { quiet: true });
    if (!answer) return body.replaceChildren(h("p", { class: "error" }, error));
    if (chooser.hidden) {
      const names = { ...(!answer.tiles.length && { [game]: answer.name }), ...answer.games };
      chooser.append(...Object.entries(names).map(([value, name]) => h("option", { value }, name)));
    }
    Object.assign(chooser, { value: game, hidden: false });
    if (body.contains(document.activeElement)) chooser.focus();
    body.replaceChildren(...parts(app, answer, fill).filter((part) => part instanceof Node));
  }
  chooser.addEventListener("change", () => fill(chooser.value));
  openDialog(say("Puzzles"), h("div", { class: "actions spread" }, chooser), body);
  fill(app.facts.id);
}

/** Say in the menu's row if the player has mistakes to try again.
 * @param {AppContext} app @param {HTMLElement} row */
export async function noteDue(app, row) {
  if (document.documentElement.dataset.state !== "ready") return;
  const { answer } = await app.send({ op: "getDue" }, { quiet: true });
  if (answer?.text) row.lastElementChild?.append(h("small", { class: "due" }, answer.text));
}
