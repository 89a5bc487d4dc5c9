/** One tile of the chooser: a game, or several that differ only by an option. */
/** @import {SiteGame} from "../../protocol" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { blankSketch } from "../sketch.js";

/** A line breaks between the words, and not within one. @param {string[]} words */
const traitLine = (words) =>
  h("small", { class: "traits" }, ...words.flatMap((word) => [h("span", {}, word), " "]));

/** The sign for games in progress. It takes no room, since it may be shown late.
 * @param {SiteGame[]} games @param {string} kind */
const sign = (games, kind) =>
  h(
    "span",
    { class: kind, "data-games": games.map(({ id }) => id).join(" "), hidden: true },
    h("span", { class: kind === "dot" && "unseen" }, say("In progress")),
  );

/** @param {Element} list @param {string[]} begun */
export function showBegun(list, begun) {
  for (const each of list.querySelectorAll("[data-games]")) {
    const games = each.getAttribute("data-games")?.split(" ") ?? [];
    each.toggleAttribute("hidden", !games.some((id) => begun.includes(id)));
  }
}

/**
 * The tile has the traits that its games share, and each option has the rest.
 * @param {SiteGame[]} games @param {SiteGame} onTable
 * @param {(among: SiteGame[]) => unknown} open starts the likeliest of those
 */
export function gameTile(games, onTable, open) {
  const [{ family, tagline, traits }] = games;
  const shared = traits.filter((word) => games.every((game) => game.traits.includes(word)));
  const options = games.map((game) =>
    h(
      "button",
      {
        type: "button",
        class: "chip",
        "aria-current": game === onTable && "true",
        onclick: () => open([game]),
      },
      game.option,
      h(
        "small",
        {},
        ...game.traits.filter((word) => !shared.includes(word)).map((word) => h("span", {}, word)),
        sign([game], "dot"),
      ),
    ),
  );
  return h(
    "li",
    { class: games.includes(onTable) ? "tile current" : "tile" },
    h(
      "button",
      { type: "button", class: "pick", onclick: () => open(games) },
      blankSketch(),
      h(
        "span",
        {},
        h("strong", {}, family),
        h("small", { class: "tagline" }, tagline),
        traitLine(shared),
      ),
      sign(games, "badge"),
    ),
    games.length > 1 &&
      h("div", { class: "options", role: "group", "aria-label": family }, ...options),
  );
}
