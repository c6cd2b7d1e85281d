// What several of the desk's presenters are made of.

import type { Command } from "../../generated/protocol";
import * as words from "../../generated/words";
import { alphabetical } from "../../language";
import type { Intent } from "../../model/inputs";
import { type Action, backAction } from "../../presenters/actions";
import type { DialogView } from "../../presenters/dialogs/view";

/** The desk's dialogs have these parts too, after the ordinary ones. */
export interface DeskDialogView extends DialogView {
  news?: string;
  pickers?: Picker[];
  listForm?: { text: string; problem: string };
  preview?: ListPreview;
  last?: Action[];
}

export interface Picker {
  label: string;
  options: Action[];
}

export interface ListPreview {
  status: { text: string; tone: "sure" | "doubt" | "problem" };
  /** A chosen column has its `place` in the name, from 1. */
  columns: (Action & { place: number | null; isUsed: boolean })[];
  rows: (Action & { cells: readonly string[] })[];
  pickers: Picker[];
  count: string;
  names: ListName[];
}

export interface ListName {
  key: string;
  label: string;
  text: string;
  note: string;
  isWrong: boolean;
}

export const ordering = (...commands: Command[]): Intent => ({ type: "order", commands });

/** A button's name never starts with a player's, who may be called Roll or Stop. */
export const forPlayer = (name: string, about = "") => ({
  label: name,
  about,
  name: `${words.NAME()}: ${name} ${about}`.trim(),
});

/** Asks before something that cannot be undone. The harmless answer has the focus. */
export function confirming(title: string, text: string, ...answers: Action[]): DeskDialogView {
  return {
    title,
    picture: "hand",
    text,
    actions: [backAction(words.CANCEL()), ...answers],
  };
}

export function byName<T extends { name: string }>(people: readonly T[]): T[] {
  return [...people].sort((one, other) => alphabetical(one.name, other.name));
}
