/** The messages between an embedded table and its host page. `docs/hosting.md` describes them. */
/** @import {Screen} from "../protocol" */
/** @import {App} from "./app.js" */
import { byId } from "../base/dom.js";
import { factsOf, site } from "../base/site.js";
import { fit } from "../table/geometry.js";

const VERSION = 1;
/** Pixels that the header, the message area and the toolbar take from a frame’s height. */
const FRAME = 175;

/** They hold nothing private, so any host may hear them. @param {string} type @param {object} fields */
const tell = (type, fields) => parent.postMessage({ fanfare: VERSION, type, ...fields }, "*");

/** @param {{fanfare: unknown, type?: unknown, game?: unknown, deal?: unknown}} message */
function faultOf({ fanfare, type, game, deal }) {
  if (fanfare !== VERSION) return `This table speaks version ${VERSION}.`;
  if (type !== "start") return "The only message is “start”.";
  if (typeof game !== "string") return "There is no such game.";
  if (deal !== undefined && deal !== "daily" && !Number.isSafeInteger(deal))
    return "A deal is a whole number, or “daily”.";
}

/** The least height at which the cards are nearly as large as this width allows. @param {string} game */
function preferredHeight(game) {
  const table = byId("table");
  /** @param {number} height */
  const cardWidth = (height) => fit(factsOf(game), table.clientWidth, height).w;
  const wanted = Math.min(90, cardWidth(640) * 0.9);
  let height = 320;
  while (cardWidth(height) < wanted) height += 20;
  return height + FRAME;
}

/** @param {App} app @returns {() => void} to call once Python holds the first game */
export function talkToHost(app) {
  let lastHeight = 0;
  const tellHeight = () => {
    const height = preferredHeight(app.facts.id);
    if (height !== lastHeight) tell("height", { height });
    lastHeight = height;
  };
  addEventListener("resize", tellHeight);

  /** The screen at which a `start` began to look for a winnable deal. @type {Screen | null} */
  let awaited = null;
  /** @param {Screen} screen */
  function answerOnceDealt({ mode, game, deal, bookmark }) {
    if (!awaited || (mode === "dealing" && game === awaited.game)) return;
    const isNew = mode === "playing" && game === awaited.game && bookmark !== awaited.bookmark;
    awaited = null;
    if (isNew) tell("started", { game, deal });
    else tell("error", { message: "The search for a winnable deal was stopped." });
  }

  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || data?.fanfare === undefined) return;
    const fault = faultOf(data);
    if (fault) return tell("error", { message: fault });
    const { game, deal } = data;
    const { error, screen } = await app.send({ op: "start", game, deal }, { quiet: true });
    if (error) tell("error", { message: error });
    else if (screen?.mode === "dealing") awaited = screen;
    else tell("started", { game: screen?.game, deal: screen?.deal });
  });

  let lastGame = "";
  app.onReply = ({ screen, change, move }) => {
    if (!screen) return;
    const { game, deal, moves, won } = screen;
    if (game !== lastGame) tellHeight();
    lastGame = game;
    answerOnceDealt(screen);
    if (move) tell("move", { game, deal, move, moves });
    if (change === "moved" && won) tell("won", { game, deal, moves });
  };
  return () => tell("ready", { version: site.version, games: site.games.map((game) => game.id) });
}
