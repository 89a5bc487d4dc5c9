/** The rules pages, which the build puts in the page so that they need neither Python nor a server. */
/** @import {AppContext} from "./dialog.js" */
import { button, byId, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { closing, openDialog } from "./dialog.js";

/** @param {string} id */
const template = (id) => /** @type {HTMLTemplateElement} */ (byId(id));

export function licences() {
  const texts = h("div", { lang: "en" }, template("licences").content.cloneNode(true));
  openDialog(say("Licences and credits"), texts).classList.add("reading");
}

/** @param {string} name @param {AppContext} app */
export function rules(name, app) {
  const { title, html } = site.rulesPages[name];
  const page = Object.assign(h("template"), { innerHTML: html });
  const game = [app.facts, ...site.games].find((each) => each.rules === name && each.guided);
  const run = closing(() => game && app.send({ op: "guide", game: game.id }));
  const guide = game && h("p", {}, button({ label: say("Show me how"), run }));
  const dialog = openDialog(title, guide, page.content);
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
