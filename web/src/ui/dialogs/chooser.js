/** The game chooser. Each picture is the game's real table, drawn small. */
/** @import {SiteGame} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { blankSketch, drawSketch } from "../sketch.js";
import { closing, openDialog } from "./dialog.js";
import { rules } from "./rules.js";

/** One to a frame, since together they would hold the page up. @param {Element[]} tiles @param {string[]} families */
async function drawPictures(tiles, families) {
  for (const [i, tile] of tiles.entries()) {
    await new Promise(requestAnimationFrame);
    const [art, facts] = [
      tile.querySelector("svg"),
      site.games.find((game) => game.family === families[i]),
    ];
    if (art?.isConnected && facts) drawSketch(art, facts);
  }
}

/** @param {AppContext} app */
export async function chooseGame(app) {
  /** The games in progress, once the engine has said. @type {string[]} */
  let begun = [];
  /** @param {SiteGame} game */
  const open = (game) => app.send({ op: "switch", game: game.id });
  /** @type {(() => unknown)[]} */
  const signs = [];
  /** A place for a sign that shows if any of the games is in progress.
   * @param {SiteGame[]} games @param {HTMLElement} element */
  const sign = (games, element) => {
    const place = document.createTextNode("");
    signs.push(() => games.some(({ id }) => begun.includes(id)) && place.replaceWith(element));
    return place;
  };

  const families = [...new Set(site.games.map((game) => game.family))];
  const tiles = families.map((family) => {
    const games = site.games.filter((game) => game.family === family);
    const current = games.find((game) => game === app.facts);
    const lead = () => current ?? games.find(({ id }) => begun.includes(id)) ?? games[0];
    const options = games.map((game) =>
      h(
        "button",
        {
          type: "button",
          class: "chip",
          "aria-current": game === current && "true",
          onclick: closing(() => open(game)),
        },
        game.option,
        sign([game], h("span", { class: "dot", role: "img", "aria-label": say("In progress") })),
      ),
    );
    return h(
      "li",
      { class: current ? "tile current" : "tile" },
      h(
        "button",
        { type: "button", class: "pick", onclick: closing(() => open(lead())) },
        blankSketch(),
        h("strong", {}, family),
        sign(games, h("span", { class: "badge" }, say("In progress"))),
        h("small", {}, games[0].tagline),
      ),
      games.length > 1 &&
        h("div", { class: "options", role: "group", "aria-label": family }, ...options),
    );
  });
  const compare = button({ label: say("Compare the games"), run: () => rules("index", app) });
  openDialog(say("Choose a game"), h("ul", { class: "tiles" }, ...tiles), compare).classList.add(
    "wide",
  );
  drawPictures(tiles, families);
  begun = (await app.send({ op: "getBegun" }, { quiet: true })).answer?.games ?? [];
  for (const show of signs) show();
}
