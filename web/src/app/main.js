/** Creates the app and connects its event listeners. */
import { nextFrame, whenIdle } from "../base/frames.js";
import { applyTheme, hostTheme } from "../base/host-theme.js";
import { say, translateMarkup } from "../base/say.js";
import { chosenLanguage, embedded, language, site } from "../base/site.js";
import { prefetchGameData } from "../runtime/game-data.js";
import { keepOffline } from "../runtime/offline.js";
import { watch, watchSaving } from "../storage/storage.js";
import { Gestures } from "../table/gestures.js";
import { listenToKeys } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";
import { resumeEditor } from "../ui/dialogs/set-up.js";
import { notice } from "../ui/messages.js";
import { ignoreRepeatPresses } from "../ui/repeat-presses.js";
import { App } from "./app.js";
import { listenForCommands } from "./commands.js";
import { talkToHost } from "./embed.js";
import { conditionsTest, firstLook, likelyGame } from "./first-look.js";
import { cameBack, entryGame, entryRequest } from "./history.js";
import { storedSettings } from "./settings.js";
import { offerRelease, showAddressFaults, showReleaseWaits, showSaving } from "./status.js";

function showLanguageMissing() {
  const name = site.languages[chosenLanguage];
  const text = say("{language} could not be loaded, so this is in English.", { language: name });
  notice("language", text, { label: say("Try again"), run: () => location.reload() });
}

/** Their pictures take longer to parse and draw than a move does. The single file has them inline. */
const showCourtCards = () => document.getElementById("courts")?.setAttribute("rel", "stylesheet");

async function main() {
  applyTheme(document.documentElement, hostTheme);
  const address = entryRequest();
  const test = conditionsTest(address, storedSettings());
  const game = likelyGame(test, address.bookmark ? entryGame() : undefined);
  // A first look is only a head start. The engine's view is on its way.
  const look = await firstLook(game, test).catch(() => undefined);

  translateMarkup();
  document.body.style.visibility = "";
  const app = new App();
  showAddressFaults();
  if (language !== chosenLanguage) showLanguageMissing();
  watchSaving((saving) => showSaving(saving, app.commands.fullSite));
  const gestures = new Gestures(app.table, app);
  listenToPointer(app.table, gestures);
  listenToKeys(app.table, gestures);
  listenForCommands(app);
  ignoreRepeatPresses();
  watch(site.keys.settings, () => app.send({ op: "refresh" }, { quiet: true }));
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener(
    "pageshow",
    (event) => event.persisted && app.send({ op: "comeBack" }, { quiet: true }),
  );
  // A tab that is left open overnight has a new deal of the day.
  const today = () => new Date().toDateString();
  let day = today();
  document.addEventListener("visibilitychange", () => {
    if (day !== today()) app.send({ op: "refresh" }, { quiet: true });
    day = today();
  });

  const hosted = embedded && parent !== window ? talkToHost(app) : null;
  const opened = app.start(address, game, look);
  await nextFrame();
  if (game) prefetchGameData(game.id);
  whenIdle(showCourtCards);
  await opened;
  resumeEditor(app, cameBack());
  if (hosted) hosted();
  else keepOffline(offerRelease, showReleaseWaits);
}

main();
