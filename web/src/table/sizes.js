/** The least sizes, in pixels, of things on the table. */

/** As much of a covered card as still shows its rank and suit. */
export const MIN_STEP = 14;
/** As much of a covered back as still lets the backs be counted. */
export const MIN_BACK = 5;
/** A fingertip. */
export const TOUCH = 44;
/** The width of a button with a word on it. */
export const WORD = 58;
