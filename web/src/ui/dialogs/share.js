/** A win to paste into a chat, links to a deal or a whole game, and the position as text. */
/** @import {Result} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { addressWith, onDisk } from "../../base/site.js";
import { copyField, note, openDialog, waiting } from "./dialog.js";

export const LOCAL = say(
  "This copy is a file on your device, so its address works only here. A hosted copy makes addresses that anyone can open.",
);

/** @param {Result} result */
const withLink = ({ text, query }) => `${text}\n${addressWith(query)}`;

/** Hand a result to the system's share sheet. With no result, or no sheet, do the other thing.
 * @param {Result | undefined} result @param {() => unknown} otherwise */
export async function shareOr(result, otherwise) {
  if (!result || !navigator.share || onDisk) return otherwise();
  try {
    await navigator.share({ text: withLink(result) });
  } catch (error) {
    // A frame may be refused the sheet. A player who closes it wants nothing more.
    if (!(error instanceof DOMException && error.name === "AbortError")) otherwise();
  }
}

/** @param {AppContext} app */
export async function share(app) {
  const placeholder = waiting();
  openDialog(say("Share"), placeholder, onDisk && note(LOCAL));
  const { answer } = await app.send({ op: "getLinks" }, { quiet: true });
  if (!answer) return;
  const { result, links, problem, board, warning } = answer;
  placeholder.replaceWith(
    result ? copyField(say("Your result, with no spoiler"), withLink(result), 4) : "",
    ...links.map(({ label, query, fragment }) => copyField(label, addressWith(query, fragment), 1)),
    problem && h("p", { class: "error" }, problem),
    h(
      "details",
      {},
      h("summary", {}, say("This position as text"), warning && h("small", {}, warning)),
      copyField(say("One pile a line, bottom card first"), board, 10),
    ),
  );
}
