/** What surrounds the table: the game's name, its counters, the toolbar and the footer. */
/** @import {Screen} from "../protocol" */
import { byId, h } from "../base/dom.js";
import { factsOf } from "../base/site.js";

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Screen} screen */
export function showHeader({ game, title, subtitle, counters, off, verdict }) {
  const { family, reminder } = factsOf(game);
  if (document.title !== title) document.title = title;
  write(byId("name"), family);
  write(byId("deal"), subtitle);
  write(byId("reminder"), reminder);
  const items = counters.map(([name, value]) =>
    h("li", {}, h("span", {}, name), " ", h("b", {}, value)),
  );
  byId("counters").replaceChildren(...items);
  for (const tool of byId("tools").children) {
    tool.setAttribute("aria-disabled", String(off.some((command) => command === tool.id)));
  }
  const chip = byId("verdict");
  chip.hidden = !verdict;
  chip.dataset.verdict = verdict?.verdict;
  write(chip, verdict?.text ?? "");
}
