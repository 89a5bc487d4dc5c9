/** Puts the page together. */
import { applyTheme, hostTheme } from "../base/host-theme.js";
import { translateMarkup } from "../base/say.js";
import { embedded, site } from "../base/site.js";
import { keepOffline } from "../runtime/offline.js";
import { watch, watchSaving } from "../storage/storage.js";
import { Gestures } from "../table/gestures.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { ignoreRepeatPresses } from "../ui/repeat-presses.js";
import { cameBack, readAddress, today } from "./address.js";
import { App } from "./app.js";
import { listenForCommands } from "./commands.js";
import { talkToHost } from "./embed.js";
import { offerRelease, showAddressFaults, showReleaseWaits, showSaving } from "./status.js";

async function main() {
  translateMarkup();
  applyTheme(document.documentElement, hostTheme);
  const app = new App();
  showAddressFaults();
  watchSaving((saving) => showSaving(saving, app.commands.fullSite));
  const gestures = new Gestures(app.table, app);
  listenToPointer(app.table, gestures);
  listenToKeys(app.table, gestures);
  listenForCommands(app);
  ignoreRepeatPresses();
  watch(site.keys.settings, () => app.post({ op: "refresh" }));
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", (event) => event.persisted && app.post({ op: "comeBack" }));
  // A tab that is left open overnight has a new deal of the day.
  let day = today();
  document.addEventListener("visibilitychange", () => {
    if (day !== today()) app.post({ op: "refresh" });
    day = today();
  });
  // Back, Forward, or a link that differs from this address only after the `#`.
  addEventListener("popstate", () => app.reopen(readAddress(true)));

  const hosted = embedded && parent !== window ? talkToHost(app) : null;
  await app.start(readAddress(cameBack()));
  if (hosted) hosted();
  else keepOffline(offerRelease, showReleaseWaits);
}

// `guard.js` has already told a browser that is too old.
if (document.documentElement.dataset.state !== "failed") main();
