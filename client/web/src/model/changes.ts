// The small changes that the other parts of the model are written with.

import type { Command, ErrorMessage } from "../generated/protocol";
import type { Effect, Model, Notice, Table, Timeout } from "./model";
import { isOnline } from "./people";

const NOTICE_MS = 6000;

export function withEffect(model: Model, effect: Effect): Model {
  return { ...model, effects: [...model.effects, effect] };
}

export function withTable(model: Model, changes: Partial<Table>): Model {
  return model.table ? { ...model, table: { ...model.table, ...changes } } : model;
}

export function send(model: Model, command: Command, player = model.player): Model {
  return withEffect(model, { type: "send", player, command });
}

export function wait(model: Model, ms: number, timeout: Timeout): Model {
  return withEffect(model, { type: "wait", ms, timeout });
}

export function notify(model: Model, notice: Notice): Model {
  return wait({ ...model, notice }, NOTICE_MS, "noticeRead");
}

/** Nothing is kept for when the link is back: by then the table may be another. */
export function ifOnline(model: Model, change: () => Model): Model {
  return isOnline(model) ? change() : notify(model, { kind: "notSent" });
}

export function closeDialog(model: Model): Model {
  return { ...model, dialogs: model.dialogs.slice(0, -1) };
}

/** A stale move needs no word: the board already shows what came first. */
export function takeError(model: Model, { code, text = "" }: ErrorMessage): Model {
  const answered = withTable(model, { sent: null });
  return code === "stale" ? answered : notify(answered, { kind: "error", code, text });
}
