/** The cards that a position has yet to use. On a narrow screen one suit shows at a time. */
/** @import {TraySuit} from "../../protocol" */
import { h, svg } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { cardName } from "../../table/cards.js";
import { slip } from "./draft-piles.js";

export class DraftTray {
  #suits = h("div", { class: "suits" });
  #rows = h("div", { class: "rows" });
  element = h(
    "div",
    { class: "tray", role: "group", "aria-label": say("Cards not yet used") },
    this.#suits,
    this.#rows,
  );
  /** @type {Map<string, HTMLElement>} */
  #cards = new Map();
  /** @type {Map<string, HTMLElement>} */
  #switches = new Map();
  #suit = "";
  #place;

  /** @param {(face: string) => unknown} place */
  constructor(place) {
    this.#place = place;
    this.#rows.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {string} face */
  has = (face) => this.#cards.has(face);

  /** The buttons stay, so that the focus and a quick second tap find them. @param {TraySuit[]} tray */
  draw(tray) {
    const all = tray.flatMap(({ cards }) => cards);
    if (all.map(({ face }) => face).join() !== [...this.#cards.keys()].join()) this.#build(tray);
    for (const { face, left } of all) {
      this.#cards.get(face)?.setAttribute("aria-disabled", String(!left));
      this.#cards.get(face)?.setAttribute("data-left", left > 1 ? String(left) : "");
    }
    for (const { suit, name, left } of tray) {
      this.#switches.get(suit)?.setAttribute("aria-label", name);
      this.#switches.get(suit)?.lastElementChild?.setAttribute("data-text", String(left));
    }
    const [shown, other] = [
      tray.find(({ suit }) => suit === this.#suit),
      tray.find(({ left }) => left),
    ];
    if (other && !shown?.left && !this.#rows.querySelector(":focus-visible"))
      this.#go(other.cards[0].face);
  }

  /** @param {TraySuit[]} tray */
  #build(tray) {
    /** @param {string} face @returns {[string, HTMLElement]} */
    const card = (face) => {
      const props = { type: "button", "aria-label": cardName(face) };
      const onclick = () => this.#place(face);
      return [face, h("button", { ...props, onclick, onfocus: () => this.#go(face) }, slip(face))];
    };
    /** @param {string} face @returns {[string, HTMLElement]} */
    const suit = (face) => {
      const props = { type: "button", class: "chip" };
      const sign = svg("svg", { "data-suit": face[1] }, svg("use", { href: `#suit-${face[1]}` }));
      return [face[1], h("button", { ...props, onclick: () => this.#go(face) }, sign, h("span"))];
    };
    this.#cards = new Map(tray.flatMap(({ cards }) => cards).map(({ face }) => card(face)));
    this.#switches = new Map(tray.map(({ cards }) => suit(cards[0].face)));
    this.#rows.replaceChildren(
      ...tray.map(({ cards }) => h("div", {}, ...cards.map(({ face }) => this.#cards.get(face)))),
    );
    this.#suits.replaceChildren(...(tray.length > 1 ? this.#switches.values() : []));
    this.#go(tray[0].cards[0].face);
  }

  /** Show the card's suit, and make the card the tray's tab stop. @param {string} face */
  #go(face) {
    this.#suit = face[1];
    for (const [each, card] of this.#cards) {
      card.tabIndex = each === face ? 0 : -1;
      card.parentElement?.classList.toggle("shown", each[1] === face[1]);
    }
    for (const [suit, chip] of this.#switches)
      chip.setAttribute("aria-pressed", String(suit === face[1]));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const faces = [...this.#cards.keys()];
    const row = faces.length / this.#switches.size;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = faces.findIndex((face) => this.#cards.get(face) === event.target);
    const face = faces[(at + by + faces.length) % faces.length];
    this.#go(face);
    this.#cards.get(face)?.focus();
  }
}
