/** The table of a position that is being set up. It is laid out by the real table's geometry. */
/** @import {DraftPile, DraftPlace, DraftView, GameFacts, PileFacts} from "../../protocol" */
/** @import {Rect} from "../../table/boxes.js" */
/** @import {Geometry, LayoutOptions} from "../../table/geometry.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { cardElement, paint } from "../../table/cards.js";
import { BROWSE } from "../../table/parts.js";
import { backdropsOf, frame } from "../../table/piles.js";
import { TOUCH } from "../../table/sizes.js";
import { fitDraft, showsAll, spreadOf } from "./draft-layout.js";

/** @param {HTMLElement} element @param {Record<string, number>} sizes by custom property */
function setPixels(element, sizes) {
  for (const [name, pixels] of Object.entries(sizes))
    element.style.setProperty(`--${name}`, `${pixels}px`);
}

/** Buttons that stay from one drawing to the next, so that none is replaced under a finger. */
class Places {
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Set<HTMLElement>} */
  #drawn = new Set();
  #parent;
  #choose;

  /** @param {HTMLElement} parent @param {(pile: string, height?: number) => unknown} choose */
  constructor(parent, choose) {
    this.#parent = parent;
    this.#choose = choose;
  }

  /** @param {string} pile @param {number | undefined} height none for a whole squared pile
   * @param {DraftPlace} place @param {boolean} chosen @param {boolean} compact */
  draw(pile, height, { face, kind, mark, name }, chosen, compact) {
    const key = `${pile}:${height}`;
    const button = this.#buttons.get(key) ?? this.#create(pile, height);
    this.#buttons.set(key, button);
    this.#drawn.add(button);
    const look = face + compact;
    if (button.dataset.look !== look)
      paint(/** @type {HTMLElement} */ (button.firstChild), face, compact);
    button.firstElementChild?.classList.toggle("back", kind === "down" && !face);
    Object.assign(button.dataset, { look, kind, mark, face });
    button.tabIndex = -1;
    button.setAttribute("aria-label", name);
    button.setAttribute("aria-current", String(chosen));
    return button;
  }

  /** @param {string} pile @param {number | undefined} height */
  #create(pile, height) {
    const card = cardElement("", false);
    card.setAttribute("aria-hidden", "true");
    const onclick = () => this.#choose(pile, height);
    const button = h(
      "button",
      { type: "button", class: "place", "data-draft": pile, onclick },
      card,
    );
    // In the order of entry, for a screen reader.
    const before = [...this.#drawn].at(-1);
    if (before) before.after(button);
    else this.#parent.prepend(button);
    return button;
  }

  /** Remove those that have not been drawn since the last time. */
  sweep() {
    for (const [key, button] of this.#buttons) {
      if (this.#drawn.has(button)) continue;
      button.remove();
      this.#buttons.delete(key);
    }
    this.#drawn.clear();
  }
}

