/** What surrounds the table: the game's name, its counters, the toolbar and the footer. */
/** @import {Screen} from "../protocol" */
import { byId, h } from "../base/dom.js";
import { say } from "../base/say.js";
import { factsOf } from "../base/site.js";

/** @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Screen["counters"]} counters */
function showCounters(counters) {
  const list = byId("counters");
  if (list.childElementCount !== counters.length)
    list.replaceChildren(...counters.map(() => h("li", {}, h("span"), " ", h("b"))));
  const texts = counters.flat();
  for (const [i, part] of [...list.querySelectorAll("span, b")].entries()) write(part, texts[i]);
}

/** @param {Screen["today"]} today */
function showToday(today) {
  const button = byId("today");
  if (button.hidden !== !today) button.hidden = !today;
  button.toggleAttribute("data-unplayed", Boolean(today?.unplayed));
  if (today && button.title !== today.label) button.title = today.label;
}

/** @param {Screen} screen */
export function showHeader(screen) {
  const { game, variant, title, subtitle, counters, off, verdict, today, due, mode } = screen;
  const { family, reminder } = factsOf(game);
  if (document.title !== title) document.title = title;
  write(byId("name"), family);
  byId("name").style.setProperty("--letters", String(family.length));
  write(byId("variant"), variant?.label ?? "");
  write(byId("deal"), subtitle);
  write(byId("reminder"), reminder);
  showCounters(counters);
  for (const tool of byId("tools").children) {
    const disabled = String(off.some((command) => command === tool.id));
    if (tool.getAttribute("aria-disabled") !== disabled)
      tool.setAttribute("aria-disabled", disabled);
  }
  showToday(today);
  byId("menu").toggleAttribute("data-due", Boolean(due));
  byId("menu").ariaDescription = due ? say("Retry a mistake") : null;
  document.body.classList.toggle("puzzling", mode === "puzzling");
  const chip = byId("verdict");
  chip.hidden = !verdict;
  chip.dataset.verdict = verdict?.verdict;
  // Odds that are still sharpening would flood a screen reader.
  const live = verdict?.busy ? "off" : "polite";
  // The last odds are written afresh, so that they are said even if the words are the same.
  if (chip.ariaLive !== live) Object.assign(chip, { ariaLive: live, textContent: "" });
  write(chip, verdict?.text ?? "");
}
