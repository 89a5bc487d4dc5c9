/**
 * What the player is doing with the cards. Gestures wait their turn behind the last move, and
 * are then read against the view's list of destinations.
 */
/** @import {MakeMove, Request} from "../protocol" */
/** @import {Place, Table} from "./table.js" */
import { say, sayCount } from "../base/say.js";
import { cardName } from "./cards.js";
import { shake } from "./motion.js";

/**
 * Whoever the gestures are reported to.
 * @typedef {object} Listener
 * @property {boolean} live whether the cards are the player's to move
 * @property {(action: () => unknown) => unknown} inTurn
 * @property {(move: MakeMove, from?: Place) => unknown} move
 * @property {(request: Request) => unknown} sendNow
 * @property {(text: string) => void} announce for a screen reader
 * @property {(text: string) => void} prompt for the eye
 */

export class Hand {
  /** The card that is waiting for a destination. @type {Place | null} */
  selected = null;
  /** @type {string | undefined} */
  #aimed;

  /** @param {Table} table @param {Listener} listener */
  constructor(table, listener) {
    this.table = table;
    this.listener = listener;
  }

  /** @param {Place} place */
  #count = ({ pile, index }) => this.table.cardsOf(pile).length - index;

  /** @param {Place} place */
  #lift = (place) => this.table.view?.lifts[place.pile]?.[this.#count(place) - 1];

  /** @param {string} pile */
  #actionOf = (pile) => this.table.view?.actions[pile];

  /** The pile whose card is waiting to be placed, so that a tap on another puts it there. */
  get waiting() {
    return this.table.view?.waiting;
  }

  /** Whether a tap means the pile as a whole, whichever card is on top by then. @param {string} pile */
  #isDrawnFrom = (pile) => pile === this.waiting || Boolean(this.#actionOf(pile));

