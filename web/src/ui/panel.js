/** Draws the one panel about the game on the table. It never takes the focus or blocks play. */
/** @import {Button, Panel} from "../protocol" */
import { button, byId, h, icon } from "../base/dom.js";
import { say } from "../base/say.js";
import { announce, clear, closeButton } from "./messages.js";
import { TimelineBar } from "./timeline.js";

export class PanelBox {
  /** @type {Panel | null} */
  #shown = null;
  #element = byId("panel");
  #press;
  #timeline;
  #words = h("div", { class: "words" });
  #actions = h("div", { class: "actions" });

  /** @param {(button: Omit<Button, "label">) => unknown} press */
  constructor(press) {
    this.#press = press;
    this.#timeline = new TimelineBar((request) => press({ request }));
    addEventListener("resize", () => this.#words.style.removeProperty("min-height"));
  }

  /** @param {Panel | null} panel */
  show(panel) {
    const [before, element] = [this.#shown, this.#element];
    if (JSON.stringify(panel) === JSON.stringify(before)) return;
    this.#shown = panel;
    if (!panel) {
      delete element.dataset.kind;
      return clear(element);
    }
    const { kind, title, text, caption, tone, timeline, buttons, busy } = panel;
    const hadFocus = element.contains(document.activeElement);
    // The same controls stay in place, so that a press, a drag or the focus outlasts a step.
    if (before?.kind !== kind) this.#build(panel);
    this.#words.replaceChildren(
      title ? h("h2", {}, title) : "",
      text ? h("p", {}, text) : "",
      caption ? h("p", { class: "caption" }, caption) : "",
    );
    // It grows to fit, but shrinking again would move the cards at every step.
    if (timeline) this.#words.style.minHeight = `${this.#words.offsetHeight}px`;
    if (timeline) this.#timeline.show(timeline);
    this.#showButtons(buttons);
    element.dataset.tone = tone ?? "";
    element.setAttribute("aria-busy", String(Boolean(busy)));
    if (hadFocus && !element.contains(document.activeElement))
      element
        .querySelector(/** @type {"button"} */ (".btn, .close"))
        ?.focus({ preventScroll: true });
    if (!busy && kind !== "playback" && spoken(panel) !== spoken(before)) announce(spoken(panel));
  }

  /** As its close button does. */
  dismiss = () => this.#shown && this.#press({ request: { op: "dismiss" } });

  /** @param {Panel} panel */
  #build({ kind, timeline, close }) {
    const element = this.#element;
    const bar = timeline && this.#timeline.element;
    const content = h("div", { class: "content" }, this.#words, bar, this.#actions);
    element.replaceChildren(content, closeButton(close ?? say("Dismiss"), this.dismiss));
    this.#words.style.minHeight = "";
    element.dataset.kind = kind;
    element.classList.toggle("steady", Boolean(timeline) || kind === "puzzle" || kind === "guide");
    element.hidden = false;
  }

  /** @param {Button[]} buttons */
  #showButtons(buttons) {
    const actions = this.#actions;
    while (actions.childElementCount > buttons.length) actions.lastChild?.remove();
    for (const [i, each] of buttons.entries()) {
      const run = () => this.#shown && this.#press(this.#shown.buttons[i]);
      label(actions.children[i] ?? actions.appendChild(button({ label: "", run })), each);
    }
  }
}

/** @param {Panel | null} panel */
const spoken = (panel) => [panel?.title, panel?.text, panel?.caption].filter(Boolean).join(" ");

/** @param {Element} control @param {Button} button */
function label(control, button) {
  if (control.getAttribute("aria-label") !== button.label)
    control.replaceChildren(button.icon ? icon(button.icon) : button.label);
  control.setAttribute("aria-label", button.label);
  control.classList.toggle("round", Boolean(button.icon));
  control.classList.toggle("primary", Boolean(button.primary));
}
