/** The editor of positions. The engine keeps the draft and its cursor, and answers each edit with
 * all of it. Edits wait their turn and name no place, so quick taps land where they were meant. */
/** @import {DraftView} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
/** @import {Edit} from "./draft-tools.js" */
import { button, h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { factsOf, site } from "../../base/site.js";
import { read, write } from "../../storage/storage.js";
import { CardTray } from "../card-tray.js";
import { segments } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { DraftTable } from "./draft-table.js";
import { DraftText } from "./draft-text.js";
import { CountPicker, DraftTools } from "./draft-tools.js";

/** @type {Record<string, Edit>} */
const KEYS = {
  ArrowLeft: { edit: "stepPile", number: -1 },
  ArrowRight: { edit: "stepPile", number: 1 },
  ArrowUp: { edit: "stepRow", number: -1 },
  ArrowDown: { edit: "stepRow", number: 1 },
  Enter: { edit: "next" },
  Backspace: { edit: "remove" },
  Delete: { edit: "remove" },
  Insert: { edit: "insert" },
  "+": { edit: "hideMore", number: 1 },
  "-": { edit: "hideMore", number: -1 },
};

/** This tab's note of the game on the table, and of the one whose draft was left for later. */
const CHOSEN = `${site.keys.tab}editor:game`;
/** While the editor is open, the command that opened it. */
const OPEN = `${site.keys.tab}editor:open`;

class Editor {
  /** @type {DraftView | null} */
  #view = null;
  #app;
  #table;
  #along;

  #game = h(
    "select",
    { "aria-label": say("Game"), onchange: () => this.#switchGame() },
    ...site.games.map(({ id, name }) => h("option", { value: id }, name)),
  );
  #gameName = h("span", { "aria-hidden": "true" });
  #stage = segments(
    "stage",
    say("How far the game has got"),
    { newDeal: say("Just dealt"), underway: say("Under way") },
    undefined,
    (stage) => this.edit({ edit: stage === "underway" ? stage : "newDeal" }),
  );
  #copy = this.#source(say("My game"), () => this.edit({ edit: "copy" }));
  #more = h(
    "button",
    { type: "button", class: "close more", "aria-label": say("More"), "aria-expanded": "false" },
    icon("ellipsis"),
  );
  #tray = new CardTray((text) => this.edit({ edit: this.#tools.armed ? "run" : "place", text }));
  #tools = new DraftTools((edit) => this.edit(edit));
  #redeals = new CountPicker((number) => this.edit({ edit: "redeals", number }));
  #text = new DraftText(
    (text) => this.edit({ edit: "read", text }),
    () => this.#showText(false),
  );
  #prompt = h("span", { class: "waiting" }, say("One moment…"));
  #problems = h("div", { id: "draft-problems", role: "alert" });
  #offer = button({
    label: "",
    run: () => this.edit({ edit: "moveHere", text: this.#view?.offer?.face }),
  });
  #notice = h("div", { class: "draft-notice" }, this.#problems, this.#offer);
  #said = h("p", { class: "unseen", role: "status" });
  #start = button({ label: say("Start"), run: () => this.#play() });

  /** @param {AppContext} app @param {boolean} along the game is being played elsewhere */
  constructor(app, along) {
    this.#app = app;
    this.#along = along;
    const title = along ? say("Help with another game") : say("Set up a position");
    const { id, name } = app.facts;
    if (!site.games.some((game) => game.id === id))
      this.#game.prepend(h("option", { value: id }, name));
    const [table, chosen] = read(CHOSEN)?.split(" ") ?? [];
    this.#game.value = table === id && site.games.some((game) => game.id === chosen) ? chosen : id;
    const { leftHanded, largePrint } = app.settings;
    this.#table = new DraftTable(
      (text, number) => this.edit({ edit: "choose", text, number }),
      { leftHanded, largePrint },
      this.#redeals.element,
    );
    this.#offer.hidden = this.#copy.hidden = this.#redeals.element.hidden = true;
    this.#table.element.append(this.#notice);
    this.dialog = openDialog(title, this.#table.element, this.#dock());
    this.dialog.classList.add("set-up");
    write({ [OPEN]: along ? "anotherGame" : "setUp" });
    this.dialog.addEventListener("close", () => {
      if (!document.querySelector("dialog.set-up[open]")) write({ [OPEN]: null });
    });
    this.dialog.querySelector(".body")?.removeAttribute("tabindex");
    this.dialog.querySelector("h2")?.after(...this.#choices());
    this.dialog.addEventListener("keydown", (event) => this.#onKey(event));
    this.dialog.addEventListener("paste", (event) => this.#onPaste(event));
    this.edit({ edit: "show" }).then(() => this.#table.focus());
  }

  /** What goes in the dialog's head: the game, and where to start from. */
  #choices() {
    this.#more.addEventListener("click", () => {
      this.#more.ariaExpanded = String(this.#more.ariaExpanded !== "true");
    });
    // A list's own text can't wrap, and some names differ only at their ends.
    const game = h("label", {}, this.#gameName, icon("chevron-down"), this.#game);
    const sources = h(
      "div",
      { class: "draft-sources" },
      this.#copy,
      this.#source(say("Type or paste"), () => this.#showText(true)),
      this.#source(say("Clear"), () => this.edit({ edit: "clear" })),
    );
    return [h("div", { class: "draft-game" }, game, this.#stage), this.#more, sources];
  }

  #dock() {
    const run = h("span", { class: "for-run" }, say("Tap the run’s lowest card."));
    const keys = say(
      "With a keyboard, type each card, like 7h or 10s. The arrows and Enter go from place to place, and Backspace takes a card off.",
    );
    return h(
      "div",
      { class: "draft-dock" },
      h(
        "div",
        { class: "draft-status" },
        h("p", { class: "prompt" }, this.#prompt, run),
        this.#start,
      ),
      this.#tools.element,
      this.#tray.element,
      h("p", { class: "note for-keys" }, keys),
      this.#text.element,
      this.#said,
    );
  }

  /** @param {string} label @param {() => unknown} run */
  #source(label, run) {
    const element = button({ label, run });
    element.addEventListener("click", () => {
      if (this.#more.ariaExpanded === "true" && element.matches(":focus")) this.#more.focus();
      this.#more.ariaExpanded = "false";
    });
    return element;
  }

  #switchGame() {
    write({ [CHOSEN]: `${this.#app.facts.id} ${this.#game.value}` });
    this.edit(this.#view ? { edit: "switch", text: this.#view.game } : { edit: "show" });
  }

  /** @param {Edit} edit */
  async edit(edit) {
    this.#tools.arm(false);
    const request = { op: /** @type {const} */ ("setUp"), game: this.#game.value, ...edit };
    const { answer, error } = await this.#app.send(request, { quiet: true });
    if (answer) this.#draw(answer);
    else if (error) this.#complain([error]);
  }

  /** @param {DraftView} view */
  #draw(view) {
    this.#view = view;
    this.#gameName.textContent = factsOf(view.game).name;
    this.#complain(view.textError ? [view.textError] : view.problems);
    Object.assign(this.#offer, { textContent: view.offer?.label ?? "", hidden: !view.offer });
    this.#tray.draw(view.tray, view.fits);
    this.#tools.draw(view);
    this.#text.draw(view.text);
    this.#redeals.draw(view.redeals, say("Redeals"));
    this.#redeals.element.hidden = !view.redeals;
    this.#table.draw(view, factsOf(view.game));
    for (const radio of this.#stage.querySelectorAll("input"))
      radio.checked = view.underway === (radio.value === "underway");
    this.#prompt.classList.remove("waiting");
    this.#prompt.textContent = view.prompt;
    this.#said.textContent = view.problems.length ? view.said : `${view.said} ${view.prompt}`;
    this.#copy.hidden = !view.canCopy;
    this.#start.classList.toggle("primary", view.ready);
  }

  /** @param {string[]} problems */
  #complain(problems) {
    if (this.#problems.textContent !== problems.join(""))
      this.#problems.replaceChildren(...problems.map((text) => h("p", {}, text)));
    this.#problems.tabIndex = problems.length > 1 ? 0 : -1;
  }

  /** @param {boolean} shown in place of the tray */
  #showText(shown) {
    this.dialog.classList.toggle("typing", shown);
    if (shown) return this.#text.focus();
    this.#text.flush();
    this.edit({ edit: "show" });
    this.#table.focus();
  }

  async #play() {
    // A second press would find the blank draft that follows this one.
    if (this.#start.ariaDisabled) return;
    this.#start.ariaDisabled = "true";
    const [game, along] = [this.#game.value, this.#along];
    const { error } = await this.#app.send({ op: "playDraft", game, along }, { quiet: true });
    this.#start.ariaDisabled = null;
    if (!error) write({ [CHOSEN]: null });
    if (!error && this.dialog.isConnected) closeDialog();
    if (!error) return;
    await this.edit({ edit: "check" });
    if (!this.#view?.problems.length) this.#complain([error]);
  }

  /** A paste anywhere but in the field is a board to read. @param {ClipboardEvent} event */
  async #onPaste(event) {
    const text = event.clipboardData?.getData("text");
    if (!text || event.target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    await this.edit({ edit: "read", text });
    if (this.#view?.textError) this.#showText(true);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    if (!(target instanceof Element) || target.matches("textarea, select") || altKey) return;
    const onTable = target.matches(".place");
    // Elsewhere, these keys belong to the control that has the focus.
    const isOwn = onTable || !/^(Arrow|Enter)/.test(key);
    if (ctrlKey || metaKey) {
      if (key.toUpperCase() === "Z") this.edit({ edit: "undo" });
      return;
    }
    if (Object.hasOwn(KEYS, key) && isOwn) this.edit(KEYS[key]);
    else if (key === ".") this.#tools.arm(true);
    else if (this.#tray.type(event)) {
      if (!this.#tray.element.contains(target)) this.#table.focus();
    } else if (key !== " " || !onTable) return;
    event.preventDefault();
  }
}

/** Open the editor again if the page was left with it open, as a phone may reload a tab while the
 * player looks at their other game.
 * @param {AppContext} app @param {boolean} returning by a reload, Back or Forward */
export function resumeEditor(app, returning) {
  const command = read(OPEN);
  if (!command) return;
  write({ [OPEN]: null });
  if (returning && app.screen && !document.querySelector("dialog[open]"))
    new Editor(app, command === "anotherGame");
}

/** @param {AppContext} app */
export const setUpPosition = (app) => new Editor(app, false);

/** @param {AppContext} app */
export const helpWithAnotherGame = (app) => new Editor(app, true);
