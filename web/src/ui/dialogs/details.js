/** What a panel has no room for: a mistake's lesson, or a win's moves beside par's. */
/** @import {Details} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { item, openDialog } from "./dialog.js";
import { rulesOfTable } from "./rules.js";

/** @param {string[][]} rows */
function tableOf(rows) {
  const cells = rows.map((row, y) =>
    row.map((text, x) => h((x && y) || !text ? "td" : "th", {}, text)),
  );
  return h("table", { class: "tallies" }, ...cells.map((row) => h("tr", {}, ...row)));
}

/** Without a table, it is a lesson, and leads to the others.
 * @param {Details} details @param {AppContext} app */
export const showDetails = ({ title, text, rows, links = [] }, app) =>
  openDialog(
    title,
    rows && tableOf(rows),
    text && h("p", { class: "details" }, text),
    !rows &&
      item("book-open", say("All the lessons"), () => rulesOfTable(app, { atLessons: true })),
    ...links.map(([label, request]) => item("chevron-right", label, () => app.send(request))),
  );
