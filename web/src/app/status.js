/** How Python and the browser's storage are doing. */

import { hostThemeErrors } from "../base/host-theme.js";
import { say } from "../base/say.js";
import { embedded, languageOf, query, site } from "../base/site.js";
import { dropNotice, notice, toast } from "../ui/messages.js";

/** @param {"loading" | "ready" | "failed"} state */
export function setState(state) {
  document.documentElement.dataset.state = state;
}

/** @param {string} cause @param {() => void} retry */
export function showFailure(cause, retry) {
  setState("failed");
  dropNotice("stall");
  const run = () => {
    setState("loading");
    retry();
  };
  const text = say("Python could not be started. {cause} Your games are safe.", { cause });
  notice("python", text, { label: say("Try again"), run, primary: true }, true);
}

/** A parameter that the page itself reads is not valid. */
export function showAddressFaults() {
  const faults = [...hostThemeErrors];
  const wanted = query.get("lang");
  if (wanted !== null && !languageOf(wanted)) {
    const codes = Object.keys(site.languages).join(", ");
    faults.push(say("Fanfare does not speak the address’s language. It has: {codes}.", { codes }));
  }
  if (faults.length) notice("parameters", faults.join(" "));
}

/** @param {boolean} saving @param {() => unknown} toFullSite */
export function showSaving(saving, toFullSite) {
  if (saving) return dropNotice("storage");
  // Frames are refused storage all the time, and have no room for a notice that stays.
  const action = { label: say("Keep it"), run: toFullSite };
  if (embedded)
    return void setTimeout(() => toast(say("This game is not being saved."), { action }));
  notice(
    "storage",
    say(
      "This browser’s storage is full or turned off. You can play on, but it is not being saved.",
    ),
  );
}

/** @param {() => void} takeOver */
export const offerRelease = (takeOver) =>
  notice("update", say("A new version is ready for your next visit."), {
    label: say("Use it now"),
    run: takeOver,
  });

export const showReleaseWaits = () =>
  notice("update", say("The new version starts once Fanfare’s other tabs are closed."));
