/** The piles of a position that is being set up: a list, with one card of it chosen. */
/** @import {DraftCard, DraftView, SiteGame} from "../../protocol" */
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

/** @type {Record<string, (view: DraftView) => Place>} */
const ARROWS = {
  ArrowLeft: ({ pile, height }) => [pile, height - 1],
  ArrowRight: ({ pile, height }) => [pile, height + 1],
  ArrowUp: (view) => neighbour(view, -1),
  ArrowDown: (view) => neighbour(view, 1),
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

  /** @param {DraftView} view @param {SiteGame} facts */
  draw(view, facts) {
    const hadFocus = this.element.contains(document.activeElement);
    const piles = view.piles.map(({ id, title, note, cards }, i) => {
      const height = id === view.pile ? view.height : null;
      const { fanned, zone } = facts.piles[i];
      const adding = height === cards.length - 1;
      const add = h(
        "button",
        {
          type: "button",
          class: classes({ add: true, next: adding }),
          tabindex: height === -1 ? 0 : -1,
          "aria-label": say("Add to {pile}", { pile: title }),
          onclick: () => this.#choose(() => [id]),
        },
        icon("plus"),
      );
      return h(
        "div",
        {
          class: classes({
            long: cards.length > (fanned ? 0 : 1) || (note && height !== null),
            longer: cards.length > 8,
            leading: zone !== facts.piles[i - 1]?.zone,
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
          add,
        ),
      );
    });
    this.element.replaceChildren(...piles);
    if (hadFocus) this.focus();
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