  /** @param {Place} place */
  canCarry = (place) =>
    this.listener.live && (!this.#actionOf(place.pile) || Boolean(this.#lift(place)));

  /** @param {Place} place */
  hasChoice = (place) => (this.#lift(place)?.to.length ?? 0) > 1;

  /** Light up where the card can go. @param {Place} place */
  light(place) {
    this.clear();
    this.table.mark("target", (this.#lift(place)?.to ?? []).map(this.table.topOf));
  }

  /** @param {Place} place @param {string[]} beneath */
  aim(place, beneath) {
    const pile = beneath.find((id) => this.#lift(place)?.to.includes(id));
    if (pile !== this.#aimed) this.table.mark("aimed", pile ? [this.table.topOf(pile)] : []);
    this.#aimed = pile;
  }

  clear() {
    this.selected = null;
    this.#aimed = undefined;
    for (const name of ["target", "aimed", "selected"]) this.table.mark(name, []);
  }

  /**
   * Run a gesture in its turn, unless its card has gone by itself in the meantime.
   * @param {Place | null} place @param {() => unknown} gesture
   */
  #inTurn(place, gesture) {
    const cardAt = () =>
      place && !this.#isDrawnFrom(place.pile) && this.table.cardsOf(place.pile)[place.index];
    const card = cardAt();
    this.listener.inTurn(() => {
      if (!this.listener.live)
        return this.listener.sendNow({ op: "tapTable", pile: place?.pile ?? null });
      return !card || cardAt() === card ? gesture() : this.table.release();
    });
  }

  /** @param {Place} place @param {string} target */
  async #move(place, target) {
    const count = this.#count(place);
    const expected = this.#lift(place)?.to.includes(target) ?? false;
    this.clear();
    await this.listener.move(
      { op: "move", source: place.pile, target, cards: count },
      expected ? place : undefined,
    );
  }

  /** @param {Place} place */
  #select(place) {
    this.light(place);
    this.selected = place;
    this.table.mark("selected", this.table.runFrom(place));
    const names = this.#lift(place)?.to.map((id) => this.table.piles.get(id)?.facts.name) ?? [];
    const { face } = this.table.cardsOf(place.pile)[place.index];
    const [card, count] = [cardName(face), this.#count(place) - 1];
    const picked = count
      ? sayCount(
          "Picked up {card} and {count} card.",
          "Picked up {card} and {count} cards.",
          count,
          { card },
        )
      : say("Picked up {card}.", { card });
    const where = names.length
      ? say("It can go to {piles}.", { piles: names.join(", ") })
      : say("It can go to no pile.");
    this.listener.announce(`${picked} ${where}`);
  }

  /** @param {Place} place */
  async #refuse(place) {
    for (const card of this.table.cardsOf(place.pile).slice(place.index)) shake(card.element);
    await this.listener.sendNow({ op: "why", pile: place.pile, cards: this.#count(place) });
  }

  /** Hold a card and wait for a destination. @param {Place} place */
  pickUp(place) {
    this.#inTurn(place, () => (this.#lift(place)?.to.length ? this.#select(place) : undefined));
  }

  /** @param {Place} place @param {string[]} beneath the piles under the card, most overlapped first */
  drop(place, beneath) {
    this.#inTurn(place, async () => {
      const legal = beneath.find((id) => this.#lift(place)?.to.includes(id));
      const target = legal ?? beneath[0];
      if (target && target !== place.pile) return await this.#move(place, target);
      this.clear();
      this.table.release();
    });
  }

  /** @param {Place | null} place */
  tap(place) {
    this.#inTurn(place, () =>
      this.#tapped(
        place && this.#isDrawnFrom(place.pile) ? this.table.topOf(place.pile) : place,
        false,
      ),
    );
  }

  /** A key on a pile. @param {string} pile @param {boolean} choose pick the card up rather than send it */
  press(pile, choose) {
    this.#inTurn({ pile, index: -1 }, () => this.#tapped(this.#graspOf(pile), choose));
  }

  /** @param {Place | null} place @param {boolean} choose */
  async #tapped(place, choose) {
    const { selected, table } = this;
    this.clear();
    if (!place) return table.unfold(null);
    const lift = this.#lift(place);
    if (selected?.pile === place.pile && selected.index === place.index) {
      const best = lift?.tap ?? (this.waiting ? null : lift?.to[0]);
      return best ? await this.#move(place, best) : undefined;
    }
    if (selected && selected.pile !== place.pile) {
      const legal = this.#lift(selected)?.to.includes(place.pile);
      if (legal || choose || !(lift?.to.length || this.#isDrawnFrom(place.pile)))
        return await this.#move(selected, place.pile);
    }
    const source = this.#actionOf(place.pile);
    if (source) return await this.listener.move({ op: "move", source, target: "", cards: 1 });
    const next = this.waiting && table.topOf(this.waiting);
    if (next && !lift?.tap && this.#lift(next)?.to.includes(place.pile))
      return await this.#move(next, place.pile);
    if (place.index < 0) return;
    if (!lift?.to.length) return await this.#refuse(place);
    if (lift.tap && !choose) return await this.#move(place, lift.tap);
    this.#select(place);
    table.unfold(null);
    if (!choose) this.listener.prompt(say("Choose where it goes."));
  }

  /** Take more or fewer cards of a run. @param {string} pile @param {number} by @returns whether the pile has a run */
  stretch(pile, by) {
    if (this.selected?.pile !== pile) return false;
    const place = { pile, index: this.selected.index - by };
    if (this.#lift(place)) this.#select(place);
    return (this.table.view?.lifts[pile].length ?? 0) > 1;
  }

  /** The card that the keyboard takes from a pile: the longest run that can go somewhere.
   * @param {string} pile @returns {Place} */
  #graspOf(pile) {
    if (this.selected?.pile === pile) return this.selected;
    const lifts = this.table.view?.lifts[pile] ?? [];
    const extra = lifts.reduce((most, lift, i) => (lift.to.length ? i : most), 0);
    return { pile, index: this.table.topOf(pile).index - extra };
  }
}
