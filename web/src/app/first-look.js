/** What is on the table before Python is up: the last view, or a deal that the build laid out. */
/** @import {Open, Screen, Settings, View} from "../protocol" */
import { factsOf, isGame, site } from "../base/site.js";
import { read, write } from "../storage/storage.js";

/** @typedef {{screen: Screen, view: View}} Look */
const { keys } = site;
const VIEW = "view:";

/** Only the build that wrote it trusts it. @param {Look} look */
export function rememberLook({ screen, view }) {
  const quiet = { ...screen, panel: null, pointer: null, lit: [], asking: null };
  const text = JSON.stringify({ build: site.build, screen: quiet, view });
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
  const stored = (address.replay ?? address.board ?? address.puzzle) === null;
  if (!stored || (linked && !address.bookmark)) return;
  const [own, current] = [read(keys.copy + game), read(keys.current + game)];
  if (own === null && current === null) {
    const graded = "grade" in settings || settings.grades?.[game];
    return graded || address.bookmark ? undefined : opening(game);
  }
  for (const text of [read(keys.tab + VIEW + game), read(VIEW + game)]) {
    const { build, screen, view } = JSON.parse(text ?? "{}");
    const record = build === site.build ? read(screen.key) : null;
    if (record === null || read(keys.pending + screen.key) !== null) continue;
    if (own === null ? current !== screen.key : own !== record) continue;
    if (address.bookmark && address.bookmark !== screen.bookmark) continue;
    write({ [keys.copy + game]: record });
    return { screen, view };
  }
}

/** The engine's own first reply, with an id that is this player's alone. @param {string} game */
function opening(game) {
  const { openings } = factsOf(game);
  const [pick, ...random] = crypto.getRandomValues(new Uint32Array(3));
  const { id, reply } = openings[pick % openings.length];
  const own = random.map((number) => number.toString(36)).join("");
  const { writes, screen, view } = JSON.parse(JSON.stringify(reply).replaceAll(id, own));
  write(writes);
  rememberLook({ screen, view });
  return { screen, view };
}
