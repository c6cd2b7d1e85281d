// Joins the pure model to the browser: inputs go into `update`, and the new model is drawn and acted on.

import { render } from "preact";
import { AddressBar, goalInAddress, isBigScreen } from "./browser/address-bar";
import { readDevice, showPreferences, watchDevice } from "./browser/device";
import { play, wakeSound } from "./browser/sound";
import { speak } from "./browser/speech";
import { load, write } from "./browser/storage";
import { playInThisTab, playsInThisTab } from "./browser/tabs";
import * as words from "./generated/words";
import type { Goal, Input, Timeout } from "./model/inputs";
import type { Effect, Model } from "./model/model";
import { preferences } from "./model/settings";
import { update } from "./model/update";
import { begin, greetings, savedSeats } from "./model/visit";
import { Connections } from "./net/connections";
import { reloadIfOutdated } from "./net/upgrade";
import { presentApp } from "./presenters/app";
import { soundsBetween, speechBetween } from "./presenters/cues";
import { setLanguage } from "./presenters/language";
import { App } from "./views/app";

const root = document.getElementById("page") as HTMLElement;
const timers = new Map<Timeout, number>();
const waiting: Input[] = [];
const addressBar = new AddressBar(() => post({ type: "back" }));
const connections = new Connections(
  (player, news) => post({ type: "link", player, news }),
  () => model.isBigScreen || playsInThisTab(),
);
let model: Model;

function start(goal: Goal | null): void {
  const [saved, device] = [load(), readDevice()];
  setLanguage(preferences({ ...saved, device }).language);
  if (!isBigScreen()) playInThisTab();
  model = begin(saved, { goal, screenName: isBigScreen() ? words.BIG_SCREEN() : null }, device);
  show();
}

/** An input that comes while another is being handled waits its turn. */
function post(input: Input): void {
  if (waiting.push(input) > 1) return;
  try {
    for (const next of waiting) {
      const before = model;
      model = update(before, next, performance.now());
      show();
      announce(before);
      model.effects.forEach(perform);
    }
  } finally {
    waiting.length = 0;
  }
}

function show(): void {
  setLanguage(preferences(model).language);
  showPreferences(preferences(model));
  render(<App app={presentApp(model, new URL(location.href))} post={post} />, root);
  addressBar.show(model);
  connections.keep(greetings(model));
  write("settings", model.settings);
  write("password", model.password);
  if (!model.isBigScreen) write("seats", savedSeats(model));
}

function announce(before: Model): void {
  if (model.settings.sound) play(soundsBetween(before, model));
  if (model.settings.speech) speak(speechBetween(before, model), preferences(model).language);
}

function perform(effect: Effect): void {
  if (effect.type === "send") connections.send(effect.player, effect.command);
  else if (effect.type === "checkVersion") void reloadIfOutdated();
  else if (effect.type === "restart") start(null);
  else {
    const { timeout, ms } = effect;
    clearTimeout(timers.get(timeout));
    timers.set(timeout, setTimeout(post, ms, { type: "timeout", timeout }));
  }
}

if (document.getElementById("too-old")?.hidden) {
  start(goalInAddress());
  watchDevice((device) => post({ type: "device", device }));
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => model.settings.sound && wakeSound());
  }
}
