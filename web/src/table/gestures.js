/**
 * Turns taps, drags and key presses into selections and move requests. A gesture is queued behind
 * the last move, and then checked against the view's list of destinations.
 */
/** @import {Gesture, Send} from "../base/send" */
/** @import {Request} from "../protocol" */
/** @import {Card} from "./piles.js" */
/** @import {Place, Table} from "./table.js" */
import { say } from "../base/say.js";
import { lightsKey, pickedUp } from "./gesture-words.js";
import { shake } from "./motion.js";

/** Milliseconds in which a tap on the pile that a tap has just sent a card to is part of that move. */
const FOLLOW_UP = 1500;

/**
 * The receiver of the gestures' requests and messages.
 * @typedef {object} Listener
 * @property {boolean} live whether the cards are the player's to move
 * @property {boolean} checking whether a move is only asked about, so that its cards stay
 * @property {boolean} blocked whether a gesture now would be refused
 * @property {Send} send
 * @property {(text: string) => void} announce for a screen reader
 * @property {(text: string, aloud?: boolean) => void} prompt for the eye. No text clears the last one.
 */

export class Gestures {
  /** The card that is waiting for a destination. @type {Place | null} */
  selected = null;
  /** @type {string | undefined} */
  #aimed;
  /** Whether the last tap changed the table, so that a double tap would make a second move. */
  #acted = false;
  /** Whether the last tap was ignored as the second half of a double tap. */
  #skipped = false;
  /** What the last tap sent off by itself. @type {{card: Card, to: string, when: number} | null} */
  #sent = null;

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
  get #waiting() {
    return this.table.view?.waiting;
  }

  /** @param {string} pile */
  #isDrawnFrom = (pile) => pile === this.#waiting || Boolean(this.#actionOf(pile));

  /** Whether a tap means the pile as a whole, whichever card is on top by then. @param {string} pile */
  meansPile = (pile) => Boolean(this.#waiting) || this.#isDrawnFrom(pile);

  /** @param {Place} place */
  canCarry = (place) =>
    this.listener.live &&
    !this.listener.blocked &&
    (!this.#actionOf(place.pile) || Boolean(this.#lift(place)));

  /** @param {Place} place */
  canGoUp = (place) => Boolean(this.#lift(place)?.instead);

  /** Whether the card can only be cleared, so that there is no need to pick it up first.
   * @param {Place} place */
  #goesAtOnce = (place) => Boolean(this.table.facts?.clears && this.#lift(place)?.tap);

  /** Find where the cards land if they are put on one of these piles. @param {Place} place @param {string[]} piles */
  #landing(place, piles) {
    const lift = this.#lift(place);
    return piles.map((id) => lift?.instead?.[id] ?? id).find((id) => lift?.to.includes(id));
  }

  /** Whether the pile would take the cards that are picked up. @param {string} pile */
  isTarget = (pile) => Boolean(this.selected && this.#landing(this.selected, [pile]));

  /** Highlight where the card can go. @param {Place} place */
  light(place) {
    this.clear();
    this.table.unfold(null);
    this.table.mark("target", (this.#lift(place)?.to ?? []).map(this.table.topOf));
  }

  /** @param {Place} place @param {string[]} beneath */
  aim(place, beneath) {
    const pile = this.#landing(place, beneath);
    if (pile !== this.#aimed) this.table.mark("aimed", pile ? [this.table.topOf(pile)] : []);
    this.#aimed = pile;
  }

  clear() {
    this.selected = null;
    this.#aimed = undefined;
    this.table.element.classList.remove("choosing");
    for (const name of ["target", "aimed", "selected"]) this.table.mark(name, []);
  }

  /**
   * Queue a gesture. It is dropped if its card has gone by itself in the meantime.
   * @param {Place | null} place @param {Gesture} gesture
   */
  #queue(place, gesture) {
    const cardAt = () =>
      place && !this.#isDrawnFrom(place.pile) && this.table.cardsOf(place.pile)[place.index];
    const card = cardAt();
    this.listener.send(() => (!card || cardAt() === card ? gesture() : this.table.release()));
  }

  /** Request a move. If the pile won't take the cards, the engine says why. @param {Place} place @param {string} pile
   * @returns {Request} */
  #move(place, pile) {
    const landing = this.#landing(place, [pile]);
    this.#acted = Boolean(landing);
    if (landing) this.clear();
    return { op: "move", source: place.pile, target: landing ?? pile, cards: this.#count(place) };
  }

  /** @param {Place} place */
  #select(place) {
    this.light(place);
    this.selected = place;
    this.table.element.classList.add("choosing");
    this.table.mark("selected", this.table.runFrom(place));
    this.listener.announce(pickedUp(this.table, place, this.#lift(place)?.to ?? []));
  }

  /** Pick the card up, and say so on the screen. @param {Place} place */
  #ask(place) {
    this.#select(place);
    // Half of all taps pick a card to pair, and its lit partners say enough.
    if (this.table.facts?.pairsTo) return this.listener.prompt("");
    const up = this.#lift(place)?.instead && !this.#lift(place)?.tap;
    this.listener.prompt(
      up
        ? say("To a foundation, or onto a pile? The foundation isn’t always safe.")
        : say("Choose where it goes."),
    );
  }

  putDown() {
    if (this.selected) this.listener.prompt(say("Put back."), true);
    this.clear();
    this.table.unfold(null);
  }

  /** @param {Place} place @returns {Request} */
  #refuse(place) {
    this.clear();
    this.table.release();
    const cards = this.#isDrawnFrom(place.pile) ? [] : this.table.runFrom(place);
    for (const { index } of cards) shake(this.table.cardsOf(place.pile)[index].element);
    return { op: "why", pile: place.pile, cards: this.#count(place) };
  }

  explainLights() {
    this.listener.prompt(lightsKey(this.table));
  }

  /** Handle a drag from where nothing can be carried. @param {Place} place */
  swipe(place) {
    this.#queue(place, () =>
      this.listener.live
        ? this.#refuse(place)
        : this.listener.prompt(say("These cards are only being shown. They can’t be moved.")),
    );
  }

  /** Handle the end of a long press, which never makes a move.
   * @param {Place} place @param {boolean} looked it highlighted other cards, so it needs no other response */
  letGo(place, looked) {
    if (!this.listener.live || this.table.open) return;
    this.#queue(place, () => {
      if (this.selected && looked) return;
      if (this.#lift(place)?.to.length) return this.#ask(place);
      return looked ? undefined : this.#refuse(place);
    });
  }

  /** @param {Place} place @param {string[]} beneath the piles under the card, likeliest first */
  drop(place, beneath) {
    this.#queue(place, () => {
      if (!this.listener.live) return this.table.release();
      const target = this.#landing(place, beneath) ?? beneath[0];
      if (!target && !this.#lift(place)?.to.length) return this.#refuse(place);
      this.clear();
      if (target) return this.#move(place, target);
      this.table.release();
      this.listener.prompt(say("Put back."), true);
    });
  }

  /**
   * @param {Place | null} place
   * @param {number} nth its place in a run of quick taps on one spot
   * @param {string[]} overlapping the piles that the card touched as the finger slid
   * @param {number} [when]
   */
  tap(place, nth, overlapping, when = performance.now()) {
    const whole = place && this.meansPile(place.pile);
    this.#queue(whole ? null : place, () => this.#tapRequests(place, nth, overlapping, when));
  }

  /** Handle a tap whose place is settled only when its turn comes.
   * @param {() => {place: Place | null, nth: number}} aim @param {number} when */
  tapInTurn(aim, when) {
    this.#queue(null, () => {
      const { place, nth } = aim();
      return this.#tapRequests(place, nth, [], when);
    });
  }

  /** @param {Place | null} place @param {number} nth @param {string[]} overlapping @param {number} when */
  *#tapRequests(place, nth, overlapping, when) {
    const whole = place && this.meansPile(place.pile);
    // Two taps are one gesture. A third shows that the player is tapping fast, and meant them all.
    const owed = this.#skipped && nth === 3 && whole;
    const harmless = place && this.table.piles.get(place.pile)?.facts.rapid;
    this.#skipped = nth === 2 && this.#acted && !harmless;
    if (this.#skipped || this.#followsUp(place, when)) return;
    const now = () =>
      place && this.#isDrawnFrom(place.pile) ? this.table.topOf(place.pile) : place;
    if (owed) yield this.#tapped(now(), false);
    // A slide toward a pile might have been a drag. Going up, where a tap does that, costs nothing.
    const lift = place && !this.selected ? this.#lift(place) : undefined;
    if (place && !(lift?.tap && lift.instead) && lift?.to.some((id) => overlapping.includes(id))) {
      this.#acted = false;
      return this.#ask(place);
    }
    if (place && lift?.tap)
      this.#sent = { card: this.table.cardsOf(place.pile)[place.index], to: lift.tap, when };
    yield this.#tapped(now(), false);
  }

  /**
   * Absorb the second tap of a player who taps a card and then its destination, when the first
   * tap has already moved it there.
   * @param {Place | null} place @param {number} when @returns whether the tap was absorbed
   */
  #followsUp(place, when) {
    const sent = this.#sent;
    this.#sent = null;
    if (!place || !sent || this.selected || when - sent.when > FOLLOW_UP) return false;
    const arrival = this.table.cardsOf(sent.to).indexOf(sent.card);
    const up = [sent.to, place.pile].every((id) => this.table.piles.get(id)?.facts.zone === "goal");
    if (!(up || place.pile === sent.to)) return false;
    if (arrival < 0) return this.listener.checking;
    this.#acted = false;
    if (!up && place.index < arrival && this.#lift(place)?.to.length) this.#ask(place);
    else this.listener.prompt(say("It’s there already. One tap was enough."));
    return true;
  }

  /** Handle a tap on the coming deals. They are for reading, so it deals nothing. @param {Place} place */
  tapBesideButton(place) {
    if (!this.listener.live) return this.tap(place, 1, []);
    this.listener.prompt(
      say("These are the coming deals, row by row. Tap Deal for the bright one."),
      true,
    );
  }

  /** Handle Enter or Space on a pile. @param {string} pile @param {boolean} choose pick the card up rather than send it */
  press(pile, choose) {
    this.#queue(null, () => {
      // Voice control and a phone's screen reader have no arrows to take more or fewer cards with.
      if (this.selected && this.selected.pile !== pile) this.#fitRun(this.selected, pile);
      return this.#tapped(this.#defaultPick(pile), choose);
    });
  }

  /** Find the longest run that can be lifted from a pile and passes a test.
   * @param {string} source @param {(place: Place) => unknown} fits */
  #longestRun(source, fits) {
    const top = this.table.topOf(source).index;
    const runs = this.table.view?.lifts[source]?.map((_, i) => ({ pile: source, index: top - i }));
    return runs?.reverse().find(fits);
  }

  /** If the pile refuses the cards that are picked up, but takes another number, pick up those.
   * @param {Place} selected @param {string} pile */
  #fitRun(selected, pile) {
    const run = this.#longestRun(selected.pile, (place) => this.#landing(place, [pile]));
    if (run && !this.isTarget(pile)) this.selected = run;
  }

  /** @param {Place | null} place @param {boolean} choose @returns {Request | void} */
  #tapped(place, choose) {
    const { selected, table, listener } = this;
    this.#acted = !listener.live;
    if (!listener.live) return { op: "tapTable", pile: place?.pile ?? null, index: place?.index };
    if (!place) return this.putDown();
    const lift = this.#lift(place);
    if (selected?.pile === place.pile) {
      const another = selected.index !== place.index && lift?.to.length;
      return another ? this.#select(place) : this.putDown();
    }
    const source = this.#actionOf(place.pile);
    // Where nothing is built, a tap on another card that has a move of its own is a change of mind.
    const switches = table.facts?.clears && lift?.to.length && !this.isTarget(place.pile);
    if (selected && !source && !switches) return this.#move(selected, place.pile);
    if (source) {
      this.#acted = true;
      return { op: "move", source, target: "", cards: 1 };
    }
    const waiting = this.#waiting;
    if (waiting && waiting !== place.pile && !lift?.tap)
      return this.#move(table.topOf(waiting), place.pile);
    if (!lift?.to.length) return this.#refuse(place);
    if (choose && !this.#goesAtOnce(place)) return this.#select(place);
    return lift.tap ? this.#move(place, lift.tap) : this.#ask(place);
  }

  /** Take more or fewer cards of a run. @param {string} pile @param {number} by @returns whether the pile has a run */
  stretch(pile, by) {
    if (this.selected?.pile !== pile) return false;
    const place = { pile, index: this.selected.index - by };
    if (this.#lift(place)) this.#select(place);
    return (this.table.view?.lifts[pile].length ?? 0) > 1;
  }

  /** Choose the card that Enter picks up from a pile: the longest run that can go somewhere.
   * Pressed again, it takes the next that shares a destination with a longer one, since choosing
   * that destination could not say which of the two was meant.
   * @param {string} pile @returns {Place} */
  #defaultPick(pile) {
    const { selected } = this;
    if (selected?.pile !== pile)
      return this.#longestRun(pile, (run) => this.#lift(run)?.to.length) ?? this.table.topOf(pile);
    /** @param {Place} run */
    const ambiguous = (run) => {
      const longer = this.table.view?.lifts[pile].slice(this.#count(run)) ?? [];
      const taken = longer.flatMap(({ to }) => to);
      return run.index > selected.index && this.#landing(run, taken);
    };
    return this.#longestRun(pile, ambiguous) ?? selected;
  }
}
