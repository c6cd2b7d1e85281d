// The keys, by their place on the keyboard, so that they work in any layout.

import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Model } from "../model/model";
import { screenOf } from "../model/navigation";
import { opening } from "./actions";
import { claimToAnswer } from "./banners";
import { pauseAction } from "./dialogs/menu";
import { optionAction } from "./dialogs/options";

export type Keys = Record<string, Intent | null | undefined>;

export function presentKeys(model: Model): Keys {
  const { table, tutorial } = model;
  const move = (action: "roll" | "stop"): Intent | null => {
    if (tutorial) return { type: "tutorial", action };
    return screenOf(model) === "game" ? { type: "move", move: action } : null;
  };
  return {
    KeyR: move("roll"),
    Space: move("roll"),
    KeyS: move("stop"),
    Backspace: move("stop"),
    KeyP: pauseAction(model)?.intent,
    KeyO: table && optionAction(model, table.state, "hints").intent,
    KeyA: table && claimToAnswer(model, table.state)?.actions?.[0]?.intent,
    KeyC: table && opening({ kind: "log" }),
    KeyL: table && opening({ kind: "log" }),
    KeyM: opening({ kind: "menu" }),
    Slash: opening({ kind: "help" }),
  };
}

export function explainKeys(): [keys: string, action: string][] {
  return [
    [words.KEY_OR_SPACE({ key: "R" }), words.ROLL()],
    ["S", words.STOP()],
    ["P", words.PAUSE()],
    ["O", words.OPTIONS.hints()],
    ["C", words.CHAT()],
    ["M", words.MENU()],
    ["A", words.RESEAT()],
    ["?", words.HELP()],
  ];
}
