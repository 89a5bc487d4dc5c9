/** Continue on another device: the game in progress as a QR code, and as a link. */
/** @import {Address} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { generate } from "lean-qr";
import { button, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { addressWith, onlyOnDisk, onlyOnLoopback } from "../../base/site.js";
import { note, openDialog, waiting } from "./dialog.js";
import { linkRow } from "./link-row.js";

/** The modules of white that a scanner needs around a code. */
const QUIET_ZONE = 4;

/** @param {Address} address */
const urlOf = ({ query, fragment }) => addressWith(query, fragment);

/** A canvas keeps its black and white in the dark theme, and under forced colours.
 * @param {string} url */
function qrCode(url) {
  const canvas = h("canvas", { role: "img", "aria-label": say("QR code of the link") });
  generate(url).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: QUIET_ZONE });
  return canvas;
}

/** @param {AppContext} app */
export async function anotherDevice(app) {
  const title = say("Continue on another device");
  if (onlyOnDisk) {
    const why = say(
      "This copy is a file on your device, so no other device can open a link to it. Export your games, and import them there.",
    );
    const way = button({ label: say("Export and import"), run: app.commands.data, primary: true });
    return openDialog(title, h("p", {}, why), h("div", { class: "actions" }, way));
  }
  const placeholder = waiting();
  openDialog(title, placeholder).classList.add("another-device");
  const { answer, error } = await app.send({ op: "sendGame" }, { quiet: true });
  if (!answer) return placeholder.replaceWith(h("p", { class: "error" }, error));
  const { link, code, leftOut, notes } = answer;
  const words = h(
    "div",
    {},
    code && h("p", {}, say("Scan the code with the other device’s camera.")),
    leftOut && h("p", {}, leftOut),
    ...notes.map((text) => h("p", {}, text)),
    onlyOnLoopback && h("p", {}, say("This address opens only on this computer.")),
    linkRow(say("Copy the link"), urlOf(link)),
    note(say("A new game here won’t count as a loss. Nothing goes to a server.")),
  );
  placeholder.replaceWith(h("div", { class: "sent" }, code && qrCode(urlOf(code)), words));
}
