/** A position that is being set up, as text. What is typed is read onto the table at each pause. */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { note } from "./dialog.js";

/** Milliseconds without a key. */
const PAUSE = 500;

export class DraftText {
  #field = h("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": say("One pile a line, bottom card first"),
    "aria-describedby": "draft-problems",
  });
  /** The timer for text that has yet to be sent. */
  #unsent = 0;
  /** How many readings have yet to be answered. */
  #reading = 0;
  #read;

  /** @param {(text: string) => Promise<unknown>} read @param {() => unknown} done */
  constructor(read, done) {
    this.#read = read;
    this.#field.addEventListener("input", () => {
      clearTimeout(this.#unsent);
      this.#unsent = window.setTimeout(() => this.flush(), PAUSE);
    });
    this.#field.addEventListener("blur", () => this.flush());
    const help = say(
      "One pile a line, bottom card first. A face-down card is [KS], or ?? if it is not known.",
    );
    this.element = h(
      "div",
      { class: "draft-text" },
      this.#field,
      h("div", {}, note(help), button({ label: say("Done"), run: done, primary: true })),
    );
  }

  /** Send what has been typed now. */
  async flush() {
    if (!this.#unsent) return;
    clearTimeout(this.#unsent);
    this.#unsent = 0;
    this.#reading++;
    await this.#read(this.#field.value);
    this.#reading--;
  }

  /** The engine's text never replaces newer typing. @param {string} text */
  draw(text) {
    if (!this.#unsent && !this.#reading && this.#field.value !== text) this.#field.value = text;
  }

  /** With all of it selected, so that a paste replaces it. */
  focus() {
    this.#field.focus();
    this.#field.select();
    this.#field.scrollTop = 0;
  }
}
