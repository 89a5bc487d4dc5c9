/** Games that were left unfinished, and the last ones that were won. */
/** @import {RecentGame} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h, icon } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { language, languageOf } from "../../base/site.js";
import { clearToast } from "../messages.js";
import { closing, item, note, section } from "./dialog.js";

/** In the page's language, as the browser's own region writes it if that is one of its. */
const LOCALE = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
/** Made at its first use, since loading the locale's data would delay the page's start.
 * @type {Intl.DateTimeFormat | undefined} */
let format;

/** @param {number} time */
function dateAndTime(time) {
  format ??= new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  return format.format(Math.min(time, 8e15)).replaceAll(" ", "\u00a0");
}

/** @param {AppContext} app @param {RecentGame} game */
function row(app, { title, houseRules, moves, updated, open, key, review }) {
  const played = updated ? say("{moves} · {when}", { moves, when: dateAndTime(updated) }) : moves;
  const detail = [houseRules, played].filter(Boolean).join(" · ");
  const game = [title, houseRules].filter(Boolean).join(" · ");
  const symbol = open.op === "reviewSaved" ? "search" : key ? "history" : "rotate-ccw";
  const opener = item(symbol, title, () => app.send(open), detail);
  const element = h("li", { class: open.op === "goBack" ? undefined : "stored" }, opener);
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
      say("Review {game}", { game }),
      "search",
      closing(() => app.send(review)),
    );
  /** @param {Node} first @param {HTMLElement} [focused] */
  const show = (first, focused) => {
    element.replaceChildren(first, (first === opener && reviewer) || "", focused ?? "");
    element.classList.toggle("stored", first === opener);
    focused?.focus();
  };
  const remove = async () => {
    const { answer, error = "" } = await app.send({ op: "deleteGame", key }, { quiet: true });
    if (!answer) return show(note(error));
    // It may be offering the way back to this game.
    clearToast();
    const run = () =>
      app.send({ op: "undelete", record: answer.record }).then(() => show(opener, bin));
    show(
      note(say("Deleted: {game}", { game })),
      button({ label: sayIn("a deletion", "Undo"), run }),
    );
  };
  const bin = tool(say("Delete {game}", { game }), "trash-2", remove);
  element.append(reviewer ?? "", bin);
  return element;
}

/**
 * A titled list that grows a page at a time, or nothing if it is empty.
 * @param {AppContext} app @param {"getRecent" | "getWins"} op @param {string} title
 */
async function paged(app, op, title) {
  const list = h("ul", { class: op === "getWins" ? "recent wins" : "recent" });
  const more = button({ label: say("Show more"), run: () => showMore() });
  let asking = false;
  async function fill() {
    const skip = list.querySelectorAll(".stored").length;
    const { answer } = await app.send({ op, skip }, { quiet: true });
    const rows = answer?.games.map((game) => row(app, game)) ?? [];
    list.append(...rows);
    if (answer) more.hidden = !answer.more;
    return rows;
  }
  /** A second press must not list the same games again. */
  async function showMore() {
    if (asking) return;
    asking = true;
    (await fill())[0]?.querySelector("button")?.focus();
    asking = false;
  }
  return (await fill()).length > 0 ? section(title, list, more) : null;
}

/** @param {AppContext} app */
export const unfinishedGames = (app) => paged(app, "getRecent", say("Unfinished"));

/** @param {AppContext} app */
export const wonGames = (app) => paged(app, "getWins", say("Latest wins"));
