// Following the server's tournament, as an entrant or as an onlooker.

import type { Entry, TournamentNews } from "../generated/protocol";
import { isPlaying } from "../rules/game";
import { notify, send, wait } from "./changes";
import { leave } from "./goals";
import { dismissGuests } from "./guests";
import type { Model } from "./model";
import { isOnline } from "./people";

/** The server tells of a tournament within half a second of a welcome, if there is one. */
const OVERDUE_MS = 2500;

export const isStillIn = (you: Entry | null) => !!you && you.next !== "withdrawn" && you.next !== "nothing";

export function awaitTournament(model: Model): Model {
  if (!model.tournament) return model;
  return wait(
    { ...model, tournament: { ...model.tournament, isInDoubt: true } },
    OVERDUE_MS,
    "tournamentOverdue",
  );
}

export function dropIfOverdue(model: Model): Model {
  return model.tournament?.isInDoubt && isOnline(model) ? { ...model, tournament: null } : model;
}

const isGoal = ({ goal }: Model, code: string) => !!goal && "code" in goal && goal.code === code;

export function takeTournament(model: Model, { tournament: state, you = null }: TournamentNews): Model {
  if (!state) return { ...model, tournament: null };
  const before = model.tournament?.state.code === state.code ? model.tournament : null;
  const isSought = isGoal(model, state.code);
  const isOut = !isStillIn(you);
  // Whoever has withdrawn, and follows the link again, means to enter again.
  const isReached = isSought && (model.goal?.kind === "watch" || !isOut || state.phase === "over");
  const nextAt = typeof state.next_in === "number" ? model.now + 1000 * state.next_in : null;
  const isPutAway = isOut && !isSought && (before?.isPutAway ?? you?.next === "withdrawn");
  return { ...model, goal: isReached ? null : model.goal, tournament: { state, you, nextAt, isPutAway } };
}

/** Call it on a snapshot. A round's game comes before whatever the player was doing while they waited. */
export function beginRound(before: Model, model: Model): Model {
  const state = model.table?.state;
  if (!state?.tournament || !model.seatAt) return model;
  if (!isPlaying(state)) return isGoal(model, state.tournament) ? { ...model, goal: null } : model;
  if (before.table?.state.code === state.code) return model;
  const past = before.seatAt === state.code ? model.past : null;
  return notify(dismissGuests({ ...model, goal: null, tutorial: null, past, dialogs: [] }), {
    kind: "roundBegun",
  });
}

/** From the tournament's screen to the home screen. Someone who still has rounds to play withdraws. */
export function putAway(model: Model): Model {
  const { tournament } = model;
  if (!tournament) return model;
  const gone = { ...model, tournament: { ...tournament, isPutAway: true }, dialogs: [] };
  const left = model.table ? leave(gone) : gone;
  return isStillIn(tournament.you) ? send(left, { t: "withdraw" }) : left;
}
