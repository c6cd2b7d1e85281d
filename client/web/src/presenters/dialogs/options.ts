// The table's options.

import { MAX_CLOCK, MAX_GRACE, RULE_SETS, type TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Model, TimeOption } from "../../model/model";
import { isHost, isSeated } from "../../model/people";
import { isPlaying } from "../../rules/game";
import { type Action, compact, opening, sending } from "../actions";
import { capitalised, optionValue, ruleSet, timeLimit } from "../terms";
import type { DialogView } from "./view";

const TIMES = {
  clock: { usual: [0, 10, 30, 60], most: MAX_CLOCK, about: words.ABOUT_OPTIONS.clock },
  grace: { usual: [15, 60, 300, 0], most: MAX_GRACE, about: words.ABOUT_OPTIONS.grace },
};

export function chancesAction(model: Model, { hints }: TableState): Action {
  const intent = isHost(model) ? sending({ t: "configure", hints: !hints }, true) : null;
  return { label: words.OPTIONS.hints(), icon: "chart", isOn: hints, intent };
}

export function optionsDialog(model: Model, state: TableState): DialogView {
  const canPrepare = isHost(model) && !isPlaying(state);
  const time = (option: TimeOption): Action => ({
    label: words.OPTIONS[option](),
    icon: "clock",
    value: optionValue(state, option),
    intent: isSeated(model) ? opening({ kind: "time", option }) : null,
  });
  const actions = compact<Action>([
    {
      label: words.OPTIONS.rules(),
      icon: "help",
      value: optionValue(state, "rules"),
      intent: canPrepare ? opening({ kind: "rules" }) : null,
    },
    chancesAction(model, state),
    {
      label: words.OPTIONS.private(),
      icon: "lock",
      isOn: state.private,
      intent: canPrepare ? sending({ t: "configure", private: !state.private }, true) : null,
    },
    model.server.hasRecord && {
      label: words.OPTIONS.recorded(),
      icon: "flag",
      isOn: state.recorded,
      intent: canPrepare ? sending({ t: "configure", recorded: !state.recorded }, true) : null,
    },
    time("clock"),
    time("grace"),
  ]);
  return { title: words.TABLE_OPTIONS(), text: isHost(model) ? "" : words.HOST_SETS_OPTIONS(), actions };
}

export function rulesDialog(state: TableState): DialogView {
  const actions = RULE_SETS.map((rules) => ({
    label: capitalised(ruleSet(rules)),
    about: words.ABOUT_RULE_SETS[rules](),
    isChosen: rules === state.rules,
    intent: sending({ t: "configure", rules }),
  }));
  return { title: words.OPTIONS.rules(), actions };
}

export function timeDialog(state: TableState, option: TimeOption): DialogView {
  const { usual, most, about } = TIMES[option];
  const setting = (seconds: number) => sending({ t: "configure", [option]: seconds });
  const actions = usual.map((seconds) => ({
    label: capitalised(timeLimit(seconds)),
    isChosen: seconds === state[option],
    intent: setting(seconds),
  }));
  const label = words.ASK_SECONDS({ most });
  const read = (typed: string) =>
    /^\s*\d+\s*$/.test(typed) && Number(typed) <= most ? setting(Number(typed)) : label;
  const question = {
    label: words.TIME_IN_SECONDS(),
    kind: "number",
    confirm: words.CONFIRM(),
    read,
  } as const;
  return { title: words.OPTIONS[option](), text: about(), actions, question };
}
