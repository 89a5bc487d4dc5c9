/** The page's entry point. It loads the language first, since modules translate as they load. */
import { inlineLanguage, loadLanguage } from "../base/language.js";
import { chosenLanguage, useLanguage } from "../base/site.js";

async function start() {
  const { style } = document.body;
  // The markup is in English, and is not shown until it can be translated.
  if (chosenLanguage !== "en") style.visibility = "hidden";
  useLanguage((await loadLanguage(chosenLanguage)) ?? inlineLanguage("en"));
  style.visibility = "";
  await import("./main.js");
}

// `guard.js` has already told a browser that is too old.
if (document.documentElement.dataset.state !== "failed") start();
