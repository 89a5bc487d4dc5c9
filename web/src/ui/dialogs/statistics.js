/** Each game's statistics, with a chart of the latest results. */
/** @import {Statistics} from "../../protocol" */
/** @import {Desk} from "./dialog.js" */
import { h, svg } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { note, openDialog, waiting } from "./dialog.js";

/** @param {Statistics} statistics */
function chart({ bars, room, summary }) {
  const shapes = bars.map(({ won, height, label }, i) => {
    const box = { x: i * 10 + 1, y: 61 - height * 60, width: 7.5, height: 3 + height * 60 };
    return svg("rect", { class: won ? "won" : "lost", ...box, rx: 1.5 }, svg("title", {}, label));
  });
  return h(
    "figure",
    { class: "chart" },
    svg("svg", { viewBox: `0 0 ${room * 10} 65`, role: "img", "aria-label": summary }, ...shapes),
    h("figcaption", { class: "note" }, say("Your latest games by length. Solid bars are wins.")),
  );
}

/** @param {Desk} desk */
export function statistics(desk) {
  const options = site.games.map(({ id, name }) =>
    h("option", { value: id, selected: id === desk.facts.id }, name),
  );
  const select = h("select", { "aria-label": say("Game"), onchange: () => fill() }, ...options);
  const body = h("div", {}, waiting());
  async function fill() {
    const { answer } = await desk.ask({ op: "getStatistics", game: select.value });
    if (!answer) return;
    const tiles = answer.figures.map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, value)),
    );
    const below = answer.bars.length ? chart(answer) : note(say("No finished games yet."));
    body.replaceChildren(h("dl", { class: "stats" }, ...tiles), below);
  }
  const counted = say(
    "A game counts when you win it, or leave it for a new deal after making a move. Go back to it and win, and that loss becomes a win. Undo and restart cost nothing.",
  );
  openDialog(say("Statistics"), select, body, note(counted));
  fill();
}
