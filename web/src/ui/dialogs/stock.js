/** Looking through a stock that is open or shown, or the waste. */
/** @import {GameFacts, View, WasteFacts} from "../../protocol" */
import { h } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { cardElement } from "../../table/cards.js";
import { wasteOf } from "../../table/piles.js";
import { openDialog, section } from "./dialog.js";

/** @param {string[]} cards */
const singly = (cards) =>
  cards.length > 0 &&
  h(
    "ol",
    { class: "deals singly" },
    ...cards.map((face) => h("li", { class: "hand" }, cardElement(face, true))),
  );

/** @param {string[][]} deals */
function inDeals(deals) {
  const items = deals.map((cards, i) =>
    h(
      "li",
      {},
      h(
        "span",
        { class: "note" },
        i ? sayIn("from the stock", "Deal {number}", { number: i + 1 }) : say("Next deal"),
      ),
      h("div", { class: "hand" }, ...cards.map((face) => cardElement(face, true))),
    ),
  );
  return h("ol", { class: deals[0].length > 3 ? "deals long" : "deals" }, ...items);
}

/** @param {WasteFacts} waste @param {string[]} cards */
const wasteParts = ({ about }, cards) => [
  h("p", {}, cards.length ? about : say("It is empty.")),
  singly(cards),
];

/** @param {GameFacts} game @param {string[][]} deals */
function stockParts(game, deals) {
  if (!deals.length) return [h("p", {}, say("The stock is empty."))];
  if (deals[0].length === 1)
    return [h("p", {}, say("The next card comes first.")), singly(deals.flat())];
  const intro = wasteOf(game)
    ? say("The last card of each deal lands on top.")
    : game.tray
      ? say("Each deal goes onto the reserves from left to right.")
      : say("Each deal goes onto the piles from left to right.");
  return [h("p", {}, intro), inDeals(deals)];
}

/** @param {GameFacts} game @param {View} view */
export function lookThroughStock(game, { deals, piles }) {
  const pile = wasteOf(game);
  openDialog(
    say("The stock"),
    ...stockParts(game, deals ?? []),
    pile?.waste && section(pile.waste.title, ...wasteParts(pile.waste, piles[pile.id])),
  );
}

/** @param {WasteFacts} waste @param {string[]} cards */
export const lookThroughWaste = (waste, cards) =>
  openDialog(waste.title, ...wasteParts(waste, cards));
