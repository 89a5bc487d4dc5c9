/** Looking through an open stock, or the waste. */
/** @import {WasteFacts} from "../../protocol" */
import { h } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { cardElement } from "../../table/cards.js";
import { openDialog } from "./dialog.js";

/** @param {string[][]} deals */
export function lookThroughStock(deals) {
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
  const intro = deals.length
    ? say("Each deal goes onto the reserves from left to right.")
    : say("The stock is empty.");
  openDialog(
    say("The stock"),
    h("p", {}, intro),
    items.length > 0 && h("ol", { class: "deals" }, ...items),
  );
}

/** @param {WasteFacts} waste @param {string[]} cards */
export function lookThroughWaste({ title, about }, cards) {
  const items = cards.map((face) => h("li", { class: "hand" }, cardElement(face, true)));
  openDialog(
    title,
    h("p", {}, cards.length ? about : say("It is empty.")),
    items.length > 0 && h("ol", { class: "deals singly" }, ...items),
  );
}
