// Cuts the fonts into the files of one family: the basic letters, and for each alphabet those that some
// language's sentences have and the rest, as in names. A browser fetches a file when it draws one of its letters.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

const BALOO = { from: "baloo-2", weight: 600 };
/** Baloo 2 has no Cyrillic. At this weight and size, Nunito's letters match its own. */
const NUNITO = { from: "nunito", weight: 700, style: "size-adjust:95%;" };
export const FONT_PACKAGES = [BALOO, NUNITO].map(({ from }) => `@fontsource/${from}`);

const SUBSETTING = {
  targetFormat: "woff2",
  keepFeatures: ["kern"],
  noHinting: true,
  dropTables: ["GSUB", "STAT"],
};

const between = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, n) => String.fromCodePoint(first + n));
const RARE = "#$&*<=>@[\\]^_`{|}~";
const BASIC = [...between(0x20, 0x7e).filter((letter) => !RARE.includes(letter)), ..."\u00a0·…−–—’«»"];
const ALPHABETS = [
  { ...BALOO, subset: "latin", letters: [...RARE, ...between(0xa1, 0xff), ..."ıŒœ„”“‘"] },
  { ...BALOO, subset: "latin-ext", letters: [...between(0x100, 0x17f), ...between(0x218, 0x21b)] },
  { ...BALOO, subset: "vietnamese", letters: [..."ƠơƯư", ...between(0x1ea0, 0x1ef9)] },
  { ...NUNITO, subset: "cyrillic", letters: [...between(0x400, 0x45f), ..."Ґґ"] },
];

/** Each alphabet gives a file of the letters that some sentence has, and one of the rest, for names. */
function cuts(sentences) {
  const initials = sentences.match(/(?<!\p{L})\p{L}/gu).join("");
  const used = new Set(sentences + initials.toUpperCase());
  const placed = new Set(BASIC);
  const parts = ALPHABETS.flatMap((alphabet) => {
    const own = alphabet.letters.filter((letter) => !placed.has(letter) && placed.add(letter));
    return [
      { ...alphabet, name: alphabet.subset, letters: own.filter((letter) => used.has(letter)) },
      { ...alphabet, name: `${alphabet.subset}-names`, letters: own.filter((letter) => !used.has(letter)) },
    ];
  });
  const basic = { ...BALOO, subset: "latin", name: "basic", letters: BASIC };
  return [basic, ...parts.filter(({ letters }) => letters.length)];
}

function unicodeRange(letters) {
  const points = new Set(letters.map((letter) => letter.codePointAt(0)).sort((one, other) => one - other));
  const [firsts, lasts] = [-1, 1].map((step) => [...points].filter((point) => !points.has(point + step)));
  const ends = (first, index) => [...new Set([first, lasts[index]])].map((point) => point.toString(16));
  return firsts.map((first, index) => `U+${ends(first, index).join("-")}`).join();
}

/** The files by name, and the CSS that declares them. */
export async function fonts(sentences) {
  const files = [];
  let css = "";
  for (const { from, weight, style = "", subset, name, letters } of cuts(sentences)) {
    const whole = readFileSync(
      `node_modules/@fontsource/${from}/files/${from}-${subset}-${weight}-normal.woff2`,
    );
    files.push([`fonts/${name}.woff2`, await subsetFont(whole, letters.join(""), SUBSETTING)]);
    const source = `src:url(fonts/${name}.woff2);unicode-range:${unicodeRange(letters)}`;
    css += `@font-face{font-family:Baloo;font-display:swap;${style}${source}}\n`;
  }
  return { files, css };
}
