/** The statistics: one game's figures, progress and grades, and then all the games side by side. */
/** @import {Chart, Grid, Row} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h, svg } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { figureTiles, note, openDialog, section, waiting } from "./dialog.js";

/** The chart's plot, within a picture of 300 by 140. */
const PLOT = { left: 40, right: 294, top: 8, bottom: 120 };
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
  function line({ cells: [name, ...figures], game }) {
    const link = game && h("button", { type: "button", onclick: () => choose(game) }, name);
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

/** @param {AppContext} app */
export async function statistics(app) {
  const options = site.games.map(({ id, name }) =>
    h("option", { value: id, selected: id === app.facts.id }, name),
  );
  const select = h("select", { "aria-label": say("Game"), onchange: () => fill() }, ...options);
  const [own, all] = [h("div", { class: "own" }, waiting()), waiting()];

  async function fill() {
    const { answer } = await app.send({ op: "getStatistics", game: select.value }, { quiet: true });
    if (!answer) return;
    const { figures, grades, chart } = answer;
    const progress = chart ? figure(chart) : note(answer.note);
    own.replaceChildren(figureTiles(figures), progress, table(grades, choose));
  }

  /** @param {string} game */
  function choose(game) {
    select.value = game;
    select.focus();
    fill();
  }

  const counted = say(
    "A game counts when you win it, or leave it for a new deal after making a move. Go straight back, and it is no loss. Win it later, and the loss becomes a win. Undo and restart cost nothing.",
  );
  openDialog(say("Statistics"), select, own, section(say("Overview"), all), note(counted));
  await fill();
  const { answer } = await app.send({ op: "getOverview" }, { quiet: true });
  if (answer) all.replaceWith(table(answer, choose));
}
