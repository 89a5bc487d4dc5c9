/** Highlights the other cards of a rank, and those that the foundations want next. */
/** @import {Place, Table} from "./table.js" */

/** @param {Table} table @param {Place | null} place null clears the highlights @returns whether there are any */
export function lightRelated(table, place) {
  const card = place && table.cardsOf(place.pile)[place.index];
  const face = (table.look.related && card?.face) || "";
  /** @param {(face: string) => boolean | undefined} fits */
  const places = (fits) =>
    [...table.piles.values()].flatMap(({ id: pile, facts, cards }) =>
      face && facts.zone !== "goal"
        ? cards.flatMap((each, index) => (fits(each.face) ? { pile, index } : []))
        : [],
    );
  const [sameRank, next] = [
    places((other) => other[0] === face[0]),
    places((other) => table.view?.wanted.includes(other)),
  ];
  table.mark("same-rank", sameRank);
  table.mark("next", next);
  return sameRank.length + next.length > 0;
}
