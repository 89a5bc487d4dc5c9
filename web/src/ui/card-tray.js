/** The game's whole deck, as suits by ranks, from which the player names a card with one tap. */
/** @import {TrayCard} from "../protocol" */
import { h, svg } from "../base/dom.js";
import { say } from "../base/say.js";
import { site } from "../base/site.js";
import { cardName } from "../table/cards.js";

/** The rank that a key stands for: as it is printed, or in the notation. A ten is typed as 10, so
 * its 0 replaces the ace that its 1 gave. @param {string} letter */
const rankOf = (letter) =>
  Object.keys(site.indices).find((rank) => site.indices[rank] === letter) ??
  { 0: "T", 1: "A" }[letter] ??
  letter;

/** @param {TrayCard} card */
function labelOf({ face, left, label }) {
  if (label) return label;
  const card = cardName(face);
  if (!left) return say("{card}, already placed", { card });
  return left > 1 ? say("{card}, {number} left", { card, number: left }) : card;
}

/** Whether a finger has left the screen near the card that it touched. @param {Touch} touch */
function endsNear({ target, clientX, clientY }) {
  const box = /** @type {Element} */ (target).getBoundingClientRect();
  const [across, down] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
  return Math.abs(across) < box.width && Math.abs(down) < box.height;
}

export class CardTray {
  #grid = h("div");
  /** It fills the box that it is given, and folds each suit in two if that makes squarer cards. */
  element = h("div", { class: "card-tray", role: "group", "aria-label": say("Cards") }, this.#grid);
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #suits = 1;
  /** The rank that has been typed, and waits for its suit. */
  #rank = "";
  #pick;

  /** @param {(face: string) => unknown} pick called for any card, even one that is placed */
  constructor(pick) {
    this.#pick = pick;
    this.element.addEventListener("keydown", (event) => this.#onArrow(event));
  }

  /** The buttons stay, so that the focus and a quick second tap find them.
   * @param {TrayCard[]} cards @param {string[]} [likely] the faces to point out */
  draw(cards, likely = []) {
    const faces = cards.map(({ face }) => face);
    if (faces.join() !== [...this.#buttons.keys()].join()) this.#build(faces);
    for (const card of cards) {
      const button = /** @type {HTMLElement} */ (this.#buttons.get(card.face));
      button.dataset.left = String(card.left);
      button.style.setProperty("--left", `"${card.left}"`);
      button.classList.toggle("likely", likely.includes(card.face));
      button.setAttribute("aria-label", labelOf(card));
    }
  }

  focus() {
    const stop = [...this.#buttons.values()].find(({ tabIndex }) => !tabIndex);
    stop?.focus({ preventScroll: true });
  }

  /** Take one key of a card's name, such as 9s or 10h, from wherever the caller listens.
   * @param {KeyboardEvent} event @returns {boolean} whether it was part of one */
  type({ key, ctrlKey, metaKey, altKey }) {
    if (key.length > 1 || ctrlKey || metaKey || altKey) return false;
    const letter = key.toUpperCase();
    const face = this.#rank + letter;
    const isWhole = this.#buttons.has(face);
    this.#rank = isWhole ? "" : rankOf(letter);
    if (isWhole) this.#pick(face);
    return isWhole || this.#rank in site.indices;
  }

  /** @param {string[]} faces */
  #build(faces) {
    const suits = [...new Set(faces.map((face) => face[1]))];
    this.#suits = suits.length;
    this.element.dataset.suits = String(suits.length);
    this.#buttons = new Map(faces.map((face, i) => [face, this.#button(face, !i)]));
    /** @param {string} suit */
    const row = (suit) =>
      faces.flatMap((face) => (face[1] === suit && this.#buttons.get(face)) || []);
    this.#grid.replaceChildren(...suits.map((suit) => h("div", {}, ...row(suit))));
  }

  /** @param {string} face @param {boolean} isTabStop */
  #button(face, isTabStop) {
    const onfocus = () => {
      for (const [each, button] of this.#buttons) button.tabIndex = each === face ? 0 : -1;
    };
    // Two thumbs that overlap make no click, so a touch picks when it ends.
    /** @param {TouchEvent} event */
    const ontouchend = (event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      if ([...event.changedTouches].some(endsNear)) this.#pick(face);
    };
    const props = { type: "button", tabindex: isTabStop ? 0 : -1, "data-face": face, onfocus };
    return h(
      "button",
      { ...props, onclick: () => this.#pick(face), ontouchend },
      h(
        "span",
        { "data-suit": face[1], "aria-hidden": "true" },
        h("span", { "data-text": site.indices[face[0]] }),
        svg("svg", {}, svg("use", { href: `#suit-${face[1]}` })),
      ),
    );
  }

  /** Left and right go by rank, and up and down by suit. @param {KeyboardEvent} event */
  #onArrow(event) {
    const buttons = [...this.#buttons.values()];
    const ranks = buttons.length / this.#suits;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ranks, ArrowDown: ranks }[event.key];
    if (!by) return;
    event.preventDefault();
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    buttons.at((at + by) % buttons.length)?.focus();
  }
}
