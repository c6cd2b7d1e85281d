// Joins the pure model to the browser: inputs go into `update`, and the new model is drawn and acted on.

import { type ComponentChild, render } from "preact";
import {
  AddressBar,
  goalInAddress,
  isBigScreen,
  isDesk,
  islandInAddress,
  pastInAddress,
} from "./browser/address-bar";
import { limitsOf, readDevice, showPreferences, watchDevice } from "./browser/device";
import { play, speak, wakeSound, wakeSpeech } from "./browser/sound";
import { load, playInThisTab, playsInThisTab, write } from "./browser/storage";
import { drawUntranslated, watchForTranslation } from "./browser/translation";
import * as words from "./generated/words";
import { shownLanguage } from "./language";
import { openTrial } from "./model/admission";
import type { Input } from "./model/inputs";
import type { Effect, Goal, Model, Timeout } from "./model/model";
import { preferences } from "./model/settings";
import { begin, greetings, savedProgress, savedSeats } from "./model/visit";
import { Connections, reloadIfOutdated } from "./net/connections";
import { fetchParts, readyParts, turnTo } from "./parts";
import { openingPast, openingVoyage } from "./presenters/actions";
import { soundsBetween, speechBetween } from "./presenters/cues";

/** What differs between the players' page and the one with the desk. */
export interface Program {
  watchesAs?(): string;
  prepare?(model: Model): Model;
  update(model: Model, input: Input, now: number): Model;
  draw(model: Model, post: (input: Input) => void): ComponentChild;
  perform?(effect: Effect): void;
}

const root = document.getElementById("page") as HTMLElement;
const timers = new Map<Timeout, number>();
const waiting: Input[] = [];
let program: Program;
let addressBar: AddressBar;
let connections: Connections;
let model: Model;
let lastRead = "";

/** Starts once the player's language has arrived. */
export function run(chosen: Program): void {
  const { language } = preferences({ ...load(), device: readDevice() });
  if (!turnTo(language, () => run(chosen))) return;
  program = chosen;
  addressBar = new AddressBar(() => post({ type: "back" }));
  connections = new Connections(
    (player, news) => post({ type: "link", player, news }),
    () => model.isBigScreen || playsInThisTab(),
  );
  watchForTranslation(root);
  const [page, island] = [pastInAddress(), islandInAddress()];
  start(goalInAddress());
  if (page) post(openingPast(page));
  if (island !== undefined && !model.isBigScreen) post(openingVoyage(island));
  watchDevice((device) => post({ type: "device", device }));
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => {
      if (model.settings.sound) wakeSound();
      if (model.settings.speech) wakeSpeech();
    });
  }
}

function start(goal: Goal | null): void {
  const [saved, device] = [load(), readDevice()];
  const onlyWatches = isBigScreen() || isDesk();
  if (!onlyWatches) playInThisTab();
  const screenName = onlyWatches ? (program.watchesAs?.() ?? words.BIG_SCREEN()) : null;
  model = openTrial(begin(saved, { goal, screenName }, device));
  model = program.prepare?.(model) ?? model;
  show();
}

/** An input that comes while another is being handled waits its turn. */
function post(input: Input): void {
  if (waiting.push(input) > 1) return;
  try {
    for (const next of waiting) {
      const before = model;
      model = program.update(before, next, performance.now());
      for (const part of readyParts()) model = part.update?.(model, next) ?? model;
      show();
      announce(before);
      model.effects.forEach(perform);
    }
  } finally {
    waiting.length = 0;
  }
}

function show(): void {
  const arrived = () => post({ type: "downloaded" });
  fetchParts(model, arrived);
  turnTo(preferences(model).language, arrived);
  showPreferences({ ...preferences(model), language: shownLanguage() });
  drawUntranslated(() => render(program.draw(model, post), root));
  addressBar.show(model);
  connections.keep(greetings(model));
  write("settings", model.settings);
  write("progress", savedProgress(model));
  write("password", model.password);
  if (!model.isBigScreen) write("seats", savedSeats(model));
}

function announce(before: Model): void {
  const parts = readyParts();
  if (model.settings.sound) {
    play([...soundsBetween(before, model), ...parts.flatMap((part) => part.sounds?.(before, model) ?? [])]);
  }
  if (model.settings.speech) {
    const text = parts.map((part) => part.speech(model)).join("");
    speak((text !== lastRead && text) || speechBetween(before, model), shownLanguage());
    lastRead = text;
  } else lastRead = "";
}

function perform(effect: Effect): void {
  if (effect.type === "send") connections.send(effect.player, effect.command);
  else if (effect.type === "ask") {
    connections.send(model.player, { ...effect.command, ...limitsOf(effect.dates) });
  } else if (effect.type === "checkVersion") void reloadIfOutdated();
  else if (effect.type === "restart") start(null);
  else if (effect.type !== "wait") program.perform?.(effect);
  else {
    const { timeout, ms } = effect;
    clearTimeout(timers.get(timeout));
    timers.set(timeout, setTimeout(post, ms, { type: "timeout", timeout }));
  }
}
