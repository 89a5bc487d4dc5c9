/** Creates the elements of piles, buttons and backdrops, and positions their cards at rest. */
/** @import {GameFacts, Marks, PileFacts} from "../protocol" */
/** @import {Rect} from "./boxes.js" */
/** @import {Geometry} from "./geometry.js" */
import { h, icon } from "../base/dom.js";
import { isShown } from "./cards.js";
import { setZ, translate } from "./motion.js";
import { queued } from "./queue.js";
import { fanned, opened, squared, stacked } from "./spread.js";

/** The height of a whole index, in ranks. It is set in cards.css. */
const INDEX_HEIGHT = 1.14;
/** The classes of the cards that the player or the coach is about to move. */
export const CHOSEN = ["selected", "hinted"];

/** A card, on the table's axes. `look` stands for all that was last written to its element.
 * @typedef {{element: HTMLElement, face: string, x: number, y: number, z: number, zoom?: number, look?: string}} Card */
/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {PileFacts} facts
 * @property {HTMLElement} element
 * @property {HTMLElement} fold
 * @property {HTMLElement | null} dealButton a queue's button
 * @property {Card[]} cards
 * @property {number} height from its top to the foot of its last card
 * @property {number} revealed the index of the card that its fold was told to leave in view, or -1
 */

/** @param {HTMLElement} element @param {Rect} box */
export function frame(element, { x, y, w, h }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${w}px`,
    height: `${h}px`,
  });
}

/** @param {string} text */
function word(text) {
  const element = h("span", { class: "word" }, text);
  element.style.setProperty("--letters", String(text.replaceAll("\u00ad", "").length));
  return element;
}

/** Create a game's piles, empty. A button such as Redeal counts as one. @param {GameFacts} game @returns {Pile[]} */
export const pilesOf = (game) =>
  game.piles.map((facts, i) => {
    const { id, button, queue, outline, deals, recycles, waste } = facts;
    const fold = h("span", { class: "fold", "aria-hidden": "true", hidden: true });
    const props = { role: "button", tabindex: i ? -1 : 0, "aria-label": facts.name };
    const element = h(
      "div",
      { class: "pile", ...props, "data-pile": id, "data-outline": outline },
      fold,
    );
    element.classList.toggle("button", Boolean(button));
    element.classList.toggle("score-only", facts.scoreOnly);
    element.classList.toggle("home", facts.zone === "goal");
    element.classList.toggle("stock", deals);
    element.classList.toggle("waste", Boolean(waste));
    element.classList.toggle("spread", (waste?.shows ?? 0) > 1);
    element.classList.toggle("overlapping", Boolean(facts.overlap));
    element.classList.toggle("recycles", recycles);
    if (recycles) element.append(icon("refresh-cw"));
    if (button) element.append(word(button));
    const dealButton =
      queue && h("span", { class: "deal-button", "aria-hidden": "true" }, word(queue.word));
    element.classList.toggle("queue", Boolean(dealButton));
    if (queue && dealButton)
      element.append(
        // The caption heads the cards. Only Deal is the text of the button that this pile is.
        h("span", { class: "caption", "aria-hidden": "true", "data-text": queue.caption }),
        dealButton,
      );
    return { id, facts, element, fold, dealButton, cards: [], height: 0, revealed: -1 };
  });

/** Show what a pile has on it besides its cards. @param {Pile} pile @param {Marks} marks */
export function showMarks({ element, facts }, { outline, word: own, tally, exhausted }) {
  element.dataset.outline = outline ?? facts.outline;
  element.classList.toggle("exhausted", Boolean(exhausted));
  if (facts.button) element.querySelector(".word")?.replaceWith(word(own ?? facts.button));
  element.querySelector(".tally")?.remove();
  if (!tally) return;
  const parts = [facts.recycles && icon("refresh-cw"), h("span", { "data-text": tally })];
  // Before the cards, whose order in the pile is checked by their neighbours.
  element.firstChild?.after(h("span", { class: "tally", "aria-hidden": "true" }, ...parts));
}

/** Find the waste, if the game has one. @param {GameFacts} game */
export const wasteOf = (game) => game.piles.find(({ waste }) => waste);

/** @param {HTMLElement} element @param {GameFacts} game */
export function labelBrowse(element, game) {
  element.replaceChildren(icon("eye"), game.browse ? word(game.browse.word) : "");
  element.classList.toggle("bare", !game.browse);
  element.setAttribute("aria-label", game.browse?.label ?? wasteOf(game)?.waste?.look ?? "");
}

/** Create the shaded backdrops under some piles. @param {Geometry} geometry */
export const backdropsOf = ({ backdrops }) =>
  backdrops.map((backdrop) => {
    const element = h("div", { class: "backdrop", "data-group": backdrop.kind }, backdrop.caption);
    element.style.lineHeight = `${backdrop.line}px`;
    element.classList.toggle("round", Boolean(backdrop.round));
    frame(element, backdrop);
    return element;
  });

/** Give the pile the shape of its slot. @param {Pile} pile @param {Geometry} geometry */
export function shape({ id, element, dealButton }, { slots, rank, step }) {
  const { queue, indexOnly, zoom = 0, packets } = slots[id];
  const { w, h } = queue?.card ?? slots[id];
  for (const [name, pixels] of Object.entries({ w, h, rank: rank * zoom, step: step * zoom }))
    element.style.setProperty(`--${name}`, zoom ? `${pixels}px` : null);
  element.classList.toggle("dense", Boolean(packets && packets.aside < w * 0.2));
  element.classList.toggle("index-only", Boolean(indexOnly));
  element.style.setProperty("--small-w", indexOnly || queue ? `${w}px` : null);
  element.style.setProperty("--small-h", indexOnly || queue ? `${h}px` : null);
  element.style.setProperty("--caption", queue ? `${queue.caption}px` : null);
  if (!dealButton || !queue) return;
  frame(dealButton, queue.button);
  // The size at which its word fits on one line. A letter is about half an em.
  const letters = dealButton.textContent.replaceAll("\u00ad", "").length;
  dealButton.style.setProperty("--fitting", `${(queue.button.w * 1.65) / letters}px`);
}

/** Whether it has left the table: a stock that has run out for good, or an emptied place of a shape.
 * @param {Pick<Pile, "facts" | "cards">} pile */
export const isSpent = ({ facts, cards }) =>
  !cards.length && Boolean(facts.overlap || (facts.deals && !facts.recycles));

/** Find the first card that is selected or hinted at, which a fold must not hide. @param {Pile} pile */
export const firstChosen = ({ cards }) =>
  cards.findIndex(({ element }) => CHOSEN.some((name) => element.classList.contains(name)));

/** Put the pile's cards where they lie. @param {Pile} pile @param {Geometry} geometry @param {boolean} isOpen unfolded */
export function arrange(pile, geometry, isOpen) {
  const slot = geometry.slots[pile.id];
  const faces = pile.cards.map((card) => card.face);
  const spread = pile.facts.fanned;
  pile.revealed = firstChosen(pile);
  const { spots, folded, foldAt } = spread
    ? (isOpen ? opened : fanned)(faces, slot, geometry, pile.revealed)
    : slot.queue
      ? queued(faces, slot.queue)
      : (pile.facts.zone === "goal" ? stacked : squared)(faces, slot);
  for (const [i, card] of pile.cards.entries()) {
    const { element } = card;
    const spot = spots[i];
    const z = i + (isOpen ? 201 : 1) + (pile.facts.overlap?.row ?? 0);
    Object.assign(card, { x: slot.x + spot.x, y: slot.y + spot.y, z, zoom: slot.zoom });
    const inOrder = !i || element.previousElementSibling === pile.cards[i - 1].element;
    if (element.parentNode !== pile.element || !inOrder) pile.element.append(element);
    const transform = translate(spot) + (spot.tilt ? ` rotate(${spot.tilt}deg)` : "");
    // Only an index that is cut short is told, since each change restyles all that inherits it.
    const cut =
      spread && spot.shown < geometry.rank * INDEX_HEIGHT ? `${Math.round(spot.shown)}px` : null;
    const buried = i > 0 && i < faces.length - (slot.waste?.shows ?? 1);
    const classes = {
      under: !spread && !slot.queue && buried,
      aside: spot.x < 0 && !isOpen,
      later: Boolean(slot.queue && faces.length - i > slot.queue.size),
      folded: Boolean(card.face) && spot.shown < 13,
      squeezed: spread && !card.face && spot.shown < Math.max(9, geometry.w * 0.11),
      held: false,
    };
    // Most cards of a pile that changes stay as they were, and writing to them takes time.
    const look = [
      pile.id,
      card.face,
      card.z,
      transform,
      cut,
      geometry.compact,
      Object.values(classes),
    ].join();
    if (look === card.look) continue;
    card.look = look;
    element.style.transform = transform;
    setZ(element, card.z);
    /** @type {HTMLElement | null} */ (element.firstChild)?.style.setProperty("--shown", cut);
    for (const [name, has] of Object.entries(classes)) element.classList.toggle(name, has);
    if (card.face && !isShown(card.face))
      Object.assign(element.dataset, { card: card.face, in: pile.id });
    else for (const name of ["data-card", "data-in"]) element.removeAttribute(name);
  }
  pile.height = slot.h + (spread && !isOpen ? (spots.at(-1)?.y ?? 0) : 0);
  frame(pile.element, { ...slot, h: pile.height });
  pile.element.classList.toggle("open", isOpen);
  pile.element.classList.toggle("vacant", !faces.length);
  pile.element.toggleAttribute("hidden", isSpent(pile));
  pile.fold.toggleAttribute("hidden", !folded);
  if (!folded) return;
  pile.fold.dataset.text = `+${folded}`;
  pile.fold.style.top = `${foldAt}px`;
}
