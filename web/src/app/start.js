/** The page's entry point. It loads the language first, since modules translate as they load. */
import { inlineLanguage, loadLanguage } from "../base/language.js";
import { chosenLanguage, useLanguage } from "../base/site.js";

async function start() {
  // The markup is in English and has no cards. `main.js` shows it once that is put right.
  document.body.style.visibility = "hidden";
  useLanguage((await loadLanguage(chosenLanguage)) ?? inlineLanguage("en"));
  await import("./main.js");
}

// `guard.js` has already told a browser that is too old.
if (document.documentElement.dataset.state !== "failed") start();
