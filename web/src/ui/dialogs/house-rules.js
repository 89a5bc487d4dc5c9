/** House rules: change a game's options, see what that does to its odds, and play it. */
/** @import {GetHouseRules, HouseRulesForm, RuleOption} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say, sayIn } from "../../base/say.js";
import { factsOf, site } from "../../base/site.js";
import { blankSketch, drawSketch } from "../sketch.js";
import { dropdown } from "./controls.js";
import { closing, note, openDialog, waiting } from "./dialog.js";
import { OddsPanel } from "./odds.js";

/** @typedef {(request: Omit<GetHouseRules, "op">) => void} Choose */

/** The named variants, the game and its options. A control stays in place while it is in use.
 * @param {Choose} choose */
function controls(choose) {
  const offers = site.houseRules.named.map(({ id, name }) =>
    h("button", { type: "button", class: "chip", onclick: () => choose({ game: id }) }, name),
  );
  const label = say("Well-known house rules");
  const named = h("div", { class: "named", role: "group", "aria-label": label }, ...offers);
  const [games, options, notice] = [h("div"), h("div", { class: "ruled" }), note("")];
  let base = "";

  function changed() {
    const values = [...options.querySelectorAll("select")].map(({ name, value }) => [name, value]);
    choose({ game: base, values: Object.fromEntries(values) });
  }

  /** @param {RuleOption} option */
  function row({ name, label, values, value }) {
    const element = dropdown(label, Object.fromEntries(values), value, changed);
    element.querySelector("select")?.setAttribute("name", name);
    return element;
  }

  /** @param {HouseRulesForm} form */
  function show(form) {
    if (!base) {
      const names = Object.fromEntries(form.games);
      games.append(dropdown(say("Game"), names, form.base, (game) => choose({ game })));
    }
    if (form.base !== base) options.replaceChildren(...form.options.map(row));
    base = form.base;
    Object.assign(games.querySelector("select") ?? {}, { value: base });
    for (const [i, select] of [...options.querySelectorAll("select")].entries()) {
      select.value = form.options[i].value;
      select.classList.toggle("changed", form.options[i].changed);
    }
    for (const [i, offer] of offers.entries()) {
      if (site.houseRules.named[i].id === form.facts.id) offer.setAttribute("aria-current", "true");
      else offer.removeAttribute("aria-current");
    }
    notice.textContent = form.notice;
    notice.hidden = !form.notice;
  }
  return { elements: [named, notice, games, options], show };
}

/** @param {HouseRulesForm} form */
function picture({ base, facts, picture, caption }) {
  const art = drawSketch(blankSketch(), { ...factsOf(base), ...facts, picture });
  return [art, h("figcaption", { class: "note" }, caption)];
}

/** It starts from the game on the table. @param {AppContext} app */
export function houseRules(app) {
  const started = document.documentElement.dataset.state === "ready";
  const early = say("The options will be here as soon as the table is ready.");
  const dialog = openDialog(say("House rules"), started ? waiting() : note(early));
  const [fields, figure, odds] = [controls(choose), h("figure"), new OddsPanel(app)];
  const method = note("");
  /** The answer to the last change. @type {Promise<{answer?: HouseRulesForm}>} */
  let latest;

  async function play() {
    const { answer } = await latest;
    if (answer) app.send(answer.play);
  }

  function layOut() {
    const start = button({ label: sayIn("a position", "Play"), run: closing(play), primary: true });
    const actions = h("div", { class: "actions" }, odds.toggle, start);
    dialog.querySelector(".body")?.replaceChildren(...fields.elements, method);
    dialog.append(figure, h("div", { class: "outcome" }, odds.element, actions));
    dialog.classList.add("house-rules");
  }

  /** @type {Choose} */
  async function choose(request) {
    const asked = app.send({ op: "getHouseRules", ...request }, { quiet: true });
    latest = asked;
    const { answer } = await asked;
    if (!answer || asked !== latest || !dialog.open) return;
    if (!figure.isConnected) layOut();
    fields.show(answer);
    method.textContent = answer.method;
    figure.replaceChildren(...picture(answer));
    odds.measure(answer);
  }

  dialog.addEventListener("close", () => odds.stop());
  choose({ game: app.facts.id });
}
