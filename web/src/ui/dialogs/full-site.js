/** Taking a game out of a frame, whose storage may not last, to the site itself. */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { addressWith } from "../../base/site.js";
import { openDialog, waiting } from "./dialog.js";
import { linkRow } from "./link-row.js";

/** @param {AppContext} app */
export async function fullSite(app) {
  const placeholder = waiting();
  const why = say("Fanfare’s own site keeps your games. This link goes on with this one there.");
  openDialog(say("Play on the full site"), h("p", {}, why), placeholder);
  const { answer, error } = await app.send({ op: "sendGame" }, { quiet: true });
  if (!answer) return placeholder.replaceWith(h("p", { class: "error" }, error));
  const href = addressWith(answer.link.query, answer.link.fragment);
  const link = h("a", { class: "btn primary", href, target: "_blank" }, say("Open the full site"));
  // A sandboxed frame may not open a tab.
  placeholder.replaceWith(
    answer.leftOut && h("p", {}, answer.leftOut),
    h("div", { class: "actions" }, link),
    linkRow(say("If it doesn’t open, copy the link"), href),
  );
}
