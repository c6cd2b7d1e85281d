// Asking before a seat is given up.

import type { TableState } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { Goal, Model } from "../../model/model";
import { hasCompany, playerFor } from "../../model/people";
import { isPlaying } from "../../rules/game";
import { type Action, backAction, compact, going, sending } from "../actions";
import type { DialogView } from "./view";

export function leaveDialog(model: Model, state: TableState): DialogView {
  const withCompany = isPlaying(state) ? words.BOT_TAKES_SEAT : words.LEAVING_FREES_SEAT;
  const forfeit = isPlaying(state) ? words.LEAVING_FORFEITS() : "";
  const pause: Action = {
    label: words.PAUSE_INSTEAD(),
    about: words.ABOUT_PAUSE(),
    icon: "pause",
    intent: sending({ t: "configure", paused: true }),
  };
  const here = state.seats.flatMap(({ id, name, look }): Action[] => {
    const player = playerFor(model, id);
    const label = words.ONLY_ONE_LEAVES({ name });
    return player === undefined ? [] : [{ label, look: look ?? 0, intent: { type: "leave", player } }];
  });
  const isShared = here.length > 1 && isPlaying(state);
  const alone = hasCompany(model) ? withCompany() : words.TABLE_CLOSES();
  return {
    title: words.LEAVE(),
    text: state.tournament ? forfeit : isShared ? words.WHO_LEAVES() : alone,
    actions: compact<Action>([
      backAction(words.NO_STAY()),
      isPlaying(state) && !state.paused && !state.tournament && pause,
      ...(isShared ? here : []),
      {
        label: isShared ? words.ALL_HERE_LEAVE() : words.YES_LEAVE(),
        about: isShared && !hasCompany(model) ? alone : "",
        icon: "door",
        intent: { type: "leave" },
      },
    ]),
  };
}

export function otherTableDialog({ code }: TableState, goal: Goal): DialogView {
  const leave: Action = { label: words.YES_LEAVE(), icon: "door", intent: going(goal) };
  return {
    title: words.LEAVE(),
    text: words.STILL_SEATED({ code }),
    actions: [backAction(words.NO_STAY()), leave],
  };
}
