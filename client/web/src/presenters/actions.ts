// Buttons and text boxes as values: what each says, and the intent that it posts.

import type { IconName } from "../art/icons";
import type { PictureName } from "../art/pictures";
import type { Command } from "../generated/protocol";
import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Dialog, Goal, Model, PastPage } from "../model/model";
import { tidyName } from "../rules/text";
import { errorText } from "./terms";

export interface Action {
  label: string;
  /** Null while it cannot be done. */
  intent: Intent | null;
  /** It stays lit through the short rest after a tap, when it has no intent. */
  isOffered?: boolean;
  /** The accessible name, where the label alone could be taken for something else. */
  name?: string;
  /** The label's language, if it is not the page's. */
  lang?: string;
  about?: string;
  value?: string;
  icon?: IconName;
  picture?: PictureName;
  /** Shows this pirate. */
  look?: number;
  /** Makes it a switch. */
  isOn?: boolean;
  /** Makes it one of several answers. */
  isChosen?: boolean;
  /** The thing to do next. */
  isMain?: boolean;
}

export interface Question {
  label: string;
  kind: "name" | "code" | "number" | "password" | "chat";
  value?: string;
  /** What was wrong with the last answer. */
  problem?: string;
  confirm: string;
  /** The intent for what was typed, or a sentence on what is wrong with it. */
  read(typed: string): Intent | string;
}

export const opening = (dialog: Dialog): Intent => ({ type: "open", dialog });
export const sending = (command: Command, stay = false): Intent => ({ type: "send", command, stay });
export const going = (goal: Goal): Intent => ({ type: "go", goal, orName: words.CAPTAIN() });
export const openingVoyage = (island: number | null): Intent => ({
  type: "voyage",
  island,
  orName: words.CAPTAIN(),
});
export const openingPast = (page: PastPage): Intent => ({ type: "past", page, orName: words.CAPTAIN() });

export const learnAction = (): Action => ({
  label: words.TUTORIAL(),
  picture: "map",
  intent: { type: "tutorial", action: "begin" },
});
export const botsAction = (): Action => ({
  label: words.PLAY_AGAINST_BOTS(),
  picture: "robot",
  intent: going({ kind: "bots" }),
});
export const reviewAction = (): Action => ({
  label: words.REVIEW(),
  picture: "spyglass",
  intent: { type: "show", page: "review" },
});
export const renameAction = (): Action => ({
  label: words.CHANGE_NAME(),
  icon: "pencil",
  intent: opening({ kind: "name" }),
});
/** Back, Cancel, or another way to say no. */
export const backAction = (label = words.BACK()): Action => ({
  label,
  icon: "back",
  intent: { type: "back" },
});

export function pastAction({ server }: Model): Action | null {
  const intent = openingPast({ kind: "standings" });
  return server.hasRecord ? { label: words.THE_RECORD(), picture: "crown", intent } : null;
}

export const resting = (action: Action): Action => ({ ...action, intent: null, isOffered: !!action.intent });

/** Drops the entries whose condition failed. */
export function compact<T>(entries: readonly (T | false | null | undefined | "")[]): T[] {
  return entries.filter((entry): entry is T => !!entry);
}

type NameAnswer =
  { type: "rename"; player?: number } | { type: "addGuest"; look?: number } | { type: "askDesk" };

export function askName(label: string, answer: NameAnswer, value = ""): Question {
  const read = (typed: string) => {
    const name = tidyName(typed);
    return name ? { ...answer, name } : errorText("bad_name");
  };
  return { label, kind: "name", value, confirm: words.CONFIRM(), read };
}
