/** The page's address and its entry in the history, which follow the game on the table. */
/** @import {Open, Screen} from "../protocol" */
import { embedded, site } from "../base/site.js";

/** Whether the player came by a reload, Back or Forward, and not by following a link. */
export function cameBack() {
  const [entry] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return entry?.type === "reload" || entry?.type === "back_forward";
}

/** @param {boolean} returning @returns {Open} */
export function readAddress(returning) {
  const query = new URLSearchParams(location.search);
  const fragment = new URLSearchParams(location.hash.slice(1));
  const bookmark = returning && history.state?.bookmark;
  return {
    op: "open",
    catalogue: site.catalogue,
    game: query.get("game"),
    deal: query.get("deal"),
    puzzle: query.get("puzzle"),
    guide: query.get("guide"),
    embedded,
    board: fragment.get("board"),
    replay: fragment.get("replay"),
    moves: fragment.get("moves"),
    bookmark: typeof bookmark === "string" ? bookmark : null,
  };
}

/** The local date. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Once the player is on another deal, the address must not name the linked one. @param {Screen} screen */
export function writeAddress({ game, deal, day, address, bookmark }) {
  const { puzzle } = address.query;
  if (!bookmark && !puzzle) return;
  const url = new URL(location.href);
  const query = url.searchParams;
  const names = [String(deal), ...(day ? [day] : []), ...(day === today() ? ["daily"] : [])];
  if (puzzle || !names.includes(query.get("deal") ?? "") || (query.get("game") ?? game) !== game)
    query.delete("deal");
  query.delete("guide");
  if (puzzle || query.has("game") || location.search.includes("deal=")) query.set("game", game);
  if (puzzle) query.set("puzzle", String(puzzle));
  else if (query.has("puzzle")) query.delete("puzzle");
  if (/^#(replay|board|moves)=/.test(url.hash)) url.hash = "";
  try {
    const same = url.href === location.href && history.state?.bookmark === bookmark;
    if (!same) history.replaceState({ game, bookmark }, "", url);
  } catch {
    // A sandboxed frame may not change its address.
  }
}
