// Bundles the page into the server's package. The same sources always give the same bytes.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { build } from "esbuild";
import { FONT_PACKAGES, fonts } from "./fonts.js";

const OUT = "../../server/tesoro_server/http/page";
const PAGE = "src/main.tsx";
const DESK = "src/desk/main.tsx";
/** See src/parts.ts. */
const PARTS = { later: "src/later/main.ts", puzzles: "src/puzzles/main.ts" };
const STYLES = {
  page: "src/styles/index.css",
  later: "src/later/styles/index.css",
  puzzles: "src/puzzles/styles/index.css",
  desk: "src/desk/styles/index.css",
};
const TEXTS = JSON.parse(readFileSync("src/generated/texts.json", "utf8"));

async function bundle(entryPoints, options = {}) {
  const { outputFiles } = await build({
    entryPoints,
    outdir: OUT,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["safari15.4", "chrome92", "firefox98"],
    legalComments: "none",
    write: false,
    ...options,
  });
  return outputFiles.map((file) => [basename(file.path), file.text]);
}

/** The numbers of the sentences that the bundler keeps for this entry point. */
async function sentencesIn(entry) {
  const [[, script]] = await bundle([entry], { minify: false });
  // The bundler writes 1000 as 1e3.
  return new Set(
    [...script.matchAll(/\b(?:sentence|plural)\d*\(([\de]+)\)/g)].map((call) => Number(call[1])),
  );
}

/** A file for each language and script. A part's file leaves out what the page's has. */
async function catalogues() {
  const inPage = await sentencesIn(PAGE);
  const needs = { page: inPage, desk: await sentencesIn(DESK) };
  for (const [name, entry] of Object.entries(PARTS)) {
    needs[name] = new Set([...(await sentencesIn(entry))].filter((number) => !inPage.has(number)));
  }
  return Object.entries(TEXTS).flatMap(([code, texts]) =>
    Object.entries(needs).map(([name, numbers]) => [
      `words/${code}.${name}.json`,
      JSON.stringify(texts.map((text, number) => (numbers.has(number) ? text : 0))),
    ]),
  );
}

/** A module goes whole into one file, so those outside the page each get their own copy of the sentences. */
async function ownSentences() {
  const { metafile } = await build({ entryPoints: [PAGE], bundle: true, write: false, metafile: true });
  const inPage = new Set(Object.keys(metafile.inputs).map((path) => resolve(path)));
  const copyFor = ({ importer }) =>
    inPage.has(importer)
      ? null
      : { path: resolve("src/generated/words.ts"), suffix: `?${relative(".", importer)}` };
  return {
    name: "own sentences",
    setup: (bundler) => bundler.onResolve({ filter: /generated\/words$/ }, copyFor),
  };
}

function licences() {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const notices = [...Object.keys(dependencies), ...FONT_PACKAGES].map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((found) => /^licen[cs]e/i.test(found));
    return `===== ${name} =====\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8").trim()}\n`;
  });
  return ["Tesoro's page includes these works, each under its own licence.\n", ...notices].join("\n");
}

const words = await catalogues();
const letters = await fonts(
  words
    .flatMap(([, json]) => JSON.parse(json).flatMap(Object.values))
    .join("")
    .replace(/\{\w+\}/g, ""),
);
const files = new Map([
  // Every part imports the whole page, so the one chunk that they share is the page itself.
  ...(await bundle(PARTS, {
    format: "esm",
    splitting: true,
    chunkNames: "page",
    plugins: [await ownSentences()],
  })),
  ...(await bundle({ desk: DESK })),
  ...(await bundle(STYLES)),
  ...words,
  ...letters.files,
  ...["check.js", "icon.svg"].map((name) => [name, readFileSync(`static/${name}`)]),
  ["index.html", readFileSync("src/generated/index.html", "utf8")],
  ["licences.txt", licences()],
]);
files.set("page.css", letters.css + files.get("page.css"));

const hash = createHash("sha256");
for (const contents of files.values()) hash.update(contents);
const version = hash.digest("hex").slice(0, 12);
files.set("index.html", files.get("index.html").replaceAll("{{version}}", version));
files.set("version.txt", `${version}\n`);

for (const [name, contents] of files) {
  mkdirSync(dirname(`${OUT}/${name}`), { recursive: true });
  writeFileSync(`${OUT}/${name}`, contents);
}
for (const name of readdirSync(OUT, { recursive: true })) {
  const path = `${OUT}/${name}`;
  if (statSync(path).isFile() && !files.has(name.replaceAll("\\", "/"))) rmSync(path);
}
