/** Draws the engine's replies. */
/** @import {Button, Highlight, Message, Pointer, Reply, Screen, Settings, View} from "../protocol" */
/** @import {Table} from "../table/table.js" */
import { addVariant, factsOf } from "../base/site.js";
import { ghost, pace } from "../table/motion.js";
import { showClock } from "../ui/clock.js";
import { giveCues } from "../ui/cues.js";
import { showSettings } from "../ui/dialogs/controls.js";
import { showHeader } from "../ui/header.js";
import { announce, clearToast, notice, toast } from "../ui/messages.js";
import { NamingTray } from "../ui/naming-tray.js";
import { PanelBox } from "../ui/panel.js";
import { WinSummary } from "../ui/win.js";
import { applySettings, storedSettings } from "./settings.js";
import { Stopwatch } from "./stopwatch.js";

/** Milliseconds between the moves of a playback, or for each letter of a caption if that is more. */
const [PER_MOVE, PER_LETTER] = [700, 32];

export class Display {
  /** @type {Screen | null} */
  screen = null;
  settings = storedSettings();
  stopwatch = new Stopwatch(showClock);
  #press;
  #summary;
  #tray;
  #tickTimer = 0;
  /** While it runs, the last cards of a win are still flying and the panel waits. */
  #winTimer = 0;

  /** @param {Table} table @param {(button: Omit<Button, "label">) => unknown} press */
  constructor(table, press) {
    this.table = table;
    this.#press = press;
    this.panel = new PanelBox(press);
    this.#summary = new WinSummary(table);
    this.#tray = new NamingTray(table, (request) => press({ request }));
    this.useSettings(this.settings);
  }

  /** @param {Settings} settings */
  useSettings(settings) {
    this.settings = settings;
    applySettings(settings, this.table);
    this.stopwatch.setShown(settings.clock === true);
  }

  /** @param {Reply} reply */
  show({ screen, view, trail, change, cues = [], said, messages = [] }) {
    if (!screen && cues.length) giveCues(cues, this.settings);
    if (!screen) return;
    if (screen.variant) addVariant(screen.variant);
    const dealt = view && view.table !== this.table.view?.table;
    const asked = screen.asking !== this.screen?.asking && screen.asking;
    const checking = screen.panel?.kind === "check";
    const checked = checking && screen.panel?.text !== this.screen?.panel?.text;
    if (change || dealt || asked || checked || screen.mode !== this.screen?.mode) clearToast();
    if (said) announce(said);
    if (view) this.#showView(view, trail, change === "moved" && screen.won);
    if (view || cues.length) giveCues(cues, this.settings, this.table.settledAt);
    this.stopwatch.follow(screen.clock);
    const before = this.screen;
    this.screen = screen;
    showHeader(screen);
    showSettings({ ...this.settings, grade: screen.grade });
    this.table.element.classList.toggle("previewing", screen.panel?.kind === "preview");
    this.table.element.classList.toggle("checking", checking);
    if (JSON.stringify(screen.pointer) !== JSON.stringify(before?.pointer))
      this.#point(screen.pointer);
    if (screen.highlights.length || before?.highlights.length) this.#highlight(screen.highlights);
    this.table.setArrows(screen.arrows);
    if (!this.#winTimer) this.#showPanel();
    this.#tray.show(screen);
    if (view || screen.ticking !== before?.ticking) this.#tickLater(screen);
    for (const message of messages) this.#tell(message);
  }

  /** @param {View} view @param {string[] | undefined} trail @param {boolean} wins */
  #showView(view, trail, wins) {
    const { table } = this;
    table.prepare(factsOf(view.game));
    table.draw(view, trail);
    clearTimeout(this.#winTimer);
    this.#winTimer = 0;
    if (!wins) return;
    this.panel.show(null);
    this.#winTimer = window.setTimeout(() => {
      this.#winTimer = 0;
      table.celebrate();
      this.#showPanel();
    }, table.settledAt - performance.now());
  }

  #showPanel() {
    this.#summary.show(this.screen?.win ?? null);
    this.panel.show(this.screen?.panel ?? null);
  }

  /** Mark the cards of a hint. @param {Pointer | null} pointer */
  #point(pointer) {
    const { table } = this;
    for (const name of ["hinted", "wanted"]) table.mark(name, []);
    table.element.querySelector(".ghost")?.remove();
    if (!pointer) return;
    const { source, cards, target } = pointer;
    const top = table.topOf(source);
    const index = top.index - cards + 1;
    const whole = top.index < 0 || table.piles.get(source)?.dealButton;
    const place = { pile: source, index: whole ? -1 : index };
    table.mark("hinted", whole ? [place] : table.runFrom(place));
    if (!target) return;
    table.mark("wanted", [table.topOf(target)]);
    const to = table.cardsOf(target).at(-1) ?? table.geometry.slots[target];
    ghost(table.element, table.cardsOf(source)[index], to);
  }

  /** Mark the cards that the panel refers to. @param {Highlight[]} highlights */
  #highlight(highlights) {
    for (const name of ["culprit", "involved", "option", "asked", "better", "goal"]) {
      this.table.mark(
        name,
        highlights.filter(({ kind }) => kind === name),
      );
    }
  }

  /** @param {Screen} screen */
  #tickLater({ ticking, panel }) {
    clearTimeout(this.#tickTimer);
    const tick = () => this.#press({ request: { op: "tick" } });
    const wait = Math.max(PER_MOVE, (panel?.caption?.length ?? 0) * PER_LETTER);
    if (ticking) this.#tickTimer = window.setTimeout(tick, wait * (pace() || 1));
  }

  /** @param {Message} message */
  #tell({ text, topic, button }) {
    const action = button && { label: button.label, run: () => this.#press(button) };
    if (topic) notice(topic, text, action);
    else toast(text, { action });
  }
}
