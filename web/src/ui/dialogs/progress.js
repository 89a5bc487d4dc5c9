/** Whether the player is improving at a game, and what to practise. */
/** @import {Button, Lesson, Progress, Trend} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h, svg } from "../../base/dom.js";
import { closing, item, note } from "./dialog.js";

/** A bar's share of its room, the widest bar, and the height of a zero, in percent. */
const BAR = { fill: 0.7, widest: 7, least: 3 };

/** @param {Trend} trend */
function chart({ bars, recent, top, across, summary }) {
  const width = Math.min((100 / bars.length) * BAR.fill, BAR.widest);
  const shapes = bars.map((share, i) => {
    const height = Math.max(100 * share, BAR.least);
    return svg("rect", {
      class: i >= bars.length - recent && "recent-bar",
      x: `${(i * (100 - width)) / (bars.length - 1)}%`,
      y: `${100 - height}%`,
      width: `${width}%`,
      height: `${height}%`,
      rx: 1.5,
    });
  });
  return h(
    "div",
    { class: "trend", role: "img", "aria-label": summary },
    h("span", {}, top),
    svg("svg", {}, ...shapes),
    h("p", {}, ...across.map((text) => h("span", {}, text))),
  );
}

/** @param {AppContext} app @param {Button} button */
const sender =
  (app, { request }) =>
  () =>
    request && app.send(request);

/** @param {AppContext} app @param {Lesson} lesson */
const advice = (app, { title, name, share, text, practise }) =>
  h(
    "div",
    { class: "lesson" },
    h(
      "div",
      { class: "row" },
      h("h4", {}, h("small", {}, title), name),
      button({ label: practise.label, run: closing(sender(app, practise)) }),
    ),
    h("p", {}, text),
    share && note(share),
  );

/** @param {[string, string, string][]} figures @param {string} kind */
function listed(figures, kind) {
  const rows = figures.map(([name, value, detail]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value), h("dd", { class: "note" }, detail)),
  );
  return rows.length > 0 && h("dl", { class: kind }, ...rows);
}

/** @param {AppContext} app @param {Progress} progress */
export function progress(app, { headline, change, trend, about, figures, lesson, due }) {
  const standing = h(
    "div",
    { class: "standing" },
    headline && listed([headline], "headline"),
    change && h("p", { class: "change", "data-way": change.way }, change.text),
    trend && chart(trend),
    about && note(about),
    listed(figures, "lesser"),
  );
  return [
    standing,
    due ? item("puzzle", due.label, sender(app, due)) : "",
    lesson ? advice(app, lesson) : "",
  ];
}
