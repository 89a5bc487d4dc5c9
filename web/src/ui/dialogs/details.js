/** What a panel has no room for: a mistake's lesson, or a win's moves beside par's. */
/** @import {Details, Request} from "../../protocol" */
import { h } from "../../base/dom.js";
import { item, openDialog } from "./dialog.js";

/** @param {string[][]} rows */
function tableOf(rows) {
  const cells = rows.map((row, y) =>
    row.map((text, x) => h((x && y) || !text ? "td" : "th", {}, text)),
  );
  return h("table", { class: "tallies" }, ...cells.map((row) => h("tr", {}, ...row)));
}

/** @param {Details} details @param {(request: Request) => unknown} send */
export const showDetails = ({ title, text, rows, links = [] }, send) =>
  openDialog(
    title,
    text && h("p", {}, text),
    rows && tableOf(rows),
    ...links.map(([label, request]) => item("chevron-right", label, () => send(request))),
  );
