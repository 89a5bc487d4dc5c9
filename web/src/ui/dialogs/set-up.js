/** Setting up a position. The engine keeps the draft, and answers each edit with all of it. */
/** @import {DraftView, SetUp} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { site } from "../../base/site.js";
import { closeDialog, copyField, note, openDialog, waiting } from "./dialog.js";
import { DraftCounters } from "./draft-counters.js";
import { DraftPiles } from "./draft-piles.js";
import { DraftTray } from "./draft-tray.js";

/** @typedef {Omit<SetUp, "op" | "game">} Edit */

const KEYS = say(
  "With a keyboard, type a card, like 7h or 10s. The arrows go from pile to pile, and Backspace takes a card off.",
);

/** By the game on the table, the one whose draft was left open. @type {Map<string, string>} */
const chosenAt = new Map();

/** @param {EventTarget | null} target */
const isField = (target) =>
  target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;

class Editor {
  /** @type {DraftView | null} */
  #view = null;
  /** Edits are made one at a time, each on the result of the last. @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** The rank that has been typed, and waits for its suit. */
  #rank = "";
  #app;

  #game = h(
    "select",
    { "aria-label": say("Game"), onchange: () => this.#switchGame() },
    ...site.games.map(({ id, name }) => h("option", { value: id }, name)),
  );
  #piles = new DraftPiles((place) =>
    this.#inTurn(() => {
      if (!this.#view) return;
      const [text, height] = place(this.#view);
      return this.#send({ edit: "choose", text, height });
    }),
  );
  #tray = new DraftTray((text) => this.edit({ edit: "place", text }));
  #counters = new DraftCounters((text, value) => this.edit({ edit: "count", text, value }));
  #field = h("textarea", {
    rows: 10,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "paste-error",
  });
  #fieldError = h("p", { class: "error", id: "paste-error", role: "alert" });
  #paste = h(
    "div",
    { class: "copy paste", hidden: true },
    h("label", {}, h("span", {}, say("One pile a line, bottom card first")), this.#field),
    this.#fieldError,
    h(
      "div",
      { class: "actions" },
      button({ label: say("Read it"), run: () => this.#read(), primary: true }),
      button({ label: say("Cancel"), run: () => this.#showPaste(false) }),
    ),
    note(
      say(
        "Cards can be written KS, K♠ or king of spades. Write a face-down card as [KS], or as ?? to name it afterwards, and an empty pile as -.",
      ),
    ),
  );
  #about = waiting();
  #text = h("div");
  #prompt = h("p", { class: "prompt" });
  #problems = h("div", { class: "error problems", role: "alert" });
  #said = h("p", { class: "unseen", role: "status" });
  #copy = this.#button("", "copy");
  #remove = this.#button(say("Take off"), "remove");
  #turn = this.#button("", "turn");
  #discardRest = this.#button("", "discardRest");
  #undo = this.#button(say("Undo"), "undo");
  #play = button({
    label: sayIn("a position", "Play"),
    run: () => this.#inTurn(() => this.#start()),
  });

  /** @param {AppContext} app */
  constructor(app) {
    this.#app = app;
    const { id, name } = app.facts;
    if (!site.games.some((game) => game.id === id))
      this.#game.prepend(h("option", { value: id }, name));
    this.#game.value = chosenAt.get(id) ?? id;
    this.#copy.hidden = this.#turn.hidden = this.#discardRest.hidden = true;
    const sources = h(
      "div",
      { class: "actions sources" },
      this.#game,
      button({ label: say("Paste text"), run: () => this.#showPaste(true) }),
      this.#copy,
      this.#button(say("Empty table"), "clear"),
    );
    const asText = h("details", {}, h("summary", {}, say("This position as text")), this.#text);
    const table = h(
      "div",
      { class: "laid" },
      this.#about,
      this.#piles.element,
      this.#counters.element,
      asText,
    );
    const tools = h(
      "div",
      { class: "tools" },
      h("div", { class: "status" }, this.#problems, this.#prompt),
      this.#tray.element,
      h(
        "div",
        { class: "actions" },
        this.#remove,
        this.#turn,
        this.#discardRest,
        this.#undo,
        this.#play,
      ),
      h("p", { class: "note typing for-keys" }, KEYS),
      this.#said,
    );
    const sheet = h("div", { class: "sheet" }, sources, this.#paste, table);
    this.dialog = openDialog(say("Set up a position"), sheet, tools);
    this.dialog.classList.add("set-up");
    this.dialog.addEventListener("keydown", (event) => this.#onKey(event));
    this.dialog.addEventListener("paste", (event) => this.#onPaste(event));
  }

  /** @param {string} label @param {Edit["edit"]} edit */
  #button(label, edit) {
    return button({ label, run: () => this.edit({ edit }) });
  }

  #switchGame() {
    chosenAt.set(this.#app.facts.id, this.#game.value);
    this.edit({ edit: "show" });
  }

  /** @param {() => unknown} run */
  #inTurn(run) {
    this.#last = this.#last.then(run).catch(reportError);
  }

  /** @param {Edit} edit */
  edit(edit) {
    this.#inTurn(async () => this.#complain(await this.#send(edit)));
  }

  /** @param {Edit} edit @returns {Promise<string | undefined>} the refusal */
  async #send(edit) {
    const game = this.#game.value;
    const { answer, error } = await this.#app.send({ op: "setUp", game, ...edit }, { quiet: true });
    if (!answer) return error;
    this.#draw(answer);
    if (!["show", "clear", "copy", "count"].includes(edit.edit)) this.#piles.reveal();
  }

  /** @param {DraftView} view */
  #draw(view) {
    const before = this.#view;
    this.#view = view;
    this.#piles.draw(view);
    this.#counters.draw(view.counters);
    this.#tray.draw(view.tray);
    this.#about.classList.remove("waiting");
    this.#about.textContent = view.about;
    this.#field.placeholder = view.example;
    this.#prompt.textContent = view.prompt;
    this.#said.textContent = `${view.said} ${view.prompt}`;
    if (this.#problems.textContent !== view.problems.join(""))
      this.#problems.replaceChildren(...view.problems.map((text) => h("p", {}, text)));
    this.#problems.tabIndex = view.problems.length ? 0 : -1;
    if (view.text !== before?.text)
      this.#text.replaceChildren(
        copyField(say("One pile a line, bottom card first"), view.text, 8),
      );
    Object.assign(this.#copy, { textContent: view.copy, hidden: !view.copy });
    Object.assign(this.#turn, { textContent: view.turn, hidden: !view.turn });
    if (!view.discardRest && this.#discardRest.matches(":focus")) this.#piles.focus();
    Object.assign(this.#discardRest, { textContent: view.discardRest, hidden: !view.discardRest });
    this.#remove.setAttribute("aria-disabled", String(view.height < 0));
    this.#undo.setAttribute("aria-disabled", String(!view.canUndo));
    this.#play.classList.toggle("primary", view.ready);
  }

  /** @param {string | undefined} error */
  #complain(error) {
    if (error) this.#problems.replaceChildren(h("p", {}, error));
  }

  /** @param {boolean} shown */
  #showPaste(shown) {
    this.#paste.hidden = !shown;
    this.dialog.classList.toggle("pasting", shown);
    if (shown) this.#field.focus();
    else this.#piles.focus();
  }

  #read() {
    this.#inTurn(async () => {
      const error = await this.#send({ edit: "read", text: this.#field.value });
      this.#fieldError.textContent = error ?? "";
      this.#showPaste(Boolean(error));
      this.#piles.reveal();
    });
  }

  async #start() {
    const [text, value] = this.#counters.refused() ?? [];
    if (text) return this.#complain(await this.#send({ edit: "count", text, value }));
    const { error } = await this.#app.send(
      { op: "playDraft", game: this.#game.value },
      { quiet: true },
    );
    this.#complain(error);
    if (!error) chosenAt.clear();
    if (!error && this.dialog.isConnected) closeDialog();
  }

  /** A paste anywhere but in a field is a board to read. @param {ClipboardEvent} event */
  #onPaste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || isField(event.target)) return;
    event.preventDefault();
    this.#field.value = text;
    this.#read();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (isField(target) || target instanceof HTMLSelectElement || !this.#paste.hidden || altKey)
      return;
    const letter = key.toUpperCase().replace(/^0$/, "T").replace(/^1$/, "A");
    if (ctrlKey || metaKey) return letter === "Z" ? this.edit({ edit: "undo" }) : undefined;
    if (key === "Backspace" || key === "Delete") this.edit({ edit: "remove" });
    else if (key.length > 1) return;
    else if (this.#tray.has(this.#rank + letter)) {
      this.edit({ edit: "place", text: this.#rank + letter });
      if (!this.#tray.element.contains(document.activeElement)) this.#piles.focus();
    }
    this.#rank = letter;
  }
}

/** @param {AppContext} app */
export const setUpPosition = (app) => new Editor(app).edit({ edit: "show" });
