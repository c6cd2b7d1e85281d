// The table's options, from their rows. One with `choices` opens a dialog, and any other is a switch.

import type { IconName } from "../../art/icons";
import type { TableState } from "../../generated/protocol";
import { OPTION_NAMES, OPTIONS, type OptionName } from "../../generated/rows";
import * as words from "../../generated/words";
import { byCode } from "../../language";
import type { Model } from "../../model/model";
import { isHost, isSeated } from "../../model/people";
import { isPlaying } from "../../rules/game";
import { type Action, backAction, opening, sending } from "../actions";
import { capitalised, listed, optionValue, ruleSet, timeLimit } from "../terms";
import type { DialogView } from "./view";

const ICONS: Partial<Record<OptionName, IconName>> = { rules: "help", hints: "chart", private: "lock" };

export function optionAction(model: Model, state: TableState, name: OptionName): Action {
  const { host_only, between_games, choices, most } = OPTIONS[name];
  const mayChange = (host_only ? isHost : isSeated)(model) && !(between_games && isPlaying(state));
  const label = words.OPTIONS[name]();
  const icon = ICONS[name] ?? (most ? "clock" : "flag");
  if (choices.length) {
    const intent = mayChange ? opening({ kind: "option", name }) : null;
    return { label, icon, value: optionValue(state, name), intent };
  }
  const costsSkill = name === "hints" && !state.hints && state.recorded && isPlaying(state);
  const intent = costsSkill
    ? opening({ kind: "coach" })
    : sending({ t: "configure", [name]: !state[name] }, true);
  return { label, icon, isOn: !!state[name], intent: mayChange ? intent : null };
}

export function coachDialog(): DialogView {
  const turnOn: Action = {
    label: words.TURN_ON(),
    about: words.REMATCHES_TOO(),
    icon: "check",
    intent: sending({ t: "configure", hints: true }),
  };
  return {
    title: words.OPTIONS.hints(),
    picture: "parrot",
    text: words.ASK_BEFORE_CHANCES(),
    actions: [backAction(words.CANCEL()), turnOn],
  };
}

export function endPauseDialog(move: "roll" | "stop"): DialogView {
  const goOn: Action = {
    label: words.GO_ON(),
    icon: "play",
    intent: { type: "move", move, endsPause: true },
  };
  return {
    title: words.PAUSE(),
    text: words.PAUSE_ENDS_FOR_ALL(),
    actions: [backAction(words.CANCEL()), goOn],
  };
}

export function optionsDialog(model: Model, state: TableState): DialogView {
  const names = OPTION_NAMES.filter((name) => name !== "recorded" || model.server.hasRecord);
  const hostsOwn = names.filter((name) => OPTIONS[name].host_only).map((name) => words.OPTIONS[name]());
  return {
    title: words.TABLE_OPTIONS(),
    text: isHost(model) ? "" : words.HOST_SETS_OPTIONS({ options: listed(hostsOwn) }),
    actions: names.map((name) => optionAction(model, state, name)),
  };
}

export function optionDialog(state: TableState, name: OptionName): DialogView {
  const { choices, most } = OPTIONS[name];
  const setting = (value: string | number) => sending({ t: "configure", [name]: value });
  const actions = choices.map((value: string | number) => ({
    label: capitalised(typeof value === "number" ? timeLimit(value) : ruleSet(value)),
    about: byCode(words.ABOUT_RULE_SETS, String(value))?.(),
    isChosen: value === state[name],
    intent: setting(value),
  }));
  const dialog = { title: words.OPTIONS[name](), text: byCode(words.ABOUT_OPTIONS, name)?.(), actions };
  if (most === null) return dialog;
  const read = (typed: string) =>
    /^\s*\d+\s*$/.test(typed) && Number(typed) <= most ? setting(Number(typed)) : words.ASK_SECONDS({ most });
  return {
    ...dialog,
    question: { label: words.TIME_IN_SECONDS(), kind: "number", confirm: words.CONFIRM(), read },
  };
}
