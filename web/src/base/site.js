/** What the build wrote into the page, and how the page was opened. */
/** @import {Site} from "../protocol" */
import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent);
export const embedded = new URLSearchParams(location.search).get("embed") === "1";
export const onDisk = location.protocol === "file:";
/** Only a whole site on a server, outside a frame, keeps anything in the browser's caches. */
export const usesCaches = !embedded && !onDisk && !site.single;

/** @param {unknown} id */
export const isGame = (id) => site.games.some((game) => game.id === id);

/** The facts of a game, or of the first game if there is none with that id. @param {unknown} id */
export const factsOf = (id) => site.games.find((game) => game.id === id) ?? site.games[0];

/** This page's address with other parameters. @param {Record<string, string>} parameters */
export function addressWith(parameters) {
  const url = new URL(location.href);
  url.search = new URLSearchParams(parameters).toString();
  url.hash = "";
  return url.href;
}
