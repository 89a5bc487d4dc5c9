/** The rules pages, which the build puts in the page so that they need neither Python nor a server. */
/** @import {AppContext} from "./dialog.js" */
import { button, byId, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { closing, openDialog } from "./dialog.js";
import { houseRules } from "./house-rules.js";
import { variantText } from "./variant-rules.js";

/** @param {string} id */
const template = (id) => /** @type {HTMLTemplateElement} */ (byId(id));

export function licences() {
  const texts = h("div", { lang: "en" }, template("licences").content.cloneNode(true));
  openDialog(say("Licences and credits"), texts).classList.add("reading");
}

/** A button, if the table has a stock that lies open. @param {AppContext} app */
const lookThrough = (app) =>
  app.screen &&
  app.facts.piles.some(({ queue }) => queue) &&
  button({ label: say("Look through the stock"), run: app.commands.browse });

/** Scroll the open rules to their lessons, and read on from there. */
function toLessons() {
  const heading = document.getElementById("lessons");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

const lessonsButton = () => button({ label: say("Lessons"), run: toLessons });

/** The rules of the game or the variant on the table. @param {AppContext} app */
export function rulesOfTable(app, { atLessons = false } = {}) {
  const openPage = () => rules(app.facts.rules, app);
  const arrive = () => atLessons && toLessons();
  if (!app.screen?.variant) {
    openPage();
    arrive();
    return;
  }
  const change = button({ label: say("Change the rules"), run: () => houseRules(app) });
  const above = h("p", { class: "actions" }, change, lessonsButton(), lookThrough(app));
  openDialog(app.facts.name, above, variantText(app, openPage, arrive)).classList.add("reading");
}

/** @param {string} name @param {AppContext} app */
export function rules(name, app) {
  const { title, html } = site.rulesPages[name];
  const page = Object.assign(h("template"), { innerHTML: html });
  const game = [app.facts, ...site.games].find((each) => each.rules === name && each.guided);
  const run = closing(() => game && app.send({ op: "guide", game: game.id }));
  const actions = [
    game && button({ label: say("Show me how"), run }),
    page.content.querySelector("#lessons") && lessonsButton(),
    app.facts.rules === name && lookThrough(app),
  ].filter(Boolean);
  const above = actions.length > 0 && h("p", { class: "actions" }, ...actions);
  const dialog = openDialog(title, above, page.content);
  dialog.classList.add("reading");
  for (const link of dialog.querySelectorAll("a[href$='.html']")) {
    const other = link.getAttribute("href")?.replace(".html", "") ?? "";
    link.setAttribute("href", `${site.rulesFolder}/${other}.html`);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      rules(other, app);
    });
  }
}
