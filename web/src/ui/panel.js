/** Draws the one panel about the game on the table. */
/** @import {Button, Chip, OddsBar, Panel} from "../protocol" */
import { button, byId, h, icon } from "../base/dom.js";
import { say } from "../base/say.js";
import { arrange, bringForward, clear, focusButton } from "./message-area.js";
import { announce, closeButton, toast } from "./messages.js";
import { signOfChosen, TimelineBar } from "./timeline.js";

/** Their buttons keep one place from step to step, however few the words. */
const STEADY = ["welcome", "won", "stuck", "review", "playback", "puzzle", "odds", "check"];
const PROOF_ICONS = { winnable: "shield-check", lost: "shield-x", unknown: "circle-help" };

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
    const { kind, title, lesson, text, caption, tone, proof, odds, timeline, buttons, busy } =
      panel;
    const sharpens = Boolean(odds && before?.odds);
    const hadFocus = element.contains(document.activeElement);
    // The same controls stay in place, so that a press, a drag or the focus outlasts a step.
    if (before?.kind !== kind || before.close !== panel.close) this.#build(panel);
    if (before?.kind !== kind || (busy && !sharpens)) bringForward(element);
    const teach = () => title && this.#press({ details: { title, text: lesson } });
    this.#words.replaceChildren(
      (timeline && signOfChosen(timeline)) || "",
      title ? h("h2", {}, lesson ? lessonLink(title, teach) : title) : "",
      odds ? oddsBar(odds) : "",
      text ? h("p", {}, text, proof && proofMark(proof)) : "",
      caption ? h("p", { class: "caption" }, ...inked(caption, kind)) : "",
    );
    // A solved puzzle says so first.
    if (kind === "puzzle" && tone === "winnable" && title)
      this.#words.append(this.#words.children[0]);
    this.#words.scrollTop = 0;
    if (timeline) this.#timeline.show(timeline);
    this.#showButtons(buttons);
    element.classList.toggle("icons", !buttons.some((each) => !each.icon));
    element.classList.toggle("explains", Boolean(tone));
    element.dataset.tone = tone ?? "";
    element.setAttribute("aria-busy", String(Boolean(busy)));
    arrange();
    if (hadFocus && !element.contains(document.activeElement)) focusButton(element);
    // A win's par is added to its words later, and only that is news.
    const [words, said] = [spoken(panel), spoken(before)];
    const news = kind === "won" && words.startsWith(said) ? words.slice(said.length) : words;
    // Of odds that sharpen, only the first and the last are said.
    const firstOrLast = odds && !(sharpens && busy === before?.busy);
    if (odds ? firstOrLast : !busy && kind !== "playback" && words !== said) announce(news);
  }

  /** As its close button does. */
  dismiss = () => this.#shown && this.#press({ request: { op: "dismiss" } });

  /** @param {Panel} panel */
  #build({ kind, timeline, close }) {
    const element = this.#element;
    const bar = timeline && this.#timeline.element;
    const closer = closeButton(close ?? say("Dismiss"), this.dismiss);
    element.replaceChildren(this.#words, bar ?? "", this.#actions, closer);
    element.dataset.kind = kind;
    element.classList.toggle("steady", STEADY.includes(kind));
    element.classList.toggle("timed", Boolean(timeline));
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
const spoken = (panel) =>
  [panel?.spoken ?? [panel?.title, panel?.text, panel?.caption], panel?.proof?.text]
    .flat()
    .filter(Boolean)
    .join(" ");

/** A puzzle lists cards, and the red ones are red. @param {string} text @param {string} kind */
const inked = (text, kind) =>
  (kind === "puzzle" ? text.split(/(\w+[♥♦])/) : [text]).map((part, i) =>
    i % 2 ? h("span", { class: "red" }, part) : part,
  );

/** @param {string} name @param {() => unknown} onclick */
const lessonLink = (name, onclick) =>
  h(
    "button",
    { type: "button", class: "lesson", "aria-haspopup": "dialog", onclick },
    name,
    icon("circle-help"),
  );

/** A touch screen has no tooltips, so a tap says what the mark means. @param {Chip} proof */
const proofMark = ({ verdict, text }) =>
  h(
    "span",
    {
      class: "proof",
      role: "img",
      "aria-label": text,
      title: text,
      "data-verdict": verdict,
      onclick: () => toast(text, { quiet: true }),
    },
    // A word joiner keeps the mark on the line of the last word.
    "\u2060",
    icon(PROOF_ICONS[verdict]),
  );

/** The words give the same counts, so a screen reader skips it. @param {OddsBar} odds */
function oddsBar({ winnable, unknown, lost, waiting }) {
  const parts = Object.entries({ winnable, unknown, lost, waiting }).map(([name, count]) => {
    const part = h("i", { class: name });
    part.style.flexGrow = String(count);
    return part;
  });
  return h("span", { class: "odds-bar", "aria-hidden": "true" }, ...parts);
}

/** @param {Element} control @param {Button} button */
function label(control, button) {
  if (control.getAttribute("aria-label") !== button.label)
    control.replaceChildren(button.icon ? icon(button.icon) : button.label);
  control.setAttribute("aria-label", button.label);
  control.setAttribute("data-op", button.request?.op ?? "");
  control.setAttribute("title", button.icon ? button.label : "");
  control.ariaPressed = button.pressed?.toString() ?? null;
  control.classList.toggle("round", Boolean(button.icon));
  control.classList.toggle("primary", Boolean(button.primary));
}
