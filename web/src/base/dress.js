/** The look that a host page chooses for an embedded table. `docs/hosting.md` has the parameters. */
import { say } from "./say.js";
import { embedded, query } from "./site.js";

/** @typedef {Partial<Record<"theme" | "felt" | "accent", string>>} Dress */

const THEMES = ["system", "light", "dark"];
const FELTS = ["classic", "blue", "wine", "slate"];
/** The least contrast of a colour with what is written on it, or what it is written on. */
const CONTRAST = { felt: 6, accent: 4.6 };
/** Each theme's `--sunk`, which is the ground nearest to its accent. */
const GROUNDS = { light: [235, 228, 211], dark: [37, 51, 62] };

/** @param {string} text @returns {number[] | undefined} red, green and blue */
function channels(text) {
  const digits = /^#?((?:[\da-f]{3}){1,2})$/.exec(text)?.[1];
  const pairs =
    digits?.length === 3 ? [...digits].map((each) => each + each) : digits?.match(/../g);
  return pairs?.map((pair) => Number.parseInt(pair, 16));
}

/** @param {number[]} colour */
function luminance(colour) {
  const [r, g, b] = colour.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** The colour, made as much darker or lighter as it takes to stand out from the ground.
 * @param {number[]} colour @param {number[]} ground @param {number} least */
function legible(colour, ground, least) {
  const other = luminance(ground) + 0.05;
  const towards = other > 0.5 ? 0 : 255;
  for (let share = 0; ; share += 0.02) {
    const mixed = colour.map((value) => Math.round(value + (towards - value) * share));
    const own = luminance(mixed) + 0.05;
    if ((towards ? own / other : other / own) >= least) return `rgb(${mixed})`;
  }
}

/** The valid choices of an address, and what is wrong with the rest. @param {URLSearchParams} given */
function readDress(given) {
  /** @type {[keyof Dress, (value: string) => unknown, string][]} */
  const checks = [
    ["theme", (value) => THEMES.includes(value), say("Use system, light or dark.")],
    [
      "felt",
      (value) => FELTS.includes(value) || channels(value),
      say("Use classic, blue, wine, slate, or a colour like 1d568f, with no #."),
    ],
    ["accent", channels, say("Use a colour like 1d568f, with no #.")],
  ];
  /** @type {Dress} */
  const dress = {};
  const faults = [];
  for (const [name, valid, advice] of checks) {
    const value = given.get(name)?.trim().toLowerCase();
    if (value === undefined) continue;
    if (valid(value)) dress[name] = value;
    else faults.push(say("The address’s “{name}” was not understood.", { name }), advice);
  }
  return { dress, faults };
}

export const host = readDress(embedded ? query : new URLSearchParams());

/** @param {HTMLElement} element @param {Dress} dress */
export function wear(element, { theme, felt = "", accent = "" }) {
  const [cloth, trim] = [channels(felt), channels(accent)];
  if (theme) element.dataset.theme = theme;
  if (FELTS.includes(felt)) element.dataset.felt = felt;
  element.style.setProperty("--felt", cloth ? legible(cloth, [255, 255, 255], CONTRAST.felt) : "");
  for (const [name, ground] of Object.entries(GROUNDS)) {
    const colour = trim ? legible(trim, ground, CONTRAST.accent) : "";
    element.style.setProperty(`--accent-${name}`, colour);
  }
}
