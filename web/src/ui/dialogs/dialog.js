/** The one modal dialog, and the parts that its contents share. */
/** @import {Screen, Settings, SiteGame} from "../../protocol" */
/** @import {Send} from "../../base/send" */
/** @import {Child} from "../../base/dom.js" */

import { button, h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { closeButton } from "../messages.js";

/**
 * @typedef {"newGame" | "restart" | "undo" | "redo" | "deal" | "browse" | "hint" | "verdict"
 *   | "coach" | "rules" | "menu" | "games" | "deals" | "myGames" | "data"
 *   | "settings" | "share" | "embed" | "keys" | "report" | "about" | "setUp" | "review"
 *   | "puzzles" | "today" | "calendar" | "fullSite" | "anotherGame" | "check"} CommandName
 * @typedef {Record<CommandName, () => unknown>} Commands
 */

/**
 * The part of the app that a dialog may use.
 * @typedef {object} AppContext
 * @property {Screen | null} screen
 * @property {SiteGame} facts of the game on the table
 * @property {Settings} settings
 * @property {Commands} commands
 * @property {boolean} stored whether the last reply's writes were stored
 * @property {(name: string, value: string | boolean) => void} set changes a setting
 * @property {Send} send
 */

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
}

/** It replaces any dialog that is open. @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  closeDialog();
  const dialog = h(
    "dialog",
    { "aria-labelledby": "dialog-title", onclose: () => dialog.remove() },
    h(
      "div",
      { class: "head" },
      h("h2", { id: "dialog-title" }, title),
      closeButton(say("Close"), closeDialog),
    ),
    h(
      "div",
      { class: "body", tabindex: 0, role: "group", "aria-labelledby": "dialog-title" },
      ...content,
    ),
  );
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener(
    "click",
    ({ target }) => pressedOutside && target === dialog && closeDialog(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A handler that closes the dialog first. @param {() => unknown} run */
export const closing = (run) => () => {
  closeDialog();
  run();
};

/** A row that closes the dialog and leads somewhere.
 * @param {string} symbol @param {string} label @param {() => unknown} run @param {string} [detail] */
export const item = (symbol, label, run, detail) =>
  h(
    "button",
    { type: "button", class: "item", onclick: closing(run) },
    icon(symbol),
    h("span", {}, label, detail && h("small", {}, detail)),
  );

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/** Stands in for what the engine has yet to answer. */
export const waiting = () => h("p", { class: "note waiting" }, say("One moment…"));

/** Figures with their names. @param {[string, string][]} figures */
export const figureTiles = (figures) =>
  h(
    "dl",
    { class: "stats" },
    ...figures.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );

/** Put other text in a `copyField`. @param {HTMLElement} box @param {string} text */
export function refill(box, text) {
  Object.assign(box.querySelector("textarea, input") ?? {}, { value: text });
  box.querySelector("[role=status]")?.replaceChildren();
}

/** Text to take away, selected for copying by hand where the clipboard is refused.
 * @param {string} label @param {string} text @param {number} rows @param {Child} [extra] */
export function copyField(label, text, rows, extra) {
  const field = rows > 1 ? h("textarea", { rows }) : h("input", { type: "text" });
  Object.assign(field, { value: text, readOnly: true });
  const status = h("span", { class: "note", role: "status" });
  const run = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = say("Copied.");
    } catch {
      status.textContent = say("It is selected, ready for you to copy.");
    }
  };
  const actions = h(
    "div",
    { class: "actions" },
    button({ label: say("Copy"), run }),
    extra,
    status,
  );
  return h("div", { class: "copy" }, h("label", {}, h("span", {}, label), field), actions);
}
