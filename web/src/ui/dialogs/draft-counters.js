/** The numbers of a position that is being set up, such as the redeals that are left. */
/** @import {DraftCounter} from "../../protocol" */
import { h } from "../../base/dom.js";

export class DraftCounters {
  element = h("div", { class: "draft-counters" });
  /** By all that a counter shows but its value. @type {Map<string, HTMLLabelElement>} */
  #labels = new Map();
  /** What is in a field that the engine has not taken. @type {[id: string, value: string] | null} */
  #unsaved = null;
  #set;

  /** @param {(id: string, value: string) => unknown} set */
  constructor(set) {
    this.#set = set;
  }

  /** A field stays while its counter does, and so keeps the focus. @param {DraftCounter[]} counters */
  draw(counters) {
    const labels = new Map();
    for (const counter of counters) {
      const key = JSON.stringify({ ...counter, value: "" });
      const label = this.#labels.get(key) ?? this.element.appendChild(this.#label(counter));
      Object.assign(label.control ?? {}, { value: counter.value });
      labels.set(key, label);
    }
    for (const [key, label] of this.#labels) if (!labels.has(key)) label.remove();
    this.#labels = labels;
    this.#unsaved = null;
  }

  /** Once every edit is answered, the one that was refused. */
  refused = () => this.#unsaved;

  /** @param {DraftCounter} counter */
  #label({ id, title, note, choices }) {
    const field = choices.length
      ? h("select", {}, ...choices.map((value) => h("option", { value }, value)))
      : h("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    field.addEventListener("change", () => {
      this.#unsaved = [id, field.value];
      this.#set(id, field.value);
    });
    const words = h("span", { class: "note" }, h("b", {}, title), note && ` ${note}`);
    return h("label", { "data-counter": id }, words, field);
  }
}
