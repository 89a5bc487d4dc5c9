/** The editor's row of tools, and the lists from which it takes a count. */
/** @import {DraftCount, DraftView, SetUp} from "../../protocol" */
import { h, icon } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";

/** @typedef {Omit<SetUp, "op" | "game">} Edit */

/** A number, under or over its title, that opens the device's own list of values. */
export class CountPicker {
  #value = h("b", { "aria-hidden": "true" });
  #title = h("span", { "aria-hidden": "true" });
  #select = h("select");
  element = h("label", { class: "count-picker" }, this.#value, this.#title, this.#select);

  /** @param {(value: number) => unknown} set */
  constructor(set) {
    this.#select.addEventListener("change", () => set(Number(this.#select.value)));
  }

  /** @param {DraftCount | null} count none disables it @param {string} [caption] */
  draw(count, caption = count?.title ?? "") {
    const { title = caption, value = 0, most = 0 } = count ?? {};
    if (this.#select.length !== most + 1)
      this.#select.replaceChildren(
        ...Array.from({ length: most + 1 }, (_, each) => h("option", {}, String(each))),
      );
    Object.assign(this.#select, { value: String(value), disabled: !count, ariaLabel: title });
    this.#value.textContent = count ? String(value) : "–";
    this.#title.textContent = caption;
  }
}

/** @param {string} symbol @param {string} label @param {() => unknown} onclick */
const tool = (symbol, label, onclick) =>
  h(
    "button",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(symbol),
    h("span", {}, label),
  );

export class DraftTools {
  element = h("div", { class: "draft-tools" });
  #hidden;
  /** @type {Record<DraftView["tools"][number], HTMLElement>} */
  #tools;

  /** @param {(edit: Edit) => unknown} edit */
  constructor(edit) {
    this.#hidden = new CountPicker((number) => edit({ edit: "hide", number }));
    this.#tools = {
      undo: tool("undo-2", say("Undo"), () => edit({ edit: "undo" })),
      remove: tool("delete", say("Take off"), () => edit({ edit: "remove" })),
      insert: tool("between-horizontal-start", say("Insert"), () => edit({ edit: "insert" })),
      hide: this.#hidden.element,
      run: tool("arrow-down-wide-narrow", say("Run"), () => this.arm(!this.armed)),
      previous: tool("chevron-left", sayIn("a place", "Previous"), () =>
        edit({ edit: "step", number: -1 }),
      ),
      next: tool("chevron-right", sayIn("a place", "Next"), () => edit({ edit: "next" })),
    };
    for (const [name, element] of Object.entries(this.#tools))
      this.element.append(Object.assign(element, { hidden: true, id: `draft-${name}` }));
    this.#tools.run.ariaPressed = "false";
  }

  /** Whether the next card ends a run. */
  get armed() {
    return this.#tools.run.ariaPressed === "true";
  }

  /** @param {boolean} armed */
  arm(armed) {
    this.#tools.run.ariaPressed = String(armed && !this.#tools.run.hidden);
  }

  /** @param {DraftView} view */
  draw({ tools, hidden, canUndo }) {
    for (const [name, element] of Object.entries(this.#tools))
      element.hidden = !tools.some((each) => each === name);
    this.element.dataset.count = String(tools.length);
    this.#tools.undo.ariaDisabled = String(!canUndo);
    this.#hidden.draw(hidden, hidden?.title ?? say("Hidden"));
  }
}
