/** What is on the table before Python is up: the last view, or a deal that the build laid out. */
/** @import {Open, Screen, Settings, View} from "../protocol" */
import { embedded, factsOf, isGame, language, site } from "../base/site.js";
import { read, readAll, write } from "../storage/storage.js";
import { Prepared } from "./prepared.js";

/** @typedef {{screen: Screen, view: View, prepared?: Prepared}} Look */
const { keys } = site;
const VIEW = "view:";
const BUILD = `${site.build} ${language}`;

/** Only the build that wrote it trusts it, and in the same language. @param {Look} look */
export function rememberLook({ screen, view }) {
  const quiet = { ...screen, panel: null, pointer: null, highlights: [], asking: null };
  const text = JSON.stringify({ build: BUILD, screen: quiet, view });
  write({ [VIEW + view.game]: text, [keys.tab + VIEW + view.game]: text }, false);
}

/** The game that the address most likely opens. @param {Open} address @param {unknown} bookmarked */
export function likelyGame({ game, deal, board, puzzle }, bookmarked) {
  const linked = (deal ?? board ?? puzzle) !== null;
  const last = linked ? null : (read(keys.tab + keys.last) ?? read(keys.last));
  return factsOf(bookmarked ?? game ?? last).id;
}

/**
 * A look that is sure to be what the engine will open, if there is one.
 * @param {Open} address @param {string} game @param {Settings} settings @returns {Look | undefined}
 */
export function firstLook(address, game, settings) {
  const linked = address.deal !== null || (address.game !== null && !isGame(address.game));
  const stored =
    (address.replay ??
      address.moves ??
      address.board ??
      address.puzzle ??
      address.review ??
      address.preview ??
      address.solution) === null;
  if (!stored || (linked && !address.bookmark)) return;
  const [own, current] = [read(keys.copy + game), read(keys.current + game)];
  if (own === null && current === null) return opening(address, game, settings);
  if (address.guide && !address.bookmark) return;
  for (const text of [read(keys.tab + VIEW + game), read(VIEW + game)]) {
    const { build, screen, view } = JSON.parse(text ?? "{}");
    const record = build === BUILD ? read(screen.key) : null;
    if (record === null || read(keys.pending + screen.key) !== null) continue;
    if (own === null ? current !== screen.key : own !== record) continue;
    if (address.bookmark && address.bookmark !== screen.bookmark) continue;
    write({ [keys.copy + game]: record });
    return { screen, view };
  }
}

/** The engine's own first reply, for a game that the player has never had out.
 * @param {Open} address @param {string} game @param {Settings} settings @returns {Look | undefined} */
function opening({ guide, bookmark }, game, settings) {
  const { welcome, openings } = factsOf(game);
  const isNew = !embedded && !Object.keys(readAll([keys.last, `${keys.current}*`])).length;
  const graded = "grade" in settings || settings.grades?.[game];
  const plain = graded || guide ? null : openings[Math.floor(Math.random() * openings.length)];
  const script = (isNew || guide ? welcome : null) ?? plain;
  if (!script || bookmark) return;
  const prepared = new Prepared(script);
  const first = prepared.take();
  const { screen, view } = { ...first, ...(guide ? prepared.follow({ op: "guide", game }) : {}) };
  if (!screen || !view) return;
  rememberLook({ screen, view });
  return { screen, view, prepared };
}
