/** Share: the way to another device, a win to paste into a chat, links, and the position as text. */
/** @import {Result} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { addressWith, onlyOnDisk } from "../../base/site.js";
import { anotherDevice } from "./another-device.js";
import { copyField, item, note, openDialog, section, waiting } from "./dialog.js";
import { linkRow } from "./link-row.js";

export const LOCAL = say("This copy is a file on your device, so its links work only here.");

/** @param {Result} result */
const withLink = ({ text, query }) => `${text}\n${addressWith(query)}`;

/** Hand a result to the system's share sheet. With no result, or no sheet, do the other thing.
 * @param {Result | undefined} result @param {() => unknown} otherwise */
export async function shareOr(result, otherwise) {
  if (!result || !navigator.share || onlyOnDisk) return otherwise();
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
  openDialog(say("Share"), placeholder).classList.add("share");
  const { answer } = await app.send({ op: "getLinks" }, { quiet: true });
  if (!answer) return;
  const { resumable, result, links, problem, board, warning } = answer;
  const label = say("Continue on another device");
  const elsewhere = item("monitor-smartphone", label, () => anotherDevice(app));
  elsewhere.classList.add("primary");
  placeholder.replaceWith(
    resumable ? elsewhere : "",
    result ? copyField(say("Your result, with no spoiler"), withLink(result), 4) : "",
    section(
      say("Copy a link"),
      ...links.map(({ label, query, fragment }) => linkRow(label, addressWith(query, fragment))),
      problem && h("p", { class: "error" }, problem),
      onlyOnDisk && note(LOCAL),
    ),
    board &&
      h(
        "details",
        {},
        h("summary", {}, say("This position as text"), warning && h("small", {}, warning)),
        copyField(say("One pile a line, bottom card first"), board, 10),
      ),
  );
}
