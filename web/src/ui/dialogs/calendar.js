/** The deals of the day, month by month, and the puzzle of the day. */
/** @import {Button, Calendar, Day} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h, icon } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { closing, figureTiles, note, openDialog, waiting } from "./dialog.js";

/** @param {AppContext} app @param {Day} day */
function cell(app, { number, state, today, label, open }) {
  const props = { type: "button", "data-state": state, "aria-label": label, disabled: !open };
  const onclick = closing(() => open && app.send(open));
  return h("button", { ...props, "aria-current": today && "date", onclick }, String(number));
}

/** @param {AppContext} app @param {Calendar} calendar */
function grid(app, { weekdays, blanks, days }) {
  const heads = weekdays.map((name) => h("span", { "aria-hidden": "true" }, name));
  const cells = days.map((day) => cell(app, day));
  cells[0].style.gridColumnStart = String(blanks + 1);
  return [...heads, ...cells];
}

/** @param {AppContext} app */
export async function calendar(app) {
  const placeholder = waiting();
  openDialog(say("Deal of the day"), placeholder).classList.add("calendar");
  let { answer: shown } = await app.send({ op: "getCalendar" }, { quiet: true });
  if (!shown) return;

  /** @param {"earlier" | "later"} way @param {string} label @param {string} symbol */
  function arrow(way, label, symbol) {
    const onclick = async () => {
      const month = shown?.[way];
      if (month) show((await app.send({ op: "getCalendar", month }, { quiet: true })).answer);
    };
    return h(
      "button",
      { type: "button", class: "step", "aria-label": label, onclick },
      icon(symbol),
    );
  }
  const earlier = arrow("earlier", say("The month before"), "chevron-left");
  const later = arrow("later", say("The month after"), "chevron-right");
  const name = h("h3", { id: "month", "aria-live": "polite" });
  const days = h("div", { class: "days", role: "group", "aria-labelledby": "month" });

  /** @param {Calendar} [answer] */
  function show(answer) {
    if (!answer) return;
    shown = answer;
    name.textContent = answer.month;
    earlier.setAttribute("aria-disabled", String(!answer.earlier));
    later.setAttribute("aria-disabled", String(!answer.later));
    days.replaceChildren(...grid(app, answer));
  }

  /** @param {Button} each */
  const action = ({ label, request, primary }) =>
    button({ label, primary, run: closing(() => request && app.send(request)) });
  placeholder.replaceWith(
    h("p", {}, shown.about),
    h("div", { class: "actions spread" }, ...shown.buttons.map(action)),
    h("div", { class: "month" }, earlier, name, later),
    days,
    figureTiles(shown.figures),
    note(say("Choose any day to catch up. It counts for the streak too.")),
  );
  show(shown);
}
