// Getting in past the desk: a locked door, a removal, and names that are given or picked from a list.
//
// A page that has no name yet, or has been turned away, says `hello` on a trial connection.
// If that is welcomed, it becomes the player's connection. Otherwise nothing on the screen flickers.

import type { ErrorMessage, ServerNotice } from "../generated/protocol";
import { notify, send, wait } from "./changes";
import type { LinkNews } from "./inputs";
import type { DeskSettings, Model } from "./model";

const TRY_AGAIN_MS = 4000;

export const DEFAULT_DESK_SETTINGS: DeskSettings = {
  locked: false,
  paused: false,
  nameMode: "free",
  tournament: null,
};

export const isTurnedAway = ({ link }: Model) =>
  link.status === "refused" && (link.cause === "locked" || link.cause === "removed" || !!link.names);

export const needsTrial = (model: Model) => model.name === null || isTurnedAway(model);

export function openTrial(model: Model): Model {
  if (!needsTrial(model)) return model;
  return { ...model, trial: model.lastKey + 1, lastKey: model.lastKey + 1 };
}

/** Call it once the link is refused. The desk may relent at any time, and the list's names get taken. */
export const tryAgainLater = (model: Model) =>
  isTurnedAway(model) ? wait(model, TRY_AGAIN_MS, "tryAgain") : model;

/** What a trial connection that was not welcomed means. */
export function hearTrial(model: Model, news: LinkNews): Model {
  if (news.kind !== "refused") return model;
  const before = model.link.namesShown ?? model.link.names ?? [];
  const namesShown = news.names && [...new Set([...before, ...news.names])];
  const answered: Model = {
    ...model,
    trial: null,
    link: { status: "refused", cause: news.cause, names: news.names, namesShown, taken: news.taken },
  };
  if (isTurnedAway(answered)) return tryAgainLater(answered);
  // The desk is not in the way. The page asks for a name, or connects with the one it has, as usual.
  return { ...answered, link: { status: "connecting", cause: null } };
}

export function takeNotice(model: Model, notice: ServerNotice): Model {
  const { chat = true, locked = false, paused = false, name_mode = "free", tournament = null } = notice;
  const told: Model = {
    ...model,
    server: { ...model.server, hasChat: chat },
    deskSettings: { locked, paused, nameMode: name_mode, tournament },
  };
  if (chat !== model.server.hasChat) return notify(told, { kind: chat ? "chatOn" : "chatOff" });
  return locked && !model.deskSettings.locked ? notify(told, { kind: "locked" }) : told;
}

/** Where names are not free, the server is asked for an empty one: it answers with the list, or a refusal. */
export function askWhatNames(model: Model): Model {
  return send({ ...model, acceptedName: model.name }, { t: "set_name", name: "" });
}

/** The server has refused a new name, so the old one stands. */
export function nameRefused(model: Model, { names }: ErrorMessage): Model {
  const name = model.acceptedName ?? model.name;
  const settings = model.isNameGiven ? model.settings : { ...model.settings, name };
  return { ...model, name, settings, dialogs: names ? [{ kind: "pickName", names }] : model.dialogs };
}
