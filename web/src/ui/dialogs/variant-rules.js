/** A variant's rules, which the engine writes from its definition. */
/** @import {VariantRules} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { note, waiting } from "./dialog.js";

/** @param {VariantRules} rules */
function written({ goal, differs, differences, sections }) {
  const changes = differences.map(({ rule, usually }) =>
    h("li", {}, h("strong", {}, rule), usually && h("small", {}, usually)),
  );
  return [
    h("p", {}, goal),
    h("h2", {}, differs),
    h("ul", {}, ...changes),
    ...sections.flatMap(({ title, rules }, i) => [
      h("h2", { id: i === sections.length - 1 && "lessons" }, title),
      h("ul", {}, ...rules.map((rule) => h("li", {}, rule))),
    ]),
  ];
}

/** The text for the variant on the table. It is filled in when the engine answers.
 * @param {AppContext} app @param {() => void} openBase shows the base game's page
 * @param {() => unknown} onFilled */
export function variantText(app, openBase, onFilled) {
  const { id, rules, reminder } = app.facts;
  const started = document.documentElement.dataset.state === "ready";
  const early = say("The rest will be here as soon as the table is ready.");
  const text = h("div", {}, ...(started ? [waiting()] : [h("p", {}, reminder), note(early)]));
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    openBase();
  }
  app.send({ op: "getVariantRules", game: id }, { quiet: true }).then(({ answer }) => {
    if (!answer) return;
    const more = h("a", { href: `${site.rulesFolder}/${rules}.html`, onclick }, answer.more);
    text.replaceChildren(...written(answer), h("p", {}, more));
    onFilled();
  });
  return text;
}
