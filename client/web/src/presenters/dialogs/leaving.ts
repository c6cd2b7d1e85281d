// Asking before a seat is given up.

import type { TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Goal, Model } from "../../model/model";
import { hasCompany } from "../../model/people";
import { isPlaying } from "../../rules/game";
import { type Action, compact, going, sending } from "../actions";
import type { DialogView } from "./view";

const stay = (): Action => ({ label: words.NO_STAY(), icon: "back", intent: { type: "back" } });

export function leaveDialog(model: Model, state: TableState): DialogView {
  const withCompany = isPlaying(state) ? words.BOT_TAKES_SEAT : words.LEAVING_FREES_SEAT;
  const forfeit = isPlaying(state) ? words.LEAVING_FORFEITS() : "";
  const pause: Action = {
    label: words.PAUSE_INSTEAD(),
    about: words.ABOUT_PAUSE(),
    icon: "pause",
    intent: sending({ t: "configure", paused: true }),
  };
  return {
    title: words.LEAVE(),
    text: state.tournament ? forfeit : hasCompany(model) ? withCompany() : words.TABLE_CLOSES(),
    actions: compact<Action>([
      stay(),
      isPlaying(state) && !state.paused && !state.tournament && pause,
      { label: words.YES_LEAVE(), icon: "door", intent: { type: "leave" } },
    ]),
  };
}

export function otherTableDialog({ code }: TableState, goal: Goal): DialogView {
  const leave: Action = { label: words.YES_LEAVE(), icon: "door", intent: going(goal) };
  return { title: words.LEAVE(), text: words.STILL_SEATED({ code }), actions: [stay(), leave] };
}
