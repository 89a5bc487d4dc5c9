/** As much of the package as is used. It ships no types. */
declare module "opentype.js" {
  interface Glyph {
    getPath(x: number, y: number, size: number): { toPathData(decimals: number): string };
  }
  const opentype: { parse(font: ArrayBuffer): { charToGlyph(letter: string): Glyph } };
  export default opentype;
}
