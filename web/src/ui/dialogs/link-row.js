/** A row of a dialog that copies a link. */
import { h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";

/** The link itself shows only where the clipboard is refused.
 * @param {string} label @param {string} url */
export function linkRow(label, url) {
  const field = h("input", { type: "text", readonly: true, hidden: true, "aria-label": label });
  field.value = url;
  const status = h("p", { class: "unseen", role: "status" });
  const symbol = h("span", {}, icon("link"));
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      symbol.replaceChildren(icon("check"));
      done.textContent = status.textContent = say("Copied.");
    } catch {
      field.hidden = false;
      field.select();
      status.className = "note";
      status.textContent = say("It is selected, ready for you to copy.");
    }
  };
  const done = h("small", { "aria-hidden": "true" });
  const props = { type: "button", class: "item", onclick: copy };
  const row = h("button", props, symbol, h("span", {}, label), done);
  return h("div", { class: "link-row" }, row, field, status);
}
