// Dialogs that pick someone at the table, or add a bot to it.

import { LEVELS, type TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Model } from "../../model/model";
import { isPlaying } from "../../rules/game";
import { type Action, sending } from "../actions";
import { capitalised } from "../terms";
import type { DialogView } from "./view";

export function botsDialog(): DialogView {
  const actions = LEVELS.map(
    (level): Action => ({
      label: capitalised(words.BOTS[level]()),
      about: words.ABOUT_BOTS[level](),
      picture: "robot",
      intent: sending({ t: "add_bot", level }),
    }),
  );
  return { title: words.ADD_BOT(), actions };
}

/** A button's name never starts with a player's, who may be called Roll or Stop. */
const named = (title: string, label: string) => ({ label, name: `${title} ${label}` });

export function youngestDialog({ seats }: TableState): DialogView {
  const title = words.ASK_YOUNGEST();
  const actions = seats.map(
    ({ id, name, look }): Action => ({
      ...named(title, name),
      look: look ?? 0,
      intent: { type: "start", youngest: id },
    }),
  );
  return { title, text: words.ABOUT_YOUNGEST(), actions };
}

export function kickDialog(model: Model, state: TableState): DialogView {
  const title = words.KICK();
  const actions = [
    ...(isPlaying(state) ? [] : state.seats),
    ...state.watchers.map((each) => (each.screen ? { ...each, name: words.BIG_SCREEN() } : each)),
  ]
    .filter(({ id }) => id !== state.host && id !== model.id)
    .map(
      ({ id, name }): Action => ({
        ...named(`${title}:`, name),
        icon: "close",
        intent: sending({ t: "kick", id }),
      }),
    );
  return { title, actions };
}

export function reseatDialog(state: TableState): DialogView {
  const title = words.RESEAT();
  const actions = state.seats.flatMap(({ id, name, away, look }) =>
    (away && isPlaying(state) ? state.watchers.filter(({ screen }) => !screen) : []).map((watcher) => ({
      ...named(`${title}:`, `${name} → ${watcher.name}`),
      look: look ?? 0,
      intent: sending({ t: "reseat", id, to: watcher.id }),
    })),
  );
  return { title, text: words.ABOUT_RESEAT(), actions };
}
