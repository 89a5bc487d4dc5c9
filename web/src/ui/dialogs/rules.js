/** The rules pages, which the build puts in the page so that they need neither Python nor a server. */
import { byId } from "../../base/dom.js";
import { openDialog } from "./dialog.js";

/** @param {string} name */
export function rules(name) {
  const page = /** @type {HTMLTemplateElement} */ (byId(`rules-${name}`));
  const dialog = openDialog(page.dataset.title ?? "", page.content.cloneNode(true));
  dialog.classList.add("reading");
  for (const link of dialog.querySelectorAll("a[href$='.html']")) {
    const other = link.getAttribute("href")?.replace(".html", "") ?? "";
    link.setAttribute("href", `rules/${other}.html`);
    link.addEventListener("click", (event) => {
      event.preventDefault();
      rules(other);
    });
  }
}
