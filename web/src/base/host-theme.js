/** Reads and applies the colours that a host page sets for an embedded table (`docs/hosting.md`). */
import { say } from "./say.js";
import { embedded, query } from "./site.js";

/** @typedef {Partial<Record<"theme" | "felt" | "accent", string>>} Theme */

const THEMES = ["system", "light", "dark"];
const FELTS = ["classic", "blue", "wine", "slate"];
/** The least contrast of a colour with what is written on it, or what it is written on. */
const CONTRAST = { felt: 6, accent: 4.6 };
/** Each theme's `--sunk`, which is the background nearest to its accent. */
const BACKGROUNDS = { light: [235, 228, 211], dark: [37, 51, 62] };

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

/** Darken or lighten a colour until its contrast ratio with the background is at least `least`.
 * @param {number[]} colour @param {number[]} background @param {number} least */
function withContrast(colour, background, least) {
  const other = luminance(background) + 0.05;
  const towards = other > 0.5 ? 0 : 255;
  for (let share = 0; ; share += 0.02) {
    const mixed = colour.map((value) => Math.round(value + (towards - value) * share));
    const own = luminance(mixed) + 0.05;
    if ((towards ? own / other : other / own) >= least) return `rgb(${mixed})`;
  }
}

/** Parse the theme parameters, with a message for each invalid one. @param {URLSearchParams} given */
function readTheme(given) {
  /** @type {[keyof Theme, (value: string) => unknown, string][]} */
  const checks = [
    ["theme", (value) => THEMES.includes(value), say("Use system, light or dark.")],
    [
      "felt",
      (value) => FELTS.includes(value) || channels(value),
      say("Use classic, blue, wine, slate, or a colour like 1d568f, with no #."),
    ],
    ["accent", channels, say("Use a colour like 1d568f, with no #.")],
  ];
  /** @type {Theme} */
  const theme = {};
  const errors = [];
  for (const [name, valid, advice] of checks) {
    const value = given.get(name)?.trim().toLowerCase();
    if (value === undefined) continue;
    if (valid(value)) theme[name] = value;
    else errors.push(say("The address’s “{name}” was not understood.", { name }), advice);
  }
  return { theme, errors };
}

export const { theme: hostTheme, errors: hostThemeErrors } = readTheme(
  embedded ? query : new URLSearchParams(),
);

/** Set the attributes and custom properties that the style sheets read.
 * @param {HTMLElement} element @param {Theme} colours */
export function applyTheme(element, { theme, felt = "", accent = "" }) {
  const [feltColour, accentColour] = [channels(felt), channels(accent)];
  if (theme) element.dataset.theme = theme;
  if (FELTS.includes(felt)) element.dataset.felt = felt;
  element.style.setProperty(
    "--felt",
    feltColour ? withContrast(feltColour, [255, 255, 255], CONTRAST.felt) : "",
  );
  for (const [name, background] of Object.entries(BACKGROUNDS)) {
    const colour = accentColour ? withContrast(accentColour, background, CONTRAST.accent) : "";
    element.style.setProperty(`--accent-${name}`, colour);
  }
}
