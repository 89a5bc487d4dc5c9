/** The piles of a position that is being set up: a list, with one card of it chosen. */
/** @import {DraftCard, DraftPile, DraftRow, DraftView} from "../../protocol" */
import { h, icon, svg } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";

/** @typedef {[pile: string, height?: number]} Place with no height, the pile's top */

/** @param {Record<string, unknown>} marks */
const classes = (marks) =>
  Object.keys(marks)
    .filter((mark) => marks[mark])
    .join(" ");

/** @param {DraftView} view @param {number} by @returns {Place} */
function neighbour({ piles, pile }, by) {
  const at = piles.findIndex(({ id }) => id === pile);
  return [piles[(at + by + piles.length) % piles.length].id];
}

/** The row of the chosen pile, or -1 if it is no place of a shape. @param {DraftView} view */
const rowOf = ({ rows, pile }) =>
  rows.findIndex(({ places }) => places.some(({ id }) => id === pile));

/** Along a pile's cards, or along a shape's places. @param {DraftView} view @param {number} by
 * @returns {Place} */
const sideways = (view, by) =>
  rowOf(view) < 0 ? [view.pile, view.height + by] : neighbour(view, by);

/** To the next pile, or to the nearest place of a shape's next row.
 * @param {DraftView} view @param {number} by @returns {Place} */
function upOrDown(view, by) {
  const row = rowOf(view);
  if (row < 0) return neighbour(view, by);
  const { places } = view.rows[row];
  const from = places.find(({ id }) => id === view.pile)?.column ?? 0;
  const [nearest] = [...(view.rows[row + by]?.places ?? [])].sort(
    (a, b) => Math.abs(a.column - from) - Math.abs(b.column - from),
  );
  const edge = places[by < 0 ? 0 : places.length - 1];
  return nearest ? [nearest.id] : neighbour({ ...view, pile: edge.id }, by);
}

/** @type {Record<string, (view: DraftView) => Place>} */
const ARROWS = {
  ArrowLeft: (view) => sideways(view, -1),
  ArrowRight: (view) => sideways(view, 1),
  ArrowUp: (view) => upOrDown(view, -1),
  ArrowDown: (view) => upOrDown(view, 1),
};

/** A card's rank and suit, small. @param {string} face "" for a card that nobody knows */
export const slip = (face) =>
  h(
    "span",
    { class: "slip", "data-suit": face[1], "aria-hidden": "true" },
    h("span", { "data-text": face ? site.indices[face[0]] : "?" }),
    face && svg("svg", {}, svg("use", { href: `#suit-${face[1]}` })),
  );

export class DraftPiles {
  element = h("div", { class: "draft", role: "group", "aria-label": say("Piles") });
  #choose;

  /** @param {(place: (view: DraftView) => Place) => unknown} choose asks once earlier edits are in */
  constructor(choose) {
    this.#choose = choose;
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {DraftView} view */
  draw(view) {
    const hadFocus = this.element.contains(document.activeElement);
    const inRows = view.rows.flatMap(({ places }) => places.map(({ id }) => id));
    this.element.replaceChildren(
      ...(inRows.length ? [this.#shape(view)] : []),
      ...view.piles.filter(({ id }) => !inRows.includes(id)).map((pile) => this.#pile(pile, view)),
    );
    if (hadFocus) this.focus();
  }

  /** @param {DraftPile} pile @param {DraftView} view */
  #pile(pile, view) {
    const { id, title, note, cards, fanned, leading } = pile;
    const height = id === view.pile ? view.height : null;
    const adding = height === cards.length - 1;
    return h(
      "div",
      {
        class: classes({
          long: cards.length > (fanned ? 0 : 1) || (note && height !== null),
          longer: cards.length > 8,
          leading,
        }),
        role: "group",
        "aria-label": title,
        "data-draft": id,
      },
      h("p", { class: "note" }, h("b", {}, title), height !== null && note && ` ${note}`),
      h(
        "div",
        { class: classes({ slips: true, first: height === -1 && !adding }) },
        ...cards.map((card, at) => this.#card(card, id, at, at === height, !adding)),
        this.#add(pile, height),
      ),
    );
  }

  /** A pyramid or peaks, on a grid of half cards. @param {DraftView} view */
  #shape(view) {
    const shape = h("div", { class: "shape" }, ...view.rows.map((row) => this.#row(row, view)));
    const columns = view.rows.flatMap(({ places }) => places.map(({ column }) => column));
    shape.style.setProperty("--columns", String(Math.max(...columns) + 2));
    return shape;
  }

  /** @param {DraftRow} row @param {DraftView} view */
  #row({ title, places }, view) {
    const drawn = places.map(({ id, column, wrong }) => {
      const pile = /** @type {DraftPile} */ (view.piles.find((each) => each.id === id));
      const height = id === view.pile ? view.height : null;
      const cards = pile.cards.map((card, at) => this.#card(card, id, at, at === height, false));
      const place = h(
        "div",
        { role: "group", "aria-label": pile.title, "data-draft": id },
        ...(cards.length ? cards : [this.#add(pile, height, wrong)]),
      );
      place.style.gridColumn = `${column + 1} / span 2`;
      return place;
    });
    return h("div", { role: "group", "aria-label": title }, ...drawn);
  }

  /** @param {DraftPile} pile @param {number | null} height of its chosen card, if it is chosen */
  #add({ id, title, cards }, height, wrong = false) {
    const props = {
      type: "button",
      class: classes({ add: true, next: height === cards.length - 1, lacking: wrong }),
      tabindex: height === -1 ? 0 : -1,
      "aria-label": say("Add to {pile}", { pile: title }),
      onclick: () => this.#choose(() => [id]),
    };
    return h("button", props, icon("plus"));
  }

  /** @param {DraftCard} card @param {string} pile @param {number} height
   * @param {boolean} chosen @param {boolean} inside the pile's next card goes under others */
  #card({ face, down, wrong, name }, pile, height, chosen, inside) {
    const props = {
      type: "button",
      class: classes({ down, wrong, inside: chosen && inside && face }),
      tabindex: chosen ? 0 : -1,
      "aria-label": name,
      "aria-current": chosen && "true",
      onclick: () => this.#choose(() => [pile, height]),
    };
    return h("button", props, slip(face));
  }

  get #chosen() {
    return /** @type {HTMLElement | null} */ (this.element.querySelector("[tabindex='0']"));
  }

  focus() {
    this.#chosen?.focus({ preventScroll: true });
  }

  /** Scroll to the chosen card, with its whole pile if that fits. */
  reveal() {
    for (const each of [this.#chosen?.closest("[data-draft]"), this.#chosen])
      each?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    this.#choose(ARROWS[event.key]);
  }
}
