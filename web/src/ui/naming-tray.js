/** Shows the card tray while the panel asks for a card, and keeps the card in question in view. */
/** @import {Request, Screen} from "../protocol" */
/** @import {Table} from "../table/table.js" */
import { byId, h } from "../base/dom.js";
import { SOON } from "../base/taps.js";
import { CardTray } from "./card-tray.js";

/** Pixels of felt between the card in question and the tray. */
const MARGIN = 10;

export class NamingTray {
  #box = h("div", { id: "naming", hidden: true });
  /** It is made when a game first needs it. @type {CardTray | undefined} */
  #tray;
  /** @type {Screen | undefined} */
  #screen;
  /** The card that was named last, if no copy of it is left, and when. */
  #usedUp = { card: "", at: 0 };
  #table;
  #send;

  /** @param {Table} table @param {(request: Request) => unknown} send */
  constructor(table, send) {
    this.#table = table;
    this.#send = send;
  }

  /** @param {Screen} screen */
  show(screen) {
    if (!screen.tray && this.#box.hidden) return;
    this.#screen = screen;
    const focused = document.activeElement;
    if (screen.tray) {
      this.#tray ??= this.#build();
      this.#tray.draw(screen.tray);
      this.#box.hidden = false;
      // The tray as a whole, so that one more Enter names nothing. A toolbar button keeps the focus.
      if (!focused?.closest("#naming, #tools, dialog[open]"))
        this.#tray.element.focus({ preventScroll: true });
    } else {
      if (this.#box.contains(focused)) this.#table.focus();
      this.#box.hidden = true;
    }
    byId("messages").classList.toggle("under-tray", !this.#box.hidden);
    this.#uncover();
  }

  /** A double tap names a card once. @param {string} card */
  #name(card) {
    const at = performance.now();
    if (card === this.#usedUp.card && at - this.#usedUp.at < SOON) return;
    const isLast = this.#screen?.tray?.some(({ face, left }) => face === card && left === 1);
    this.#usedUp = { card: isLast ? card : "", at };
    this.#send({ op: "nameCard", card });
  }

  #build() {
    const tray = new CardTray((card) => this.#name(card));
    const table = this.#table.element;
    tray.element.tabIndex = -1;
    this.#box.append(tray.element);
    table.after(this.#box);
    new ResizeObserver(() => this.#uncover()).observe(table);

    /** A card's name may hold the letter of a shortcut. @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (this.#box.hidden || document.querySelector("dialog[open]") || !tray.type(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("keydown", onKey, true);
    return tray;
  }

  /** Slide the table from under the tray, if the card in question would lie there. That is the
   * first one that is lit. Any other comes into view too, if there is room for both. */
  #uncover() {
    const [table, box] = [this.#table, this.#box];
    const lit = this.#screen?.highlights ?? [];
    const cards = lit.map(({ pile, index }) => table.cardsOf(pile)?.[index ?? 0]);
    const [pile, card] = [lit[0] && table.cardsOf(lit[0].pile), cards[0]];
    let [x, y] = [0, 0];
    if (pile && card && !box.hidden) {
      const { offsetLeft, offsetTop } = table.element;
      const [w, h] = [table.geometry.w, table.geometry.h].map((size) => size * (card.zoom ?? 1));
      // Sideways it is the whole pile, so that the table stays still while a waste is named.
      const lefts = pile.map((each) => offsetLeft + each.x);
      const [left, right] = [Math.min(...lefts), Math.max(...lefts) + w];
      const room = box.offsetTop - MARGIN - offsetTop - h;
      const lowest = Math.max(...cards.map((each) => each?.y ?? 0));
      if (box.offsetTop > MARGIN)
        y = Math.min(0, room - (lowest - card.y > room ? card.y : lowest));
      else if (box.offsetLeft > MARGIN) x = Math.min(0, box.offsetLeft - MARGIN - right);
      else x = Math.max(0, box.offsetWidth + MARGIN - left);
    }
    table.element.style.translate = x || y ? `${x}px ${y}px` : "";
  }
}
