// The menu: what can be done at this table, and then the settings.

import type { TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Intent } from "../../model/inputs";
import type { Model, Table } from "../../model/model";
import { isHost, isInGame, isSeated, playerFor } from "../../model/people";
import { preferences, type Settings } from "../../model/settings";
import { isPlaying } from "../../rules/game";
import { type Action, compact, opening, pastAction, renameAction, sending } from "../actions";
import { withdrawAction } from "../entry";
import { presentPirates } from "../pirates";
import { languageAction } from "./language";
import { optionAction } from "./options";
import { kickDialog, reseatDialog } from "./people";
import type { DialogView } from "./view";

export function menuDialog(model: Model): DialogView {
  const { table, isBigScreen } = model;
  const leave: Intent = isSeated(model) ? opening({ kind: "leave" }) : { type: "leave" };
  const actions = compact<Action>([
    { label: words.INVITE(), icon: "code", intent: opening({ kind: "invite" }) },
    ...(table && !isBigScreen && !table.state.tournament ? tableActions(model, table) : []),
    !isInGame(model) && !isBigScreen && renameAction(),
    pastAction(model),
    ...settingsActions(model),
    withdrawAction(model),
    table && { label: words.LEAVE(), icon: "door", intent: leave },
  ]);
  // Where names are not typed, there is no name box to have the pirates beside it.
  const pirates =
    model.deskSettings.nameMode !== "free" && !isInGame(model) && !isBigScreen
      ? presentPirates(model)
      : undefined;
  return { title: words.MENU(), actions, pirates, hasCredits: true };
}

export function pauseAction(model: Model): Action | null {
  const state = model.table?.state;
  if (!state || !isPlaying(state) || !isSeated(model) || state.tournament) return null;
  const intent = sending({ t: "configure", paused: !state.paused });
  return state.paused
    ? { label: words.GO_ON(), icon: "play", intent }
    : { label: words.PAUSE(), icon: "pause", intent };
}

function tableActions(model: Model, { state }: Table): Action[] {
  const hasAnswers = (dialog: DialogView) => isHost(model) && !!dialog.actions?.length;
  return compact<Action>([
    isPlaying(state) && isHost(model) && optionAction(model, state, "hints"),
    { label: words.TABLE_OPTIONS(), icon: "options", intent: opening({ kind: "options" }) },
    ...claimsForGuests(model, state),
    hasAnswers(reseatDialog(state)) && {
      label: words.RESEAT(),
      icon: "again",
      intent: opening({ kind: "reseat" }),
    },
    hasAnswers(kickDialog(model, state)) && {
      label: words.KICK(),
      icon: "close",
      intent: opening({ kind: "kick" }),
    },
  ]);
}

/** For those who shared the player's last device. */
function claimsForGuests(model: Model, state: TableState): Action[] {
  if (!isSeated(model) || !isPlaying(state)) return [];
  return state.seats.flatMap(({ id, name, away, look }): Action[] =>
    away && playerFor(model, id) === undefined
      ? [
          {
            label: words.CLAIM_FOR_GUEST({ name }),
            look: look ?? 0,
            intent: { type: "addGuest", name, claims: id },
          },
        ]
      : [],
  );
}

function settingsActions(model: Model): Action[] {
  const { sound, speech } = model.settings;
  const { theme, motion } = preferences(model);
  const set = (settings: Partial<Settings>): Intent => ({ type: "set", settings });
  const isLight = theme === "light";
  return [
    { label: words.SOUND(), icon: "sound", isOn: sound, intent: set({ sound: !sound }) },
    { label: words.READ_ALOUD(), icon: "chat", isOn: speech, intent: set({ speech: !speech }) },
    { label: words.ANIMATION(), icon: "waves", isOn: motion, intent: set({ motion: !motion }) },
    {
      label: words.LIGHT_THEME(),
      icon: "sun",
      isOn: isLight,
      intent: set({ theme: isLight ? "dark" : "light" }),
    },
    languageAction(),
  ];
}
