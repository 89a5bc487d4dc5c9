/** Games that were left unfinished, and the last ones that were won. */
/** @import {RecentGame} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h, icon } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { language, languageOf } from "../../base/site.js";
import { clearToast } from "../messages.js";
import { closing, note, openDialog, section, waiting } from "./dialog.js";

/** In the page's language, as the browser's own region writes it if that is one of its. */
const LOCALE = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
/** Made at its first use, since loading the locale's data would delay the page's start.
 * @type {Intl.DateTimeFormat | undefined} */
let format;

/** @param {number} time */
function dateAndTime(time) {
  format ??= new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  return format.format(Math.min(time, 8e15));
}

/** @param {AppContext} app @param {RecentGame} game */
function row(app, { title, moves, updated, open, key, review }) {
  const detail = updated ? say("{moves} · {when}", { moves, when: dateAndTime(updated) }) : moves;
  const item = h(
    "button",
    { type: "button", class: "item", onclick: closing(() => app.send(open)) },
    icon(open.op === "reviewSaved" ? "search" : key ? "history" : "rotate-ccw"),
    h("span", {}, title, h("small", {}, detail)),
  );
  const element = h("li", { class: key ? "stored" : undefined }, item);
  if (!key) return element;

  /** @param {string} label @param {string} symbol @param {() => unknown} onclick */
  const tool = (label, symbol, onclick) =>
    h(
      "button",
      { type: "button", class: "close", "aria-label": label, title: label, onclick },
      icon(symbol),
    );
  const reviewer =
    review &&
    tool(
      say("Review {game}", { game: title }),
      "search",
      closing(() => app.send(review)),
    );
  /** @param {Node} first @param {HTMLElement} [focused] */
  const show = (first, focused) => {
    element.replaceChildren(first, (first === item && reviewer) || "", focused ?? "");
    element.classList.toggle("stored", first === item);
    focused?.focus();
  };
  const remove = async () => {
    const { answer, error = "" } = await app.send({ op: "deleteGame", key }, { quiet: true });
    if (!answer) return show(note(error));
    // It may be offering the way back to this game.
    clearToast();
    const run = () =>
      app.send({ op: "undelete", record: answer.record }).then(() => show(item, bin));
    show(
      note(say("Deleted: {game}", { game: title })),
      button({ label: sayIn("a deletion", "Undo"), run }),
    );
  };
  const bin = tool(say("Delete {game}", { game: title }), "trash-2", remove);
  element.append(reviewer ?? "", bin);
  return element;
}

/** @param {AppContext} app */
async function wins(app) {
  const games = (await app.send({ op: "getWins" }, { quiet: true })).answer?.games ?? [];
  if (!games.length) return "";
  return section(
    sayIn("a list of games", "Won"),
    note(say("Your last hundred wins are kept. Open one to review it.")),
    h("ul", { class: "recent wins" }, ...games.map((game) => row(app, game))),
  );
}

/** @param {AppContext} app */
export function recentGames(app) {
  const list = h("ul", { class: "recent" });
  const foot = h("div", {}, waiting());
  async function fill() {
    const { answer } = await app.send(
      {
        op: "getRecent",
        skip: list.querySelectorAll(".stored").length,
      },
      { quiet: true },
    );
    if (!answer) return;
    const rows = answer.games.map((game) => row(app, game));
    if (foot.contains(document.activeElement))
      queueMicrotask(() => rows[0]?.querySelector("button")?.focus());
    list.append(...rows);
    if (!list.firstChild) list.replaceWith(h("p", {}, say("You have no other unfinished games.")));
    const kept = say(
      "When you leave a game unfinished, it waits here until you finish or delete it.",
    );
    foot.replaceChildren(answer.more ? button({ label: say("Show more"), run }) : note(kept));
  }
  /** A second press must not list the same games again. */
  const run = () => {
    foot.querySelector("button")?.removeEventListener("click", run);
    fill();
  };
  const unfinished = section(say("Unfinished"), list, foot);
  openDialog(say("Recent games"), unfinished);
  fill().then(async () => unfinished.after(await wins(app)));
}
