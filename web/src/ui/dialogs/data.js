/** Export and import, and the data that could not be read. */
/** @import {Merged, Settings} from "../../protocol" */
/** @import {AppContext} from "./dialog.js" */
import { button, download, h } from "../../base/dom.js";
import { say } from "../../base/say.js";
import { browserLanguage, language, languageOf, site } from "../../base/site.js";
import { storageRisk } from "../../storage/lifetime.js";
import { note, section } from "./dialog.js";
import { reloadInStoredLanguage } from "./settings.js";

/** @param {AppContext} app @param {File} file @returns {Promise<{done?: Merged, error?: string}>} */
async function importFile(app, file) {
  // One character over the limit is enough for the engine to refuse it.
  const text = await file
    .slice(0, site.maxImportBytes + 1)
    .text()
    .catch(() => null);
  if (text === null) return { error: say("The file could not be read.") };
  const { answer, error } = await app.send({ op: "import", text }, { quiet: true });
  if (!answer) return { error };
  if (!app.stored) return { error: say("This browser’s storage has no room for it.") };
  await app.send({ op: "imported" });
  return { done: answer };
}

/** @param {AppContext} app @param {Settings} settings the file's @param {HTMLElement} box */
function offerSettings(app, settings, box) {
  /** @param {string} text */
  const end = (text) => {
    box.replaceChildren(h("p", { tabindex: -1 }, text));
    box.querySelector("p")?.focus();
  };
  async function take() {
    await app.send({ op: "setSettings", settings }, { quiet: true });
    end(say("Your settings are now the file’s."));
    const wanted = languageOf(settings.language) ?? browserLanguage;
    if (app.stored && wanted !== language) reloadInStoredLanguage();
  }
  box.replaceChildren(
    h("p", {}, say("The file has other settings, such as its looks or language. Use them too?")),
    h(
      "div",
      { class: "actions" },
      button({ label: say("Use the file’s"), run: take }),
      button({ label: say("Keep mine"), run: () => end(say("Your settings are as they were.")) }),
    ),
  );
}

/** @param {AppContext} app @param {HTMLElement} box */
async function showAside(app, box) {
  const { answer } = await app.send({ op: "getAside" }, { quiet: true });
  const rows = Object.entries(answer?.texts ?? {}).map(([id, text]) => {
    const remove = () => app.send({ op: "deleteAside", id }).then(() => showAside(app, box));
    return h(
      "div",
      { class: "actions" },
      h("code", {}, text.slice(0, 60) || say("(empty)")),
      button({
        label: say("Download"),
        run: () => download(`fanfare-kept-aside-${id}.json`, text),
      }),
      button({ label: say("Delete"), run: remove }),
    );
  });
  const why = say(
    "This version could not read these. They stay here, and in your exports, until you delete them.",
  );
  box.hidden = !rows.length;
  box.replaceChildren(rows.length ? section(say("Kept aside"), note(why), ...rows) : "");
}

const installing = () =>
  section(
    say("Or install Fanfare"),
    h("p", {}, say("An installed copy is not cleared after a week away. It starts empty, so:")),
    h(
      "ol",
      { class: "steps" },
      h("li", {}, say("Export everything here.")),
      h("li", {}, say("In the browser’s Share menu, choose Add to Home Screen, or Add to Dock.")),
      h("li", {}, say("Open Fanfare from there, and import the file.")),
    ),
  );

/** @param {AppContext} app @param {() => Promise<unknown>} onImport redraws what is above this part */
export function backup(app, onImport) {
  const installed = storageRisk() === "installed";
  const status = h("p", { role: "status" });
  const choice = h("div", { class: "choice", "aria-live": "polite" });
  const aside = h("div", { hidden: true });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    Object.assign(status, { className: "", textContent: say("Checking the file…") });
    choice.replaceChildren();
    const { done, error = "" } = await importFile(app, file);
    if (done) await onImport();
    status.className = done ? "" : "error";
    status.textContent = done?.text ?? say("{cause} Nothing was changed.", { cause: error });
    if (done?.settings) offerSettings(app, done.settings, choice);
    status.scrollIntoView({ block: "center" });
    picker.value = "";
    showAside(app, aside);
  });
  const run = async () => {
    Object.assign(status, { className: "", textContent: say("Checking your games…") });
    const { answer } = await app.send({ op: "getExport" }, { quiet: true });
    status.textContent = "";
    if (answer) download(`fanfare-${new Date().toISOString().slice(0, 10)}.json`, answer.text);
  };
  showAside(app, aside);
  return section(
    say("Export and import"),
    note(say("Your games live only in this browser. Export them to keep a copy, or to move them.")),
    h(
      "div",
      { class: "actions" },
      button({ label: say("Export everything"), run }),
      button({ label: say("Import a file"), run: () => picker.click(), primary: installed }),
      picker,
    ),
    status,
    choice,
    note(say("An import adds to what is here, and asks before it changes your settings.")),
    storageRisk() === "eviction" && installing(),
    aside,
  );
}
