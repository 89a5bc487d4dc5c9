/** Draws a line of moves over the table, as numbered arrows. */
/** @import {Arrow} from "../protocol" */
/** @import {End} from "./arrow-routes.js" */
/** @import {Rect} from "./boxes.js" */
/** @import {Table} from "./table.js" */
import { h, svg } from "../base/dom.js";
import { site } from "../base/site.js";
import { outline, placeLabels, routes } from "./arrow-routes.js";
import { frame } from "./piles.js";

/** The share of a large card's width that its index takes. */
const INDEX_WIDTH = 0.6;
/** How many colours the styles have, to tell which number belongs to which arrow. */
const HUES = 4;
/** The width of the later arrows, as a share of the first one's. */
const LATER = 0.75;

/** Measure what shows of a card, or of a pile with index -1.
 * @param {Table} table @param {string} id @param {number} index @returns {End & {face: string}} */
function endAt(table, id, index) {
  const { slots, rank, compact } = table.geometry;
  const [slot, cards, facts] = [slots[id], table.cardsOf(id), table.piles.get(id)?.facts];
  if (slot.queue && index < 0) {
    const { x, y, w, h } = slot.queue.button;
    const area = { x: slot.x + x, y: slot.y + y, w, h };
    return { area, index: { ...area, x: area.x + w * 0.2, w: w * 0.6 }, face: "" };
  }
  const at = facts?.fanned || slot.queue ? Math.max(0, index) : cards.length - 1;
  const card = cards[at];
  const { x, y } = card ?? slot;
  const { w, h } = slot.queue?.card ?? slot;
  const cover = facts?.overlap?.coveredBy.find((each) => table.cardsOf(each).length);
  const next = cover ? slots[cover] : facts?.fanned && cards[at + 1];
  const shown = next ? Math.max(1, next.y - y) : h;
  const small = slot.queue || slot.indexOnly;
  const tall = card?.face ? Math.min(shown, small ? h : rank * (slot.zoom ?? 1) * 1.14) : 0;
  const wide = compact || small ? w : w * INDEX_WIDTH;
  const face = card && at === index && !card.element.matches(".folded") ? card.face : "";
  const body = shown - tall > w * 0.4 ? tall : 0;
  const area = { x, y: y + body, w, h: shown - body };
  const word = facts?.button && { x, y: y + h * 0.25, w, h: h * 0.5 };
  return { area, index: word || { x, y, w: wide, h: tall }, face };
}

/** Join the numbers of deals that follow one another. @param {Arrow[]} arrows */
function numbered(arrows) {
  /** @param {number} i */
  const repeats = (i) => i > 0 && arrows[i] && !arrows[i].card && !arrows[i - 1].card;
  return arrows.flatMap((arrow, i) => {
    let last = i;
    while (repeats(last + 1)) last++;
    const text = last > i ? `${arrow.number}–${arrows[last].number}` : String(arrow.number || "");
    return repeats(i) ? [] : { ...arrow, text };
  });
}

/** @param {string} face */
const smallCard = ([rank, suit]) =>
  h(
    "span",
    { "data-suit": suit, "data-text": site.indices[rank] },
    svg("svg", {}, svg("use", { href: `#suit-${suit}` })),
  );

/** List the cards that later moves lift from where they lie now.
 * @param {Table} table @param {Arrow[]} arrows */
export const plannedCards = (table, arrows) =>
  arrows
    .slice(1)
    .flatMap(({ card, source: [pile, index] }) =>
      card && table.cardsOf(pile)[index]?.face === card ? { pile, index } : [],
    );

/** @param {Table} table @param {Arrow[]} arrows @returns {Element[]} */
export function drawnArrows(table, arrows) {
  const { w, width, height } = table.geometry;
  const size = Math.round(Math.min(28, Math.max(18, w * 0.3)));
  const steps = numbered(arrows).map(({ text, card, source, target }) => {
    const [from, to] = [endAt(table, ...source), endAt(table, ...target)];
    // A card that does not show at the arrow's tail is named beside the number.
    const named = card === from.face ? "" : card;
    const wide = 1 + (text.length - 1) * 0.38 + (named ? 1.35 + Number(named[0] === "T") * 0.3 : 0);
    return { text, named, from, to: card ? to : null, label: { w: size * wide, h: size } };
  });
  /** @type {Rect[]} */
  const indices = [...table.piles.values()].flatMap(({ id, cards, facts }) =>
    cards.flatMap((_, i) =>
      facts.fanned || facts.queue || i === cards.length - 1 ? endAt(table, id, i).index : [],
    ),
  );
  const room = { size, width, height, indices };
  const curves = routes(steps, room);
  const boxes = placeLabels(steps, curves, room);
  const hues = steps.map((_, i) => curves.slice(0, i).filter(Boolean).length % HUES);
  const paths = curves.map((curve, i) =>
    curve ? svg("path", { d: outline(curve, i ? size * LATER : size), "data-hue": hues[i] }) : "",
  );
  const labels = steps.map(({ text, named }, i) => {
    const number = h("b", { "data-text": text });
    const label = h("div", { "data-hue": hues[i] }, number, named && smallCard(named));
    frame(label, boxes[i]);
    label.style.fontSize = `${size * 0.68}px`;
    return text ? [label] : [];
  });
  // The first move is drawn last, so that it lies on top.
  return [svg("svg", { width, height }, ...paths.reverse()), ...labels.flat()];
}
