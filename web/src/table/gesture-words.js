/** Words what a gesture has picked up or lit. */
/** @import {Place, Table} from "./table.js" */
import { say, sayCount } from "../base/say.js";
import { cardName } from "./cards.js";

/** Say which cards are in the hand, and what can be done with them.
 * @param {Table} table @param {Place} place @param {string[]} to the piles that would take them */
export function pickedUp(table, { pile, index }, to) {
  const cards = table.cardsOf(pile);
  const [card, count] = [cardName(cards[index].face), cards.length - index - 1];
  const picked = count
    ? sayCount("Picked up {card} and {count} card.", "Picked up {card} and {count} cards.", count, {
        card,
      })
    : say("Picked up {card}.", { card });
  return `${picked} ${choices(table, to)}`;
}

/** Name the piles that cards can go to, or the cards that one pairs with.
 * @param {Table} table @param {string[]} to */
function choices({ piles, facts, cardsOf }, to) {
  if (!to.length) return say("It can go to no pile.");
  const names = to.map((id) => piles.get(id)?.facts.name);
  if (!facts?.pairsTo || to.includes(facts.pairsTo))
    return say("It can go to {piles}.", { piles: names.join(", ") });
  const cards = to.map((id, i) => `${cardName(cardsOf(id).at(-1)?.face ?? "")} (${names[i]})`);
  return say("It pairs with {cards}.", { cards: cards.join(", ") });
}

/** Explain the lights that a long press brings up. @param {Table} table */
export function lightsKey({ view, facts }) {
  if (!view?.wanted.length) return say("Violet cards have this rank.");
  return facts?.clears
    ? say("Violet cards have this rank. Cards with an arrow would fit next.")
    : say("Violet cards have this rank. Cards with an arrow are next for the foundations.");
}
