/** Draws piles of cards, and moves the same elements from one position to the next. */
/** @import {Arrow, Piles, Settings, SiteGame, View} from "../protocol" */
/** @import {Rect} from "./boxes.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Start} from "./motion.js" */
/** @import {Card, Pile} from "./piles.js" */
import { h } from "../base/dom.js";
import { drawnArrows, plannedCards } from "./arrows.js";
import { paint } from "./cards.js";
import { heirOf } from "./focus.js";
import { largestFree } from "./free-area.js";
import { Layout } from "./layout.js";
import { rematch } from "./match.js";
import { fly, land, posed, turn, whereNow, winAnimation } from "./motion.js";
import { BROWSE } from "./parts.js";
import {
  arrange,
  backdropsOf,
  CHOSEN,
  firstChosen,
  frame,
  isSpent,
  labelBrowse,
  pilesOf,
  shape,
  showMarks,
} from "./piles.js";

/** The least z-index of a card that is being dragged. */
const CARRIED = 1000;

/** @typedef {{pile: string, index: number}} Place a card, or with index -1 the pile itself */

/** @typedef {Pick<Settings, "leftHanded" | "largePrint" | "related">} Look */

export class Table {
  /** Piles by id. A button such as Redeal counts as one with no cards. @type {Map<string, Pile>} */
  piles = new Map();
  /** @type {SiteGame | null} */
  facts = null;
  /** What was last drawn. @type {View | null} */
  view = null;
  geometry = /** @type {Geometry} */ ({ slots: {} });
  /** The folded pile that is opened out. @type {string | null} */
  open = null;
  /** When the last card in flight lands. */
  settledAt = 0;
  /** Called before piles change, so that a selection or a drag from one of them can be dropped. */
  onRedraw = (/** @type {(pile: string) => boolean} */ _changes) => {};
  /** Called once the piles have been fitted afresh. */
  onRefit = () => {};
  browse = h("button", { type: "button", class: "browse" });
  /** @type {Look} */
  look = { leftHanded: false, largePrint: false, related: true };
  /** @type {Layout | null} */
  #layout = null;
  #size = "";
  #backdrops = h("div", { "aria-hidden": "true" });
  #scrim = h("div", { class: "scrim" });
  #overlay = h("div", { class: "arrows", "aria-hidden": "true" });
  /** @type {Arrow[]} */
  #arrows = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    new ResizeObserver(() => {
      if (this.#size !== `${element.clientWidth} ${element.clientHeight}`) this.refit();
    }).observe(element);
  }

  /** Set out a game's empty piles, unless they are already there. @param {SiteGame} facts */
  prepare(facts) {
    if (facts === this.facts) return;
    this.facts = facts;
    this.piles = new Map(pilesOf(facts).map((pile) => [pile.id, pile]));
    this.open = null;
    const hadFocus = this.element.contains(document.activeElement);
    this.view = null;
    labelBrowse(this.browse, facts);
    this.element.classList.toggle("clears", facts.clears);
    const elements = [...this.piles.values()].map((pile) => pile.element);
    this.setArrows([]);
    const above = [this.browse, this.#overlay, this.#scrim];
    this.element.replaceChildren(this.#backdrops, ...elements, ...above);
    if (hadFocus) elements[0].focus({ preventScroll: true });
    this.refit();
  }

  /** @param {Look} look */
  setLook(look) {
    const before = this.look;
    this.look = look;
    if (look.leftHanded !== before.leftHanded || look.largePrint !== before.largePrint)
      this.refit();
  }

  /** Fit the table to its element, with no animation. */
  refit() {
    if (!this.facts) return;
    const { clientWidth, clientHeight } = this.element;
    this.#size = `${clientWidth} ${clientHeight}`;
    this.#layout = new Layout(this.facts, clientWidth, clientHeight, this.look);
    this.element.classList.remove("celebrating");
    this.#relayout();
    this.onRedraw(() => true);
    for (const pile of this.piles.values()) {
      for (const card of pile.cards) land(card.element);
      arrange(pile, this.geometry, pile.id === this.open);
    }
    this.#drawArrows();
    this.onRefit();
  }

  /** Draw moves over the cards, until any card changes its pile. @param {Arrow[]} arrows */
  setArrows(arrows) {
    if (JSON.stringify(arrows) === JSON.stringify(this.#arrows)) return;
    this.#arrows = arrows;
    this.mark("planned", plannedCards(this, arrows));
    this.#drawArrows();
  }

  #drawArrows() {
    this.#overlay.replaceChildren(...(this.#arrows.length ? drawnArrows(this, this.#arrows) : []));
  }

  /** Take up the geometry that the piles now need. @returns whether it is another */
  #relayout() {
    const before = this.geometry;
    const geometry = this.#layout?.geometryFor(this.cardsOf);
    if (!geometry || geometry === before) return false;
    this.geometry = geometry;
    const { w, h, rank, step, compact, slots } = geometry;
    for (const [name, pixels] of Object.entries({ w, h, rank, step })) {
      this.element.style.setProperty(`--${name}`, `${pixels}px`);
    }
    this.element.classList.toggle("compact", compact);
    this.browse.hidden = !slots[BROWSE];
    if (slots[BROWSE]) frame(this.browse, slots[BROWSE]);
    if (geometry.backdrops !== before.backdrops)
      this.#backdrops.replaceChildren(...backdropsOf(geometry));
    for (const pile of this.piles.values()) {
      shape(pile, geometry);
      if (compact === before.compact) continue;
      for (const card of pile.cards) paint(card.element, card.face, compact);
    }
    return true;
  }

  /** @param {string} id */
  cardsOf = (id) => this.piles.get(id)?.cards ?? [];

  /** The ids of the piles that are on the table. */
  get inPlay() {
    return [...this.piles.values()].flatMap((pile) => (isSpent(pile) ? [] : pile.id));
  }

  /** @returns {Piles} what is drawn now */
  get #faces() {
    return Object.fromEntries(
      [...this.piles].map(([id, pile]) => [id, pile.cards.map((c) => c.face)]),
    );
  }

  /** @param {View} view @param {string[]} [trail] cards that moved by themselves, in order */
  draw(view, trail) {
    if (view.table === this.view?.table) this.#show(view.piles, { trail });
    else this.#deal(view.piles, view.fresh);
    for (const [id, label] of Object.entries(view.labels)) {
      if (label !== this.view?.labels[id])
        this.piles.get(id)?.element.setAttribute("aria-label", label);
    }
    for (const [id, pile] of this.piles) {
      const [marks, before] = [view.marks?.[id], this.view?.marks?.[id]];
      if (JSON.stringify(marks) !== JSON.stringify(before)) showMarks(pile, marks ?? {});
    }
    this.view = view;
    this.#shade(view);
  }

  /** Draw a move before the engine has answered it. @param {Place} from @param {string} target */
  slide({ pile, index }, target) {
    const piles = this.#faces;
    const goal = this.facts?.pairsTo ?? target;
    piles[goal].push(...piles[pile].splice(index));
    if (goal !== target) piles[goal].push(...piles[target].splice(-1));
    this.#show(piles);
  }

  /** Draw another game. @param {Piles} piles @param {boolean} fresh a new deal flies out from one point */
  #deal(piles, fresh) {
    this.open = null;
    this.setArrows([]);
    for (const pile of this.piles.values()) {
      for (const card of pile.cards.splice(0)) card.element.remove();
    }
    if (this.view) this.refit();
    this.#show(piles, { animate: false });
    if (!fresh) return;
    const { slots, width, height, w } = this.geometry;
    const stock = this.facts?.piles.find((pile) => pile.deals);
    const from = { ...(stock ? slots[stock.id] : { x: (width - w) / 2, y: height }), z: 300 };
    const dealt = [...this.piles.values()]
      .flatMap((pile) => (pile.facts.deals ? [] : pile.cards.map((card) => ({ card, pile }))))
      .sort((a, b) => a.card.z - b.card.z);
    for (const [i, { card, pile }] of dealt.entries()) this.#fly(pile, card, from, i * 9, i);
  }

  /**
   * Draw a position. Cards that changed pile fly, those in `trail` one after another.
   * @param {Piles} piles @param {{animate?: boolean, trail?: string[]}} [how]
   */
  #show(piles, { animate = true, trail = [] } = {}) {
    const before = this.#faces;
    const changed = Object.keys(before).filter(
      (id) => JSON.stringify(piles[id] ?? []) !== JSON.stringify(before[id]),
    );
    if (changed.length) {
      this.setArrows([]);
      this.onRedraw((id) => changed.includes(id));
      if (this.element.classList.contains("celebrating")) this.refit();
      if (this.open) changed.push(this.open);
      this.open = null;
    }
    const { arrivals, turned } = rematch([...this.piles.values()], piles, this.geometry.compact);
    this.#passFocus();
    const { slots } = this.geometry;
    if (this.#relayout())
      changed.push(...Object.keys(before).filter((id) => slots[id] !== this.geometry.slots[id]));
    const gap = Math.min(90, 2200 / (trail.length || 1));
    const stagger = arrivals.size > 13 ? 0 : 22;
    /** @param {Card} card */
    const timing = (card) => {
      const [order, place] = [arrivals.get(card), trail.indexOf(card.face)];
      if (order === undefined) return [0, -1];
      if (place >= 0) return [200 + place * gap, 60 + place];
      return [turned.has(card) || arrivals.size === 13 ? order * stagger : 0, order];
    };
    // A card that is dealt turns over in flight. One that waits for its turn to score must be seen meanwhile.
    const dealt = new Set(
      [...turned].filter((card) => arrivals.has(card) && !trail.includes(card.face)),
    );
    this.#move(changed, animate, timing, dealt);
    if (animate) for (const card of turned) if (!dealt.has(card)) turn(card.element);
  }

  /** Give the keyboard's focus to the pile that last had it. */
  focus() {
    const stop = [...this.piles.values()].find(({ element }) => element.tabIndex === 0);
    stop?.element.focus({ preventScroll: true });
  }

  /** Hand on the tab stop, and the focus, from a pile that has left the table. */
  #passFocus() {
    const piles = [...this.piles.values()];
    const spent = piles.find((pile) => isSpent(pile) && pile.element.tabIndex === 0);
    const heir = spent && heirOf(spent, piles, this.geometry);
    if (!spent || !heir) return;
    [spent.element.tabIndex, heir.element.tabIndex] = [-1, 0];
    if (document.activeElement === spent.element) heir.element.focus({ preventScroll: true });
  }

  /** @param {string} id */
  isFolded = (id) => this.piles.get(id)?.fold.hidden === false;

  /** Open a folded pile, or with null close it. @param {string | null} id */
  unfold(id) {
    if (id === this.open) return;
    const changed = [id ?? "", this.open ?? ""];
    this.open = id;
    this.#move(changed, true, () => [0, -1]);
    this.#drawArrows();
  }

  /**
   * Put the cards of these piles, and any carried ones, where they belong, flying those that move.
   * @param {string[]} ids @param {boolean} animate
   * @param {(card: Card) => number[]} timing its delay and flying order
   * @param {Set<Card>} [turning] those that turn over on the way
   */
  #move(ids, animate, timing, turning) {
    this.#scrim.toggleAttribute("hidden", !this.open);
    const piles = [...this.piles.values()].filter(
      ({ id, cards }) => ids.includes(id) || cards.some((card) => card.z >= CARRIED),
    );
    const before = piles.map((pile) =>
      pile.cards.map((card) => ({
        was: { ...card },
        from: { ...whereNow(card), z: card.z, zoom: card.zoom, turning: turning?.has(card) },
      })),
    );
    for (const [p, pile] of piles.entries()) {
      arrange(pile, this.geometry, pile.id === this.open);
      for (const [i, card] of pile.cards.entries()) {
        const { was, from } = before[p][i];
        if (!was.z || (was.x === card.x && was.y === card.y)) continue;
        land(card.element);
        const [delay, order] = timing(card);
        if (animate) this.#fly(pile, card, from, delay, was.z >= CARRIED ? card.z : order);
      }
    }
  }

  /** @param {Pile} pile @param {Card} card @param {Start} from
   * @param {number} delay @param {number} order */
  #fly(pile, card, from, delay, order) {
    const time = fly(card, from, this.geometry.slots[pile.id], delay, order);
    this.settledAt = Math.max(this.settledAt, performance.now() + time);
  }

  /** Draw dragged cards at a point. They stay there until the next `draw`. @param {Place} place @param {number} x @param {number} y */
  carry({ pile, index }, x, y) {
    const cards = this.cardsOf(pile).slice(index);
    const slot = this.geometry.slots[pile];
    const step = Math.min(this.geometry.w * 0.35, 300 / cards.length);
    for (const [i, card] of cards.entries()) {
      if (card.z < CARRIED) {
        land(card.element);
        card.element.classList.add("held");
        card.element.style.zIndex = String(CARRIED + i);
      }
      Object.assign(card, { x, y: y + i * step, z: CARRIED + i, zoom: 1, look: undefined });
      // An enlarged card is carried at the size of those that it may land on.
      card.element.style.transform = posed(card, slot, 1 / (slot.zoom ?? 1));
    }
  }

  /** Send carried cards back to their pile. */
  release() {
    this.#move([], true, () => [0, -1]);
  }

  /** Give a class to exactly these piles and cards. @param {string} name @param {Place[]} places */
  mark(name, places) {
    const wanted = places.map(
      ({ pile, index }) => (this.cardsOf(pile)[index] ?? this.piles.get(pile))?.element,
    );
    for (const element of this.element.querySelectorAll(`.${name}`)) {
      if (!wanted.some((each) => each === element)) element.classList.remove(name);
    }
    for (const element of wanted) element?.classList.toggle(name, true);
    if (CHOSEN.includes(name)) this.#refold();
  }

  /** Fold long piles afresh, where another of their cards now has to stay in view. */
  #refold() {
    for (const pile of this.piles.values()) {
      const stale = this.isFolded(pile.id) && pile.revealed !== firstChosen(pile);
      if (!stale || pile.cards.some(({ z }) => z >= CARRIED)) continue;
      arrange(pile, this.geometry, false);
      this.#drawArrows();
    }
  }

  /** Dim the cards that can't be lifted, in the piles that ask for it. @param {View} view */
  #shade({ piles, lifts }) {
    const shaded = this.facts?.piles.filter((pile) => pile.shaded) ?? [];
    const locked = shaded.flatMap(({ id: pile }) =>
      Array.from({ length: piles[pile].length - lifts[pile].length }, (_, index) => ({
        pile,
        index,
      })),
    );
    if (shaded.length) this.mark("locked", locked);
  }

  /** @param {string} pile @returns {Place} */
  topOf = (pile) => ({ pile, index: this.cardsOf(pile).length - 1 });

  /** List a card and those on it. @param {Place} place */
  runFrom = ({ pile, index }) =>
    this.cardsOf(pile).flatMap((_, i) => (i >= index ? { pile, index: i } : []));

  /** Find the rectangle of felt with no card on it that `measure` rates the largest. The cards that
   * a cleared table has left over give way to a win.
   * @param {(area: Rect) => number} measure */
  freeArea(measure) {
    const { slots, width, height } = this.geometry;
    const piles = [...this.piles.values()].filter(({ cards }) => cards.length);
    const taken = this.facts?.clears
      ? []
      : piles.map((pile) => ({ ...slots[pile.id], h: pile.height }));
    return largestFree({ x: 0, y: 0, w: width, h: height }, taken, measure);
  }

  celebrate() {
    const { slots } = this.geometry;
    const goals = [...this.piles.values()].filter(({ facts }) => facts.zone === "goal");
    const cards = goals.flatMap(({ id, cards }) =>
      cards.map(({ element }) => ({ element, origin: slots[id] })),
    );
    const { w, h } = slots[goals[0].id].zoom ? slots[goals[0].id] : this.geometry;
    // Cards that are drawn as strips are whole for as long as it lasts.
    this.element.classList.add("celebrating");
    winAnimation(cards, { ...this.geometry, w, h }).then(() =>
      this.element.classList.remove("celebrating"),
    );
  }
}
