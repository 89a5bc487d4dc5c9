/**
 * Draws each game's table, as the page lays it out: a light SVG for its rules page, and a PNG with
 * the court cards for link previews. Usage: pictures.js PARTS_FOLDER
 */
/** @import {SiteGame} from "../../web/src/protocol" */
/** @import {Pictured} from "../../web/src/table/picture.js" */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import opentype from "opentype.js";
import { pictured } from "../../web/src/table/picture.js";

const [parts] = process.argv.slice(2);
const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 26];
/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

const woff = readFileSync("node_modules/@fontsource/fraunces/files/fraunces-latin-600-normal.woff");
const font = opentype.parse(new Uint8Array(woff).buffer);
const suits = text("web/pages/suits.html").replace(/{#.*#}/, "");
const courts = text(join(parts, "courts.css"));

/** A rank's outline, 100 high, standing on the origin. @param {string} rank */
function outline(rank) {
  const glyphs = [...rank.replace("T", "10")].map((letter) => font.charToGlyph(letter));
  const d = glyphs.map((glyph, i) => glyph.getPath(i * 40, 0, 100).toPathData(0)).join("");
  return `<path id="rank-${rank}" d="${d}"/>`;
}

/** What lies under a card's index, on a card 100 wide. @param {string} face @param {boolean} rich */
function middle(face, rich) {
  const art = rich && new RegExp(`court-${face}{[^"]*"data:[^,]*,([^"]*)`).exec(courts)?.[1];
  if (!art) return `<use href="#suit-${face[1]}" x="19" y="56" width="62" height="62"/>`;
  const data = Buffer.from(decodeURIComponent(art)).toString("base64");
  const box = 'x="7" y="40" width="86" height="94"';
  return `<rect ${box} rx="4" fill="#f3e9cf"/><image ${box} preserveAspectRatio="xMidYMin slice" href="data:image/svg+xml;base64,${data}"/>`;
}

/** A card of a coming deal, with its suit beneath its rank. @param {Pictured} card */
function small({ face, x, y, w, h, tilt }) {
  const [rank, suit] = face ?? "";
  const place = `translate(${x} ${y})rotate(${tilt} ${w / 2} ${h / 2})scale(${w / 100})`;
  return (
    `<g transform="${place}" class="${suit}"><rect class="face" width="100" height="${Math.round((h * 100) / w)}" rx="16"/>` +
    `<use href="#rank-${rank}" transform="translate(${rank === "T" ? 10 : 26} 74)scale(.76)"/>` +
    `<use href="#suit-${suit}" x="24" y="86" width="52" height="52"/></g>`
  );
}

/** A card that is cut down to a slip has its index alone. @param {Pictured} card @param {boolean} rich */
function drawn({ face, x, y, w, h, shown }, rich) {
  const place = `transform="translate(${Math.round(x)} ${Math.round(y)})scale(${w / 100})"`;
  const height = Math.round((h * 100) / w);
  /** @param {string} kind */
  const blank = (kind) => `<rect class="${kind}" width="100" height="${height}" rx="9"/>`;
  const rim = Math.min(5, Math.ceil((shown * 25) / w));
  const back = `<rect class="back" x="5" y="${rim}" width="90" height="${height - 5 - rim}" rx="5"/>`;
  if (!face) return `<g ${place}>${face === null ? blank("space") : blank("face") + back}</g>`;
  const isSlip = height < 100;
  const size = Math.round(Math.min(isSlip ? 44 : 36, (shown * 100) / w));
  const [left, top, pip] = [
    8,
    isSlip ? Math.round((height - size) / 2) : 0,
    Math.round(size * 0.72),
  ];
  const index =
    `<use href="#rank-${face[0]}" transform="translate(${left} ${top + Math.round(size * 0.88)})scale(${size / 100})"/>` +
    `<use href="#suit-${face[1]}" x="${100 - left - pip}" y="${top + Math.round(size * 0.16)}" width="${pip}" height="${pip}"/>`;
  const rest = !isSlip && shown >= h ? middle(face, rich) : "";
  return `<g ${place} class="${face[1]}">${blank("face")}${index}${rest}</g>`;
}

/** @param {SiteGame} game @param {boolean} rich */
function picture(game, rich) {
  const { cards, rim } = pictured(game, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN);
  const [first, last] = [
    Math.min(...cards.map(({ y }) => y)),
    Math.max(...cards.map(({ y, h }) => y + h)),
  ];
  const inlay = rim
    ? `<rect x="${rim.x}" y="${rim.y}" width="${rim.w}" height="${rim.h}" rx="${rim.radius ?? 12}" fill="#00000042" stroke="#dcb75f" stroke-width="2"/>`
    : "";
  const shapes = cards.map((card) => (card.tilt === undefined ? drawn(card, rich) : small(card)));
  const top = Math.round((HEIGHT - first - last) / 2);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">
<style>.C,.S{fill:#1b2026}.D,.H{fill:#c01f27}.face{fill:#fffdf8;stroke:#0a1f1860;stroke-width:1.5}
.back{fill:#a92f34}.space{fill:#00000020;stroke:#ffffff50;stroke-width:2}</style>
<defs>${suits}${[..."A23456789TJQK"].map(outline).join("")}</defs>
<rect width="${WIDTH}" height="${HEIGHT}" fill="#17684b"/>
<g transform="translate(${MARGIN} ${top})">${inlay}${shapes.join("")}</g></svg>`;
}

const out = join(parts, "pictures");
rmSync(out, { recursive: true, force: true });
mkdirSync(out);
for (const game of /** @type {SiteGame[]} */ (JSON.parse(text(join(parts, "pictured.json"))))) {
  writeFileSync(join(out, `${game.rules}.svg`), picture(game, false));
  const png = new Resvg(picture(game, true), { font: { loadSystemFonts: false } }).render();
  writeFileSync(join(out, `${game.rules}.png`), png.asPng());
}