export class DraftTable {
  #backdrops = h("div", { "aria-hidden": "true" });
  #felt = h("div", { class: "draft-felt", role: "group", "aria-label": say("Piles") });
  #list = h("div", { class: "draft-list compact", hidden: true });
  element = h(
    "div",
    { class: "draft-area" },
    h("div", { class: "draft-scroll" }, this.#felt),
    this.#list,
  );
  /** @type {{view: DraftView, facts: GameFacts} | null} */
  #shown = null;
  /** @type {Geometry | null} */
  #geometry = null;
  #places;
  #listed;
  #look;
  #redeals;

  /** @param {(pile: string, height?: number) => unknown} choose @param {LayoutOptions} look
   * @param {HTMLElement} redeals a control, which goes where the table has its button */
  constructor(choose, look, redeals) {
    this.#places = new Places(this.#felt, choose);
    this.#listed = new Places(this.#list, choose);
    this.#look = look;
    this.#redeals = redeals;
    this.#felt.append(this.#backdrops, redeals);
    this.#felt.addEventListener("click", (event) => this.#onMiss(event));
    new ResizeObserver(() => {
      this.#geometry = null;
      if (this.#shown) this.draw(this.#shown.view, this.#shown.facts);
    }).observe(this.element);
  }

  /** @param {DraftView} view @param {GameFacts} facts */
  draw(view, facts) {
    const before = this.#shown?.view;
    const hadFocus = Boolean(document.activeElement?.matches(".place"));
    if (view.game !== before?.game || view.underway !== before.underway) this.#geometry = null;
    this.#shown = { view, facts };
    const geometry = this.#fit(view, facts);
    for (const [i, pile] of view.piles.entries())
      this.#drawPile(pile, facts.piles[i], view, geometry);
    this.#places.sweep();
    this.#drawList(view);
    const button = facts.piles.find((pile) => pile.button)?.id;
    const slot = geometry.slots[button ?? BROWSE];
    if (slot) frame(this.#redeals, { ...slot, h: Math.max(TOUCH, slot.h) });
    const stop = this.#cursor ?? this.#felt.querySelector(".place");
    stop?.setAttribute("tabindex", "0");
    if (hadFocus) this.focus();
    const marked = this.#felt.querySelector("[data-mark=found]");
    const pile = this.#felt.querySelector("[aria-current=true]");
    for (const each of [pile, this.#cursor, marked])
      each?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** In the list, if its pile is set out there. */
  get #cursor() {
    return [...this.element.querySelectorAll("[aria-current=true]")].at(-1);
  }

  focus() {
    const stop = /** @type {HTMLElement | null} */ (
      this.element.querySelector(".place[tabindex='0']")
    );
    stop?.focus({ preventScroll: true });
  }

  /** The geometry stays until a pile outgrows it. @param {DraftView} view @param {GameFacts} facts */
  #fit(view, facts) {
    if (this.#geometry && showsAll(view, facts, this.#geometry)) return this.#geometry;
    const { clientWidth, clientHeight } = this.element;
    const options = { ...this.#look, previous: this.#geometry ?? undefined };
    const geometry = fitDraft(view, facts, clientWidth - 4, clientHeight - 12, options);
    const { w, h: tall, rank, step, width, height, compact } = geometry;
    setPixels(this.#felt, { w, h: tall, rank, step });
    Object.assign(this.#felt.style, { width: `${width}px`, height: `${height}px` });
    this.#felt.classList.toggle("compact", compact);
    this.#backdrops.replaceChildren(...backdropsOf(geometry));
    this.#geometry = geometry;
    return geometry;
  }

  /** @param {DraftPile} pile @param {PileFacts} facts @param {DraftView} view @param {Geometry} geometry */
  #drawPile({ id, places, top, tally }, facts, { cursor, piles }, geometry) {
    const slot = geometry.slots[id];
    const height = cursor?.pile === id ? cursor.height : -1;
    /** @param {HTMLElement} button @param {Rect} box @param {number} layer @param {number} shown */
    const put = (button, box, layer, shown) => {
      frame(button, box);
      setPixels(button, {
        w: box.w,
        h: box.h,
        rank: geometry.rank * (slot.zoom ?? 1),
        showing: shown,
      });
      button.style.zIndex = String(layer);
      button.classList.toggle("folded", shown < 13);
    };
    if (!facts.fanned) {
      const button = this.#places.draw(id, undefined, top, height >= 0, geometry.compact);
      Object.assign(button.dataset, { tally, outline: facts.outline });
      const isCovered = facts.overlap?.coveredBy.some((over) =>
        piles.some((each) => each.id === over && each.top.kind !== "open"),
      );
      button.classList.toggle("overlapping", Boolean(facts.overlap));
      button.classList.toggle("covered", Boolean(isCovered));
      // An empty place of a pyramid lies behind the cards that it would cover.
      const layer = top.kind === "open" ? 0 : 1 + (facts.overlap?.row ?? 0);
      return put(button, slot, layer, slot.h);
    }
    const { spots } = spreadOf(places, slot, geometry);
    for (const [i, place] of places.entries()) {
      const button = this.#places.draw(id, i, place, i === height, geometry.compact);
      // The place for one more card shows below the top card, and does not hide it.
      const isTop = places[i + 1]?.kind === "open";
      button.classList.toggle("tail", place.kind === "open" && i > 0);
      const box = { ...slot, y: slot.y + spots[i].y };
      put(button, box, place.kind === "open" ? 0 : i + 1, isTop ? slot.h : spots[i].shown);
    }
  }

  /** Set out the cards of a squared pile while the cursor is in it. @param {DraftView} view */
  #drawList({ cursor, piles }) {
    const pile = cursor?.listed ? piles.find(({ id }) => id === cursor.pile) : undefined;
    this.#list.hidden = !pile;
    for (const place of pile?.places ?? [])
      this.#listed.draw(pile?.id ?? "", place.height, place, place.height === cursor?.height, true);
    this.#listed.sweep();
  }

  /** A tap on the felt is for the nearest place. @param {MouseEvent} event */
  #onMiss({ target, clientX, clientY }) {
    if (target instanceof Element && target.closest("button, label")) return;
    /** @param {Element} place */
    const distance = (place) => {
      const { left, right, top, bottom } = place.getBoundingClientRect();
      // Below a pile, it is that pile's.
      const [across, down] = [
        Math.max(left - clientX, clientX - right, 0),
        Math.max(top - clientY, (clientY - bottom) / 3, 0),
      ];
      return Math.hypot(across, down);
    };
    const places = /** @type {HTMLElement[]} */ ([...this.#felt.querySelectorAll(".place")]);
    const [nearest] = places.sort((a, b) => distance(a) - distance(b));
    if (nearest && distance(nearest) < TOUCH) nearest.click();
  }
}
