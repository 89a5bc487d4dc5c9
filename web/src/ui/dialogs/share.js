/** Links to a deal or a whole game, the position as text, and the snippet that embeds the table. */
/** @import {Desk} from "./dialog.js" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { addressWith, onDisk } from "../../base/site.js";
import { copyField, note, openDialog, waiting } from "./dialog.js";

const LOCAL = say(
  "This copy is a file on your device, so its address works only here. A hosted copy makes addresses that anyone can open.",
);

/** @param {Desk} desk */
export async function share(desk) {
  const placeholder = waiting();
  openDialog(say("Share"), placeholder, onDisk && note(LOCAL));
  const { answer } = await desk.ask({ op: "getLinks" });
  if (!answer) return;
  const { links, problem, board, warning } = answer;
  placeholder.replaceWith(
    ...links.map(({ label, query, fragment }) =>
      copyField(label, addressWith(query) + (fragment && `#${fragment}`), 1),
    ),
    problem && h("p", { class: "error" }, problem),
    h(
      "details",
      {},
      h("summary", {}, say("This position as text"), warning && h("small", {}, warning)),
      copyField(say("One pile a line, bottom card first"), board, 10),
    ),
  );
}

/** @param {string} game */
export function embedSnippet(game) {
  const src = addressWith({ embed: "1", game });
  const size = { width: "100%", height: 560, frameborder: 0 };
  const frame = h("iframe", { src, title: say("Fanfare solitaire"), ...size });
  openDialog(
    say("Embed in a site"),
    copyField(say("Paste this into your page"), frame.outerHTML, 4),
    note(onDisk ? LOCAL : say("It works from 320 × 400 pixels up, and sends nothing to anyone.")),
  );
}
