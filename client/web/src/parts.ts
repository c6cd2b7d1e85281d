// What is fetched only when it is needed: each language, and the parts that a first game does without.

import type { ComponentChild } from "preact";
import { localeFor } from "./browser/device";
import type { Language } from "./generated/rows";
import * as words from "./generated/words";
import { addTexts, setLanguage, shownLanguage } from "./language";
import type { Input } from "./model/inputs";
import type { Model } from "./model/model";
import { screenOf } from "./model/navigation";
import { addStyles, download, isHere } from "./net/downloads";
import type { AppView } from "./presenters/app";
import type { Sound } from "./presenters/cues";

export interface Shown {
  app: AppView;
  screen?: ComponentChild;
}

export interface Part {
  /** It is called after the page's own. */
  update?(model: Model, input: Input): Model;
  /** Null if the part has nothing to show just now. */
  show(model: Model, app: AppView): Shown | null;
  /** All that it would read aloud now. It is read whenever it changes. */
  speech(model: Model): string;
  sounds?(before: Model, after: Model): Sound[];
}

/** The screens of each part. */
const PARTS = { later: ["past", "review", "tutorial"], puzzles: ["voyage", "lesson"] };
type PartName = keyof typeof PARTS;

const parts = new Map<PartName, Part>();
const wanted = new Set<PartName>();
/** The desk's script has every part in it, and one file of words for them all. */
let script: "page" | "desk" = "page";

export const addPart = (name: PartName, part: Part) => void parts.set(name, part);

export function includeInDesk(all: Record<PartName, Part>): void {
  script = "desk";
  for (const [name, part] of Object.entries(all)) addPart(name as PartName, part);
}

const wordsFile = (language: Language, name: string) => `words/${language}.${name}.json`;
const partFor = (screen: string) =>
  (Object.keys(PARTS) as PartName[]).find((name) => PARTS[name].includes(screen));

/** Turns to this language if its words are here, and otherwise fetches them. Tells whether it has turned. */
export function turnTo(language: Language, arrived: () => void): boolean {
  const files = [script, ...wanted].map((name) => wordsFile(language, name));
  const get = async (url: string) => addTexts(language, await (await fetch(url)).json());
  for (const file of files) void download(file, get, arrived);
  if (files.every(isHere)) setLanguage(language, localeFor(language));
  return files.every(isHere);
}

/** Fetches the part for the model's screen, and those that the end of its game leads to. */
export function fetchParts(model: Model, arrived: () => void): void {
  const { table } = model;
  const isOnIsland = typeof table?.state.island === "number";
  for (const name of [
    partFor(screenOf(model)),
    table?.outcome && "later",
    isOnIsland && "puzzles",
  ] as const) {
    if (!name || script === "desk") continue;
    wanted.add(name);
    const get = (url: string) =>
      Promise.all([addStyles(url.replace(".js", ".css")), parts.has(name) || import(url)]);
    void download(`${name}.js`, get, arrived);
  }
}

const isReady = (name: PartName) =>
  script === "desk" || (isHere(`${name}.js`) && isHere(wordsFile(shownLanguage(), name)));

export const readyParts = () => [...parts].flatMap(([name, part]) => (isReady(name) ? [part] : []));

/** The page with the screen of whichever part has one, or with a word that it is on its way. */
export function showParts(model: Model, app: AppView): Shown {
  const name = partFor(app.screen.kind);
  if (name && !isReady(name)) return { app: { ...app, screen: { kind: "waiting", text: words.LOADING() } } };
  const shown: Shown = { app };
  for (const part of readyParts()) Object.assign(shown, part.show(model, shown.app));
  return shown;
}
