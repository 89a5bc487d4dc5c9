/** Choosing a deal: by grade, by number, or the day's. */
/** @import {Screen} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { segments } from "./controls.js";
import { closeDialog, closing, note, openDialog, section } from "./dialog.js";

/** @param {AppContext} app */
export function chooseDeal(app) {
  const { graded, daily, odds, name } = app.facts;
  const error = h("p", { class: "error", id: "deal-error", role: "alert" });
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": say("Deal number"),
    "aria-describedby": "deal-error",
  });
  const byNumber = async () => {
    error.textContent =
      (await app.send({ op: "chooseDeal", number: field.value }, { quiet: true })).error ?? "";
    if (!error.textContent && field.isConnected) closeDialog();
  };
  // A form is no use here: a sandboxed frame may not submit one.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    byNumber();
  });
  const searches = Boolean(app.screen?.variant);
  /** @type {Record<string, string>} */
  const proven = searches
    ? { winnable: say("Winnable") }
    : { easy: say("Easy"), medium: say("Medium"), hard: say("Hard") };
  const grades = /** @type {Record<Screen["grade"], string>} */ ({ ...proven });
  grades.any = say("Any shuffle");
  const label = searches ? say("Deals") : say("Grade for {game}", { game: name });
  let about = say("This game has no list of winnable deals yet, so each is a plain shuffle.");
  if (graded)
    about = say("Easy, medium and hard deals are proven winnable. Any shuffle is a gamble.");
  if (searches)
    about = say("Fanfare searches for a deal that is proven winnable. Any shuffle is a gamble.");
  openDialog(
    say("Choose a deal"),
    section(
      say("At random"),
      (graded || searches) &&
        segments("grade", label, grades, app.screen?.grade, (grade) =>
          app.send({ op: "setGrade", grade }),
        ),
      note(`${about} ${odds}`),
      h(
        "div",
        { class: "actions" },
        button({
          label: say("New game"),
          run: closing(() => app.send({ op: "chooseDeal" })),
          primary: true,
        }),
        daily && button({ label: say("Deal of the day"), run: app.commands.calendar }),
      ),
    ),
    section(
      say("By number"),
      h("div", { class: "actions" }, field, button({ label: say("Deal it"), run: byNumber })),
      error,
      note(say("A number is always the same deal, whether or not it can be won.")),
    ),
  );
}
