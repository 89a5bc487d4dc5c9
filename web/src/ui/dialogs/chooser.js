/** The game chooser. Each picture is the game's real table, drawn small. */
/** @import {Played, SiteGame} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { factsOf, language, site } from "../../base/site.js";
import { read, write } from "../../storage/storage.js";
import { drawSketch } from "../sketch.js";
import { closeDialog, item, openDialog, section } from "./dialog.js";
import { search } from "./game-search.js";
import { gameTile, showBegun } from "./game-tile.js";
import { rules } from "./rules.js";
import { menuOf, variantRows } from "./variant-rows.js";

/** The key of the engine's last answer, and the milliseconds to wait for a new one. */
const [CACHE, WAIT] = ["view:chooser", 400];

/** @returns {Played} */
function lastAnswer() {
  try {
    const { build, spoken, played } = JSON.parse(read(CACHE) ?? "{}");
    const lists = [played.games, played.yours, played.begun, played.variants];
    if (build === site.build && language === spoken && lists.every(Array.isArray)) return played;
  } catch {
    // It is missing or damaged, and the next answer replaces it.
  }
  return { games: [], yours: [], begun: [], variants: [] };
}

/** @param {AppContext} app */
async function askEngine(app) {
  const { answer } = await app.send({ op: "getPlayed" }, { quiet: true });
  const kept = { build: site.build, spoken: language, played: answer };
  if (answer) write({ [CACHE]: JSON.stringify(kept) }, false);
  return answer;
}

/** @param {SiteGame[]} games */
const familiesOf = (games) => [...new Set(games.map(({ family }) => family))];
/** @param {string} family */
const gamesOf = (family) => site.games.filter((game) => game.family === family);

/** Each heading with its tiles' names, in order. No tile is there twice. @param {Played} played */
function arranged({ yours }) {
  const own = familiesOf(yours.map(factsOf));
  const others = site.games.filter(({ family }) => !own.includes(family));
  const [featured, classics, ...rest] = site.groups.map((title) => {
    const families = familiesOf(others.filter(({ group }) => group === title));
    return { title, families, known: false };
  });
  const played = { title: say("You play"), families: own, known: true };
  const groups = [featured, played, { ...classics, known: true }, ...rest];
  return groups.filter(({ families }) => families.length > 0);
}

/** One to a frame, since together they would hold the page up.
 * @param {HTMLDialogElement} dialog @param {Map<string, Element>} tiles */
async function drawPictures(dialog, tiles) {
  for (const [family, tile] of tiles) {
    await new Promise(requestAnimationFrame);
    const art = tile.querySelector("svg");
    if (art && dialog.open) drawSketch(art, gamesOf(family)[0]);
  }
}

/** The tiles are placed once. An answer that comes later only adds the signs of games in progress.
 * @param {AppContext} app */
export async function chooseGame(app) {
  const label = say("Find a game");
  const field = h("input", {
    ...{ type: "search", placeholder: label, "aria-label": label, enterkeyhint: "search" },
    ...{ autocomplete: "off", autocorrect: "off", spellcheck: "false" },
  });
  const [list, status] = [h("div", { class: "groups" }), h("p", { role: "status" })];
  const dialog = openDialog(say("Choose a game"), status, list);
  dialog.classList.add("wide", "chooser");
  dialog.querySelector(".head")?.append(field);
  // On a touch screen that would raise the keyboard.
  if (matchMedia("(pointer: fine)").matches) field.focus();

  const asked = askEngine(app);
  const wait = document.documentElement.dataset.state === "ready" ? WAIT : 0;
  /** @type {Promise<undefined>} */
  const late = new Promise((done) => setTimeout(done, wait));
  let played = (await Promise.race([asked, late])) ?? lastAnswer();
  /** @type {SiteGame[] | null} */
  let found = null;
  /** The rows of house rules that the search has found. @type {HTMLElement[]} */
  let foundRows = [];

  /** @param {SiteGame[]} games */
  function open(games) {
    const named = games.filter((game) => found?.includes(game));
    const among = named.length ? named : games;
    const likeliest = [app.facts, ...played.games.map(factsOf), ...among];
    closeDialog();
    app.send({
      op: "switch",
      game: (likeliest.find((game) => among.includes(game)) ?? among[0]).id,
    });
  }

  const groups = arranged(played);
  const families = groups.flatMap((group) => group.families);
  const tiles = new Map(families.map((name) => [name, gameTile(gamesOf(name), app.facts, open)]));
  /** @param {string[]} names */
  const tilesOf = (names) => h("ul", { class: "tiles" }, ...names.map((name) => tiles.get(name)));

  /** @param {typeof groups[number]} group */
  function headed({ title, families, known }) {
    const element = section(title, tilesOf(families));
    element.classList.toggle("known", known);
    element.classList.toggle("four", families.length === 4);
    element.style.setProperty("--across", String(Math.min(families.length, 3)));
    return element;
  }

  const rows = variantRows(app, played.variants);
  const compare = item("layout-grid", say("Compare the games"), () => rules("index", app));
  const foot = h("div", { class: "menu foot" });

  function showAll() {
    const [sections, yours] = [groups.map(headed), rows.yours()];
    // Above the classics, as the player's other games are.
    if (yours) sections.splice(groups[1]?.title === say("You play") ? 2 : 1, 0, yours);
    list.replaceChildren(...sections);
    foot.replaceChildren(...(yours ? [] : [rows.entry]), compare);
  }

  function show() {
    const matches = search([...site.games, ...rows.all], field.value);
    found = matches && site.games.filter((game) => matches.includes(game));
    foundRows = rows.all.filter((row) => matches?.includes(row)).map(({ element }) => element);
    if (found) {
      const parts = [tilesOf(familiesOf(found)), menuOf(foundRows)];
      list.replaceChildren(...parts.filter((part) => part.childElementCount));
      foot.replaceChildren(compare);
    } else showAll();
    showBegun(list, played.begun);
    status.textContent =
      matches?.length === 0
        ? say(
            "No game here has that name. Try a part of it, or compare the games to find yours by its rules.",
          )
        : "";
    list.parentElement?.scrollTo(0, 0);
  }
  field.addEventListener("input", show);
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !found) return;
    event.preventDefault();
    if (familiesOf(found).length === 1) open(found);
    else if (!found.length && (foundRows.length === 1 || foundRows[0] === rows.entry))
      foundRows[0].click();
  });
  list.after(foot);
  show();
  drawPictures(dialog, tiles);
  played = (await asked) ?? played;
  showBegun(list, played.begun);
}
