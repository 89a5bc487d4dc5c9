/** The statistics: one game's progress, figures and grades, and then all the games side by side. */
/** @import {Chart, Grid, Row} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h, svg } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { figureTiles, note } from "./dialog.js";
import { progress } from "./progress.js";

/** The chart's plot, within a picture of 300 by 140. */
const PLOT = { left: 48, right: 294, top: 8, bottom: 120 };
/** @param {number} across */
const x = (across) => PLOT.left + across * (PLOT.right - PLOT.left);
/** @param {number} up */
const y = (up) => PLOT.bottom - up * (PLOT.bottom - PLOT.top);

/** @param {Chart} chart */
function figure({ series, across, up, about, summary }) {
  const shapes = [
    ...up.flatMap(([at, label]) => [
      svg("line", { x1: x(0), x2: x(1), y1: y(at), y2: y(at) }),
      svg("text", { x: x(0) - 5, y: y(at) + 4, "text-anchor": "end" }, label),
    ]),
    ...across.map(([at, label]) =>
      svg("text", { x: x(at), y: 136, "text-anchor": at ? "end" : "start" }, label),
    ),
    ...series.map(({ points }, i) =>
      svg("polyline", {
        class: `series-${i}`,
        points: points.map(([right, high]) => `${x(right)},${y(high)}`).join(" "),
      }),
    ),
  ];
  const legend = series.map(({ name }, i) => h("span", { class: `series-${i}` }, name));
  return h(
    "figure",
    { class: "chart" },
    svg("svg", { viewBox: "0 0 300 140", role: "img", "aria-label": summary }, ...shapes),
    h("p", { class: "legend" }, ...legend),
    h("figcaption", { class: "note" }, `${summary} ${about}`),
  );
}

/** @param {Grid} grid @param {(game: string) => unknown} choose */
function table({ head, rows }, choose) {
  /** @param {Row} row */
  function line({ cells: [name, ...figures], game, houseRules }) {
    const words = [name, houseRules && h("small", {}, houseRules)];
    const link = game && h("button", { type: "button", onclick: () => choose(game) }, ...words);
    const cells = figures.map((text) => h("td", {}, text));
    return h("tr", {}, h("th", { scope: "row" }, link || name), ...cells);
  }
  return h(
    "table",
    { class: "record" },
    h("thead", {}, h("tr", {}, ...head.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows.map(line)),
  );
}

/** One game's statistics, with a choice of the games that have any. Nothing if none has.
 * @param {AppContext} app */
export async function statistics(app) {
  const { answer: overview } = await app.send({ op: "getOverview" }, { quiet: true });
  if (!overview?.game) return null;
  const several = overview.rows.length > 1;
  const options = overview.rows.map(
    ({ game, cells, houseRules }) =>
      game &&
      h(
        "option",
        { value: game, selected: game === overview.game },
        [cells[0], houseRules].filter(Boolean).join(" · "),
      ),
  );
  const select = h("select", { "aria-label": say("Game"), onchange: () => fill() }, ...options);
  const [own, kinds] = [h("div", { class: "own" }), h("div", { class: "kinds" })];

  async function fill() {
    const { answer } = await app.send({ op: "getStatistics", game: select.value }, { quiet: true });
    if (!answer) return;
    const { figures, grades, chart } = answer;
    own.replaceChildren(
      ...progress(app, answer.progress),
      figures.length ? figureTiles(figures) : "",
    );
    details.hidden = !figures.length && !several;
    kinds.replaceChildren(chart ? figure(chart) : "", figures.length ? table(grades, choose) : "");
  }

  /** @param {string} game */
  function choose(game) {
    select.value = game;
    select.focus();
    fill();
  }

  const details = h(
    "details",
    {},
    h("summary", {}, say("Win rates")),
    kinds,
    several && table(overview, choose),
    note(overview.about),
  );
  await fill();
  const head = h("div", { class: "row of-game" }, h("h3", {}, say("Progress")), select);
  return h("section", {}, head, own, details);
}
