/** The keyboard's shortcuts. */
/** @import {CommandName, AppContext} from "./dialog.js" */

import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { toggle } from "./controls.js";
import { openDialog, section } from "./dialog.js";

/** @type {Map<string, {command: CommandName, label: string}>} */
export const LETTERS = new Map([
  ["D", { command: "deal", label: say("Deal or redeal") }],
  [
    "L",
    { command: "browse", label: say("Look through the stock or the waste, or preview the redeal") },
  ],
  ["U", { command: "undo", label: say("Undo") }],
  ["H", { command: "hint", label: say("Hint; again to see the move, and then the plan") }],
  ["C", { command: "check", label: say("Check a move") }],
  ["W", { command: "verdict", label: say("Can I still win?") }],
  ["V", { command: "review", label: say("Review this game") }],
  ["P", { command: "puzzles", label: say("Puzzles") }],
  ["T", { command: "today", label: say("Today’s deal") }],
  ["N", { command: "newGame", label: say("New game") }],
  ["G", { command: "games", label: say("Switch game") }],
  ["R", { command: "rules", label: say("Rules") }],
  ["M", { command: "menu", label: say("Menu") }],
  ["?", { command: "keys", label: say("This list") }],
]);

const ON_THE_TABLE = [
  [say("Arrows"), say("Go from pile to pile")],
  [say("Enter"), say("Pick a card up, or put it down")],
  [say("Space"), say("Send a card to its best place")],
  [say("Up, Down"), say("Hold more or less of a run")],
  ["+", say("Open a folded pile")],
  [say("Esc"), say("Put the card back, or close a message")],
  [say("Ctrl/Cmd+Z"), say("Undo")],
  [say("Ctrl/Cmd+Shift+Z"), say("Redo")],
];

const ON_A_TIMELINE = [
  [say("Left, Right"), say("Step back or forward")],
  [say("Space"), say("Pause or play a solution")],
];

/** On a touch screen, the styles hide whatever is marked `for-keys` until a key has been pressed.
 * A key in a text field proves nothing, since it may be on the screen. @param {KeyboardEvent} event */
export function noticeKeyboard({ target }) {
  const typing = "textarea, input:is([type=text], [type=search])";
  if (!(target instanceof Element && target.matches(typing)))
    document.documentElement.classList.add("has-keys");
}

/** @param {string[][]} rows */
const list = (rows) =>
  h(
    "dl",
    { class: "keys" },
    ...rows.flatMap(([key, text]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, text)]),
  );

/** @param {AppContext} app */
export function keyList(app) {
  const letters = [...LETTERS].map(([key, { label }]) => [key, label]);
  openDialog(
    say("Keyboard"),
    section(say("On the table"), list(ON_THE_TABLE)),
    section(say("In a review or a playback"), list(ON_A_TIMELINE)),
    section(
      say("Single keys"),
      list(letters),
      toggle(app, "letterKeys", say("Single-key shortcuts")),
    ),
  );
}
