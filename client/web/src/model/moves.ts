// Rolling and stopping, so that one decision is one move.

import { notify, send, wait, withTable } from "./changes";
import type { Model } from "./model";
import { isMyTurn, isOnline, playerFor } from "./people";

/** Longer than the gap in a double tap. */
export const REST_MS = 550;

export function rest(model: Model): Model {
  return wait(withTable(model, { isResting: true }), REST_MS, "rested");
}

export function canMove(model: Model, move: "roll" | "stop"): boolean {
  const { table } = model;
  if (!table || !isOnline(model) || !isMyTurn(model) || model.deskSettings.paused) return false;
  return !table.sent && !table.rolling && !table.isResting && (move === "roll" || table.state.may_stop);
}

export function makeMove(model: Model, move: "roll" | "stop", endsPause = false): Model {
  if (!isOnline(model)) return notify(model, { kind: "notSent" });
  if (!model.table || !canMove(model, move)) return model;
  const { step, seats, turn, paused } = model.table.state;
  if (paused && !endsPause) return { ...model, dialogs: [{ kind: "endPause", move }] };
  return send(rest(withTable(model, { sent: move })), { t: move, step }, playerFor(model, seats[turn]?.id));
}
