// Bundles the page into the server's package. The same sources always give the same bytes.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";

const OUT = "../../server/tesoro_server/http/page";
const FONT = "@fontsource/baloo-2";

const between = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, n) => first + n));
const sentences = readFileSync("src/generated/words.ts", "utf8");
const usedLetters = (pattern) =>
  (sentences.toLowerCase() + sentences.toUpperCase()).match(pattern)?.join("") ?? "";
/** Letters that no sentence has, as in some names, are drawn in the device's own font. */
const LETTERS = {
  latin: `${between(0x20, 0x7e)}éÉ\u00a0·…−–’„”“${usedLetters(/[À-ÖØ-öø-ÿ]/g)}`,
  "latin-ext": usedLetters(/[\u0100-\u024f]/g),
};

async function scriptAndStyles() {
  const { outputFiles } = await build({
    entryPoints: [
      { in: "src/main.tsx", out: "page" },
      { in: "src/styles/index.css", out: "page" },
      { in: "src/desk/main.tsx", out: "desk" },
      { in: "src/desk/styles/index.css", out: "desk" },
    ],
    outdir: OUT,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["safari15.4", "chrome92", "firefox98"],
    external: ["*.woff2"],
    legalComments: "none",
    lineLimit: 500,
    write: false,
  });
  return outputFiles.map((file) => [basename(file.path), file.contents]);
}

async function font([subset, letters]) {
  const whole = readFileSync(`node_modules/${FONT}/files/baloo-2-${subset}-600-normal.woff2`);
  const options = { targetFormat: "woff2", keepFeatures: ["kern"], noHinting: true };
  return [`${subset}.woff2`, await subsetFont(whole, letters, options)];
}

function licences() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const notices = [...Object.keys(dependencies), FONT].map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((found) => /^licen[cs]e/i.test(found));
    return `===== ${name} =====\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
  });
  return ["Tesoro's page includes these works, each under its own licence.\n", ...notices].join("\n");
}

const files = new Map([
  ...(await scriptAndStyles()),
  ...(await Promise.all(Object.entries(LETTERS).map(font))),
  ...["check.js", "icon.svg"].map((name) => [name, readFileSync(`static/${name}`)]),
  ["index.html", readFileSync("src/generated/index.html", "utf8")],
  ["licences.txt", licences()],
]);

const hash = createHash("sha256");
for (const contents of files.values()) hash.update(contents);
const version = hash.digest("hex").slice(0, 12);
files.set("index.html", files.get("index.html").replaceAll("{{version}}", version));
files.set("version.txt", `${version}\n`);

mkdirSync(OUT, { recursive: true });
for (const name of readdirSync(OUT)) if (!files.has(name)) rmSync(`${OUT}/${name}`);
for (const [name, contents] of files) writeFileSync(`${OUT}/${name}`, contents);
