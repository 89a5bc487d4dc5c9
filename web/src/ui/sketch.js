/** Draws a thumbnail of a game's table, in the layout that the game really has. */
/** @import {SiteGame} from "../protocol" */
import { svg } from "../base/dom.js";
import { pictured } from "../table/picture.js";

const [WIDTH, HEIGHT] = [640, 350];

export const blankSketch = () =>
  svg("svg", {
    class: "sketch",
    viewBox: `-14 -14 ${WIDTH + 28} ${HEIGHT + 14}`,
    "aria-hidden": "true",
  });

/** @param {Element} art @param {SiteGame} facts */
export function drawSketch(art, facts) {
  const { cards, rim } = pictured(facts, WIDTH, HEIGHT);
  const gold = { fill: "#0004", stroke: "#dcb75f", "stroke-width": 4, rx: rim?.radius ?? 8 };
  if (rim) art.append(svg("rect", { x: rim.x, y: rim.y, width: rim.w, height: rim.h, ...gold }));
  for (const { face, x, y, w, h, shown, tilt } of cards) {
    const kind = face === null ? "space" : face ? "face" : "back";
    art.append(svg("rect", { class: kind, x, y, width: w, height: h, rx: w / 10 }));
    if (tilt !== undefined) continue;
    const size = Math.min(w * (shown < h ? 0.26 : 0.5), shown * 0.7);
    const box = { x: x + (w - size) / 2, y: y + (shown - size) / 2, width: size, height: size };
    if (face) art.append(svg("use", { href: `#suit-${face[1]}`, "data-suit": face[1], ...box }));
  }
  return art;
}
