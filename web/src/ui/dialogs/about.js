/** About Fanfare, and reporting a problem with it. */
/** @import {Screen} from "../../protocol" */

import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { site } from "../../base/site.js";
import { copyField, note, openDialog } from "./dialog.js";
import { rules } from "./rules.js";

/** Mail programs drop a longer address. */
const MAX_MAILTO = 1900;

export function about() {
  openDialog(
    say("About Fanfare"),
    h(
      "p",
      {},
      say(
        "Solitaire that tells you the truth. When it says that a game can or can’t be won, it has a proof.",
      ),
    ),
    h(
      "p",
      {},
      say(
        "It is free, with no account, ads or tracking. The rules and the solver are Python, running in this page, and nothing you do leaves your device.",
      ),
    ),
    h(
      "button",
      { type: "button", class: "btn", onclick: () => rules("licences") },
      say("Licences and credits"),
    ),
    note(say("Version: {version} ({build})", { version: site.version, build: site.build })),
  );
}

/** @param {string} text */
function sendLink(text) {
  const { contact } = site;
  if (contact.startsWith("https://")) {
    return h(
      "a",
      { class: "btn", href: contact, target: "_blank", rel: "noreferrer" },
      say("Open the contact page"),
    );
  }
  /** @param {string} body */
  const mail = (body) =>
    `mailto:${contact}?subject=Fanfare%20problem&body=${encodeURIComponent(body)}`;
  const href =
    mail(text).length < MAX_MAILTO
      ? mail(text)
      : mail(say("Please copy the report and paste it here."));
  return h("a", { class: "btn", href }, say("Send to {address}", { address: contact }));
}

/** It needs no Python, which may be the problem. @param {Screen | null} screen @param {string | null} record */
export function report(screen, record) {
  const text = [
    say("What went wrong:"),
    "",
    say("Version: {version} ({build})", { version: site.version, build: site.build }),
    say("Game: {game}", { game: screen?.game ?? "–" }),
    say("Deal: {number}", { number: screen?.deal ?? "–" }),
    say("Saved game: {text}", { text: record ?? (location.hash || "–") }),
    say("Browser: {name}", { name: navigator.userAgent }),
    say("Window: {width} × {height}", { width: innerWidth, height: innerHeight }),
  ].join("\n");
  openDialog(
    say("Report a problem"),
    copyField(say("This is all that the report holds"), text, 9, site.contact && sendLink(text)),
    !site.contact &&
      note(say("This site has no contact address. Send the report to whoever gave you the game.")),
  );
}
