/** The look of the table, which has to be right before Python is up. */
/** @import {Settings} from "../protocol" */
/** @import {Table} from "../table/table.js" */
import { hostTheme } from "../base/host-theme.js";
import { site } from "../base/site.js";
import { read } from "../storage/storage.js";
import { setPace } from "../table/motion.js";

/** As they are stored. The engine checks them once it is up. @returns {Settings} */
export function storedSettings() {
  try {
    return { ...site.settings, ...JSON.parse(read(site.keys.settings) ?? "{}") };
  } catch {
    return site.settings;
  }
}

/** @param {Settings} settings @param {Table} table */
export function applySettings(settings, table) {
  const { fourColour, leftHanded, largePrint, related, speed } = settings;
  const root = document.documentElement;
  for (const name of /** @type {const} */ (["theme", "felt", "back"])) {
    if (!(name in hostTheme) && root.dataset[name] !== settings[name])
      root.dataset[name] = settings[name];
  }
  root.classList.toggle("four-colour", fourColour === true);
  root.classList.toggle("left-handed", leftHanded === true);
  root.classList.toggle("large-print", largePrint === true);
  table.setLook({
    leftHanded: leftHanded === true,
    largePrint: largePrint === true,
    related: related !== false,
  });
  setPace(speed);
}
