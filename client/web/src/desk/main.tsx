// The page with the desk and the tournament's big screen added. The players' page loads it in its own place.

import { isBigScreen } from "../browser/address-bar";
import { keepInTab } from "../browser/storage";
import * as words from "../generated/words";
import { LATER } from "../later/part";
import type { Effect, Model } from "../model/model";
import { includeInDesk, showParts } from "../parts";
import { PUZZLES } from "../puzzles/part";
import { run } from "../run";
import { App } from "../views/app";
import type { Post } from "../views/post";
import { takeKey } from "./key";
import { presentDeskApp } from "./presenters/app";
import { EMPTY_DESK, updateDesk } from "./update";
import { Billboard } from "./views/billboard";
import { DeskScreen } from "./views/desk";
import { DialogParts } from "./views/dialog-parts";
import { TournamentScreen } from "./views/tournament-screen";

function prepare(model: Model): Model {
  const key = takeKey();
  if (isBigScreen()) return { ...model, role: { screen: true, desk: key } };
  const link: Model["link"] = key ? model.link : { status: "refused", cause: "needs_key" };
  return { ...model, role: { desk: key }, desk: EMPTY_DESK, goal: null, link };
}

function draw(model: Model, post: Post) {
  const { app, desk, bigScreen, billboard, dialog } = presentDeskApp(model, new URL(location.href));
  const shown = showParts(model, app);
  return (
    <App app={shown.app} post={post} inDialog={dialog && <DialogParts {...dialog} />}>
      {shown.screen}
      {desk && <DeskScreen {...desk} />}
      {bigScreen && <TournamentScreen {...bigScreen} />}
      {billboard && <Billboard {...billboard} />}
    </App>
  );
}

function perform(effect: Effect): void {
  // A new tab starts with a copy of what this one keeps, so the key lets the big screen in too.
  // A player's tab gets no such copy.
  if (effect.type === "openTab") effect.isBigScreen ? open("?screen") : open(".", "_blank", "noopener");
  else if (effect.type === "deskKey") keepInTab("desk", effect.key);
  else if (effect.type === "download") {
    Object.assign(document.createElement("a"), { href: effect.url, download: "" }).click();
  }
}

/** Keeps a big screen from going dark. Browsers allow it on the server's own computer, and under https. */
function stayAwake(): void {
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", ask);
  ask();
}

if (isBigScreen()) stayAwake();
includeInDesk({ later: LATER, puzzles: PUZZLES });
run({
  watchesAs: () => (isBigScreen() ? words.BIG_SCREEN() : words.DESK()),
  prepare,
  update: updateDesk,
  draw,
  perform,
});
