/** Finds games by any of their names. */
import { say } from "../../base/say.js";

/** Words that go with any game's name, as in "Yukon Solitaire". */
const GENERIC = ["solitaire", "patience", say("Solitaire, Patience")];

/** The words of a text, without case, accents or apostrophes. @param {string} text */
const wordsOf = (text) =>
  text
    .replace(/['‘’`´]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Lm}\p{Cf}]/gu, "")
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/** Whether a word starts at one of the name's words. It may run on, as "threecard" does.
 * @param {string[]} name @param {string} word */
const has = (name, word) => name.some((_, i) => name.slice(i).join("").startsWith(word));

/**
 * The games that a text names, by the strictest reading that finds any. So "solitaire" is Klondike
 * alone, although "spider solitaire" is Spider. Null if the text has no words.
 * @template {{names: string[]}} T
 * @param {T[]} games @param {string} text
 */
export function search(games, text) {
  const words = wordsOf(text);
  if (!words.length) return null;
  const [whole, generic] = [words.join(""), GENERIC.map(wordsOf)];
  /** @param {string[][]} names */
  const cover = (names) => words.every((word) => names.some((name) => has(name, word)));
  /** @type {((names: string[][]) => boolean)[]} */
  const readings = [
    // Several games have a name such as "Solitario Golf", but only one goes by the word alone.
    (names) => generic.flat().includes(whole) && names.some((name) => name.join("") === whole),
    (names) => names.some((name) => name.join("").startsWith(whole)),
    cover,
    (names) => cover([...names, ...generic]),
    (names) => names.some((name) => name.join("").includes(whole)),
  ];
  const found = readings.map((fits) => games.filter(({ names }) => fits(names.map(wordsOf))));
  return found.find((each) => each.length > 0) ?? [];
}
