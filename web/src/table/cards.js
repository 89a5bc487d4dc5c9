/** Creates and paints card elements, and names cards for screen readers. */
import { byId, h, svg } from "../base/dom.js";
import { say } from "../base/say.js";
import { site } from "../base/site.js";

/** The pips of each rank, as [heights in the side columns, heights in the middle], from 0 to 1.
 * @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [0.08, 0.92]],
  3: [[], [0, 0.5, 1]],
  4: [[0.08, 0.92], []],
  5: [[0, 1], [0.5]],
  6: [[0, 0.5, 1], []],
  7: [[0, 0.5, 1], [0.25]],
  8: [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  9: [[0, 1 / 3, 2 / 3, 1], [0.5]],
  T: [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
};

/** The face of a card that has turned up, and that nobody has named yet. */
export const UNNAMED = "??";

/** Whether it lies face down with its index showing, as in a puzzle. @param {string} face */
export const isShown = (face) => face.endsWith("*");

/** @param {string} face @returns {string} */
export function cardName(face) {
  if (isShown(face)) return say("{card}, face down", { card: cardName(face.slice(0, 2)) });
  return site.cardNames[face] ?? (face ? say("an unknown card") : say("face-down card"));
}

/** Give a suit's outline as path data, centred on a point. A negative size turns it upside down.
 * @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  const outline = byId(`suit-${suit}`).firstElementChild?.getAttribute("d") ?? "";
  let count = 0;
  return outline.replace(/[\d.]+/g, (number) =>
    ((count++ % 2 ? y : x) + ((Number(number) - 50) * size) / 100).toFixed(2),
  );
}

/** Draw one SVG path. The browser rebuilds and restyles every `<use>` of a card that changes pile.
 * @param {string} d @param {Record<string, string>} props */
const drawing = (d, props) => svg("svg", { ...props, "aria-hidden": "true" }, svg("path", { d }));

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const [sides, middle] = PIPS[rank];
  const size = sides.length > 3 ? 20 : 23;
  /** @param {number} x @param {number[]} heights */
  const column = (x, heights) =>
    heights.map((height) => pip(suit, x, 16 + height * 68, height > 0.5 ? -size : size)).join("");
  return column(20, sides) + column(44, middle) + column(68, sides);
}

/** @param {string} face @param {boolean} compact */
function picture([rank, suit], compact) {
  if ("JQK".includes(rank)) return h("span", { class: `court court-${rank}${suit}` });
  const d = compact || rank === "A" ? pip(suit, 44, 50, compact ? 80 : 58) : pips(rank, suit);
  return drawing(d, { class: "pips", viewBox: "0 0 88 100" });
}

/** Each face as it was first drawn, since a copy is far quicker than a drawing.
 * @type {Map<string, Element[]>} */
const drawn = new Map();

/** @param {string} face @param {boolean} compact */
function draw(face, compact) {
  if (face === UNNAMED) {
    const mark = () => h("span", { "data-text": "?" });
    return [h("span", { class: "index" }, mark()), h("span", { class: "blank" }, mark())];
  }
  const suit = drawing(pip(face[1], 50, 50, 100), { viewBox: "0 0 100 100" });
  const index = h(
    "span",
    { class: face[0] === "T" ? "index wide" : "index" },
    h("span", { "data-text": site.indices[face[0]] }),
    suit,
  );
  return isShown(face) ? [index] : [index, picture(face, compact)];
}

/**
 * Give the element a face ("" for a back). Small cards get one large suit in place of pips.
 * @param {HTMLElement} element @param {string} face @param {boolean} compact
 */
export function paint(element, face, compact) {
  element.classList.toggle("back", !face);
  element.classList.toggle("shown", isShown(face));
  element.setAttribute("aria-label", cardName(face));
  element.dataset.suit = face.slice(1, 2);
  if (!face) return element.replaceChildren();
  const parts = drawn.get(face + compact) ?? draw(face, compact);
  drawn.set(face + compact, parts);
  element.replaceChildren(...parts.map((part) => part.cloneNode(true)));
}

/** @param {string} face @param {boolean} compact */
export function cardElement(face, compact) {
  const element = h("div", { class: "card", role: "img" });
  paint(element, face, compact);
  return element;
}
