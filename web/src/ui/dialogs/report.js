/** Reporting a problem. It needs no Python, which may be the problem. */
/** @import {Screen} from "../../protocol" */
import { h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { language, site } from "../../base/site.js";
import { copyField, note, openDialog, refill } from "./dialog.js";

/** Mail programs drop a longer address. */
const MAX_MAILTO = 1900;
const { contact } = site;
const byMail = !contact.startsWith("https://");

/** What the player has typed outlasts a dialog that is closed by mistake. */
let typed = "";

/** @param {string} text */
function mailWith(text) {
  /** @param {string} body */
  function mail(body) {
    const fields = new URLSearchParams({ subject: "Fanfare problem", body });
    return `mailto:${contact}?${String(fields).replaceAll("+", "%20")}`;
  }
  return mail(text).length < MAX_MAILTO
    ? mail(text)
    : mail(say("Please copy the report and paste it here."));
}

/** @param {Screen | null} screen @param {string | null} record */
export function report(screen, record) {
  const game = screen ? `${screen.game} (${screen.mode})` : "–";
  const facts = [
    say("Version: {version} ({build})", { version: site.version, build: site.build }),
    say("Game: {game}", { game }),
    say("Deal: {number}", { number: screen?.deal ?? "–" }),
    say("Saved game: {text}", { text: record ?? (location.hash || "–") }),
    say("Browser: {name}", { name: `${navigator.userAgent} (${language})` }),
    say("Window: {width} × {height}", { width: innerWidth, height: innerHeight }),
  ];
  const send = byMail
    ? h("a", { class: "btn" }, say("Send to {address}", { address: contact }))
    : h(
        "a",
        { class: "btn", href: contact, target: "_blank", rel: "noreferrer" },
        say("Open the contact page"),
      );
  const whole = copyField(say("This is all that the report holds"), "", 7, contact && send);
  const field = h("textarea", { rows: 3, oninput: update }, typed);

  function update() {
    typed = field.value;
    const text = [say("What went wrong:"), typed.trim(), "", ...facts].join("\n");
    refill(whole, text);
    if (byMail) send.href = mailWith(text);
  }

  update();
  openDialog(
    say("Report a problem"),
    !contact &&
      note(say("This site has no contact address. Send the report to whoever gave you the game.")),
    h("label", { class: "field" }, h("span", {}, say("What went wrong?")), field),
    whole,
  );
}
