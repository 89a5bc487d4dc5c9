/** Puts the page together. */
import { embedded, site } from "../base/site.js";
import { keepOffline } from "../runtime/offline.js";
import { watch } from "../storage/storage.js";
import { Hand } from "../table/hand.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { ignoreEchoes } from "../ui/echoes.js";
import { cameBack, readAddress } from "./address.js";
import { App } from "./app.js";
import { listenForCommands } from "./commands.js";
import { talkToHost } from "./embed.js";
import { offerRelease, showReleaseWaits } from "./status.js";

async function main() {
  const app = new App();
  const hand = new Hand(app.table, app);
  listenToPointer(app.table, hand);
  listenToKeys(app.table, hand);
  listenForCommands(app);
  ignoreEchoes();
  watch(site.keys.settings, () => app.post({ op: "refresh" }));
  // Back, Forward, or a link that differs from this address only after the `#`.
  addEventListener("popstate", () => app.reopen(readAddress(true)));

  const hosted = embedded && parent !== window ? talkToHost(app) : null;
  await app.start(readAddress(cameBack()));
  if (hosted) hosted();
  else keepOffline(offerRelease, showReleaseWaits);
}

// `guard.js` has already told a browser that is too old.
if (document.documentElement.dataset.state !== "failed") main();
