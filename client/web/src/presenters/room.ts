// The waiting room.

import { MAX_PLAYERS, MIN_PLAYERS, type TableState } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import type { Model, Table } from "../model/model";
import { isHost, isSeated } from "../model/people";
import { type Action, compact, going, opening } from "./actions";
import { type CardView, presentCrew } from "./crew";
import { type InviteView, presentInvite } from "./invite";
import { whoIsAwaited } from "./log";
import { presentSeries, type SeriesView } from "./series";
import { capitalised, ruleSet } from "./terms";

export interface RoomView {
  crew: CardView[];
  invite: InviteView;
  series: SeriesView | null;
  rules: string;
  awaited: string;
  watchers: string;
  main: Action | null;
  more: Action[];
}

export function presentRoom(model: Model, { state, outcome }: Table, address: URL): RoomView {
  const names = state.watchers.flatMap(({ name, screen }) => (screen ? [] : [name])).join(", ");
  const onlookers = compact([
    names && `${words.WATCHING()}: ${names}`,
    state.watchers.some(({ screen }) => screen) && words.SCREEN_IS_WATCHING(),
  ]);
  const lastResult: Action = {
    label: words.LAST_RESULT(),
    picture: "crown",
    intent: { type: "show", page: "result" },
  };
  return {
    crew: presentCrew(model, state, false),
    invite: presentInvite(model, address),
    series: presentSeries(state, true),
    rules: `${capitalised(ruleSet(state.rules))}. ${byCode(words.ABOUT_RULE_SETS, state.rules)?.() ?? ""}`,
    awaited: whoIsAwaited(state),
    watchers: model.isBigScreen ? "" : onlookers.join(" · "),
    main: model.isBigScreen ? null : mainAction(model, state),
    more: compact([...(isSeated(model) ? preparations(model, state) : []), outcome && lastResult]),
  };
}

function mainAction(model: Model, { seats, code }: TableState): Action {
  const look = { picture: "boat", isMain: true } as const;
  if (!isSeated(model)) {
    return {
      ...look,
      label: words.SIT_DOWN(),
      intent: seats.length < MAX_PLAYERS ? going({ kind: "join", code }) : null,
    };
  }
  if (seats.length < MIN_PLAYERS) return { ...look, label: words.START_NEEDS_TWO(), intent: null };
  return { ...look, label: words.START(), intent: { type: "start", youngest: null } };
}

function preparations(model: Model, { seats }: TableState): Action[] {
  const hasRoom = seats.length < MAX_PLAYERS;
  return compact<Action>([
    isHost(model) && {
      label: words.ADD_BOT(),
      picture: "robot",
      intent: hasRoom ? opening({ kind: "bots" }) : null,
    },
    { label: words.ADD_GUEST(), picture: "hand", intent: hasRoom ? opening({ kind: "guest" }) : null },
    ...model.guests.map(({ id, name, player }) => {
      const seat = seats.find((each) => each.id === id);
      return (
        seat && {
          label: words.PAGE_OF({ name }),
          look: seat.look ?? 0,
          intent: opening({ kind: "guest", player }),
        }
      );
    }),
    {
      label: words.START_WITH_YOUNGEST(),
      picture: "parrot",
      intent: seats.length < MIN_PLAYERS ? null : opening({ kind: "youngest" }),
    },
    { label: words.TABLE_OPTIONS(), picture: "map", intent: opening({ kind: "options" }) },
  ]);
}
