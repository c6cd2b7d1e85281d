// How to play.

import { DEFAULT_RULES } from "../../generated/rows";
import * as words from "../../generated/words";
import { byCode } from "../../language";
import type { Model } from "../../model/model";
import { isPlaying, namesInGame } from "../../rules/game";
import { presentGuide } from "../guide";
import { explainKeys } from "../keys";
import type { DialogView } from "./view";

const PICTURES = { six: "coins", gold: "coin", rival: "swords", own: "shore", empty: "boat" } as const;

export function helpDialog({ table }: Model): DialogView {
  const state = table?.state;
  const kinds = Object.keys(PICTURES) as (keyof typeof PICTURES)[];
  const help = {
    guide: state && isPlaying(state) ? presentGuide(state, namesInGame(state)) : [],
    rolls: kinds.map((kind) => ({
      picture: PICTURES[kind],
      kind: words.ROLL_KINDS[kind](),
      effect: words.ROLL_EFFECTS[kind](),
    })),
    choice: `${words.AFTER_A_ROLL()} ${byCode(words.STOPPING, state?.rules ?? DEFAULT_RULES)?.() ?? ""}`,
    keys: explainKeys(),
  };
  return { title: words.HOW_TO_PLAY(), text: words.AIM(), help };
}
