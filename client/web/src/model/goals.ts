// Getting to a table. A goal outlives the asking of a name or a password, and a link that drops.

import type { Command, ErrorMessage } from "../generated/protocol";
import { isPlaying } from "../rules/game";
import { isSameName } from "../rules/text";
import { notify, send, takeError, withTable } from "./changes";
import { dismissGuests } from "./guests";
import type { Goal, Model } from "./model";
import { isOnline, isSeated } from "./people";

export function setGoal(model: Model, goal: Goal, orName: string): Model {
  if (model.link.status === "offline") return notify(model, { kind: "notSent" });
  if (model.goal?.isAsked) return model;
  const going = { ...model, goal, name: model.name ?? orName, dialogs: [], tutorial: null };
  return model.table ? leave(going) : pursueGoal(going);
}

export function leave(model: Model): Model {
  const leaving = withTable({ ...model, seatAt: null, dialogs: [] }, { isLeaving: true });
  return send(dismissGuests(leaving), { t: "leave" });
}

/** Call it in the lobby. */
export function pursueGoal(model: Model): Model {
  if (!model.goal || model.goal.isAsked || !isOnline(model)) return model;
  const goal = ownGame(model, model.goal) ?? model.goal;
  return send({ ...model, goal: { ...goal, isAsked: true } }, commandFor(goal, model));
}

/** A phone that has lost its storage must not be led away from the game that waits for it. */
function ownGame(model: Model, goal: Goal): Goal | undefined {
  if (goal.kind !== "join" || goal.code || goal.hasLooked) return undefined;
  const found = model.lobby.find(
    ({ phase, names, unattended }) =>
      phase === "playing" && !unattended && names.some((n) => isSameName(n, model.name)),
  );
  return found && { kind: "watch", code: found.code, isLooking: true };
}

function commandFor(goal: Goal, { settings }: Model): Command {
  switch (goal.kind) {
    case "bots":
      return { t: "create", private: true, rules: settings.rules };
    case "challenge":
      return { t: "challenge", island: goal.island };
    case "create":
      return { t: "create", private: goal.isPrivate };
    case "join":
      return { t: "join", code: goal.code };
    case "watch":
      return { t: "watch", code: goal.code };
  }
}

/** The goal stands until the game starts, so that the waiting room is never shown. */
function startAgainstBots(model: Model): Model {
  const withBots = send(send(model, { t: "add_bot", level: "easy" }), { t: "add_bot", level: "normal" });
  return send(withBots, { t: "start", first: model.id });
}

/** Call it on a snapshot: the player has reached their goal, or turns out to have a seat already. */
export function arrive(model: Model): Model {
  const { goal, table } = model;
  if (!goal || !table) return model;
  if (goal.isAsked) {
    if (goal.kind === "bots") return startAgainstBots(model);
    const hasOwnSeat = table.state.seats.some(({ name, away }) => away && isSameName(name, model.name));
    if (goal.kind === "watch" && goal.isLooking && !hasOwnSeat) {
      return leave({ ...model, table: null, goal: { kind: "join", code: null, hasLooked: true } });
    }
    const there = { ...model, goal: null };
    return goal.kind === "watch" && goal.claim ? send(there, { t: "claim", id: goal.claim }) : there;
  }
  if (!("code" in goal) || !goal.code || goal.code === table.state.code) return { ...model, goal: null };
  if (!isPlaying(table.state) || !isSeated(model)) return leave(model);
  return { ...model, goal: null, dialogs: [{ kind: "elsewhere", goal }] };
}

/** Whether the player's seat was freed, and they are asking for it again. */
export const isSittingDownAgain = ({ goal, seatAt }: Model) =>
  !!seatAt && goal?.kind === "join" && goal.code === seatAt;

export const withoutTable = (model: Model) =>
  dismissGuests({ ...model, table: null, seatAt: null, dialogs: [] });

export function goalRefused(model: Model, error: ErrorMessage): Model {
  const { goal } = model;
  if (isSittingDownAgain(model)) {
    const gone = withoutTable(model);
    return error.code === "no_table"
      ? notify({ ...gone, goal: null }, { kind: "seatGone" })
      : goalRefused(gone, error);
  }
  const hasNoSeatToGive = error.code === "wrong_phase" || error.code === "table_full";
  if (goal?.kind === "join" && goal.code && hasNoSeatToGive) {
    return pursueGoal(
      notify({ ...model, goal: { kind: "watch", code: goal.code } }, { kind: "watchingInstead" }),
    );
  }
  return takeError({ ...model, goal: null, table: isSeated(model) ? model.table : null }, error);
}
