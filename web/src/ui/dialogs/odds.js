/** A variant's share of winnable deals beside its base game's, while the engine measures it. */
/** @import {HouseRulesForm, Interval, Odds} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { factsOf } from "../../base/site.js";

/** Milliseconds between looks at the figures. The engine works in between. */
const PAUSE = 300;

/** An interval in words, and as a band on a scale from 0 to 100%. @param {string} name */
function intervalRow(name) {
  const [text, band] = [h("span"), h("i")];
  const scale = h("span", { class: "scale", "aria-hidden": "true" }, band);
  /** @param {Interval | null} interval */
  function show(interval) {
    text.textContent = interval?.text ?? "–";
    band.hidden = !interval;
    band.style.setProperty("--low", String(interval?.low ?? 0));
    band.style.setProperty("--high", String(interval?.high ?? 1));
  }
  return { element: h("div", {}, h("dt", {}, name), h("dd", {}, scale, text)), show };
}

export class OddsPanel {
  #title = h("h3", { id: "odds-title" });
  #own = intervalRow(say("These rules"));
  #usual = intervalRow(say("Usual rules"));
  #counts = h("p", { class: "note counts" });
  /** A screen reader hears the figures only once they have stopped changing. */
  #status = h("p", { class: "unseen", role: "status" });
  element = h(
    "section",
    { class: "odds", "aria-labelledby": "odds-title", tabindex: -1 },
    this.#title,
    h("dl", {}, this.#own.element, this.#usual.element),
    this.#counts,
    this.#status,
  );
  toggle = button({ label: say("Stop"), run: () => this.#ask(!this.#running) });

  #app;
  #game = "";
  #running = false;
  #timer = 0;
  /** How many requests there have been. Only the last one's answer is shown. */
  #asked = 0;

  /** @param {AppContext} app */
  constructor(app) {
    this.#app = app;
    this.toggle.hidden = true;
  }

  /** @param {HouseRulesForm} form */
  measure({ base, facts, oddsTitle }) {
    this.#game = facts.id;
    this.#title.textContent = oddsTitle;
    this.#usual.show(factsOf(base).winRate);
    this.#own.show(null);
    this.#counts.textContent = "";
    this.#ask(true);
  }

  stop() {
    if (this.#running) this.#ask(false);
  }

  /** @param {boolean} run */
  async #ask(run) {
    clearTimeout(this.#timer);
    this.#running = run;
    const asked = ++this.#asked;
    const { answer } = await this.#app.send(
      { op: "measure", game: this.#game, run },
      { quiet: true },
    );
    if (!answer || asked !== this.#asked) return;
    this.#running = answer.running;
    if (answer.running) this.#timer = window.setTimeout(() => this.#ask(true), PAUSE);
    this.#show(answer);
  }

  /** @param {Odds} odds */
  #show({ interval, counts, running, ended, summary }) {
    this.#own.show(interval);
    this.#counts.textContent = counts;
    this.#status.textContent = running ? "" : summary;
    const label = running ? say("Stop") : say("Measure more");
    if (this.toggle.textContent !== label) this.toggle.textContent = label;
    if (ended && document.activeElement === this.toggle) this.element.focus();
    this.toggle.hidden = ended;
  }
}
