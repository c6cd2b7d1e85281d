// Following a table through its snapshots and deltas.

import type { Delta, Snapshot, TableEvent, TableState } from "../generated/protocol";
import { hex } from "../rules/dice";
import { isMove, isPlaying } from "../rules/game";
import { notify, wait, withTable } from "./changes";
import { append, hasLostName, logDelta, logSnapshot } from "./log";
import type { Model, Table } from "./model";
import { rest } from "./moves";
import { askForRecord, followGame, showPage } from "./outcome";
import { isSeated } from "./people";
import { preferences } from "./settings";

/** As long as the die's tumble in die.css. */
export const TUMBLE_MS = 400;

export function takeSnapshot(model: Model, { state, log }: Snapshot): Model {
  const old = model.table?.state.code === state.code ? model.table : null;
  const isBack = !model.table && !!model.seatAt && state.seats.some(({ id }) => id === model.id);
  const table: Table = {
    evidence: null,
    outcome: null,
    page: "table",
    isResting: false,
    youngest: null,
    ...old,
    state,
    deadline: deadline(model, state),
    log: append(logSnapshot(old, state, log), isBack ? [{ kind: "backInSeat" }] : []),
    lastMove: null,
    die: log.reduce(faceAfter, 0),
    rolling: null,
    sent: null,
    isLeaving: false,
    other: undefined,
  };
  // Were it the same game under another commitment, the old evidence must live to say so.
  const isSameGame = !!old && (hex(old.state.commit) === hex(state.commit) || old.state.step === state.step);
  const isNewGame = !isSameGame || !isPlaying(old.state);
  const followed = followGame(noteSeat({ ...model, table }), log, isNewGame);
  return askForRecord(old && hasLostName(old.state, state) ? wipeNames(followed) : followed);
}

export function takeDelta(model: Model, delta: Delta): Model {
  const current = landDie(model);
  if (!delta.ev.die || !preferences(model).motion) return apply(current, delta);
  return wait(withTable(current, { rolling: delta }), TUMBLE_MS, "dieLanded");
}

export function landDie(model: Model): Model {
  return model.table?.rolling ? apply(withTable(model, { rolling: null }), model.table.rolling) : model;
}

function apply(model: Model, { ev: event, set }: Delta): Model {
  const { table } = model;
  if (!table) return model;
  const state = { ...table.state, ...set };
  const moved = isMove(event) ? { lastMove: { before: table.state, event, after: state }, sent: null } : {};
  const changed = withTable(model, {
    state,
    deadline: "timer" in set ? deadline(model, state) : table.deadline,
    log: logDelta(table, state, event),
    die: faceAfter(table.die, event),
    ...moved,
  });
  const followed = followGame(noteSeat(changed), [event], event.kind === "start");
  if (hasLostName(table.state, state)) return wipeNames(followed);
  if (event.kind === "start") return startGame(followed);
  const ownName = [...state.seats, ...state.watchers].find(({ id }) => id === model.id)?.name;
  if (event.kind === "say" && event.name !== ownName)
    return notify(followed, { kind: "chat", name: event.name ?? "?", text: event.text ?? "" });
  return event.kind === "odds" ? askForRecord(followed) : followed;
}

/** Drops all that may hold a forgotten name, and that the server will not bring up to date. */
export function wipeNames(model: Model): Model {
  const isResultStale = !!model.table && isPlaying(model.table.state);
  const wiped = withTable({ ...model, notice: null }, { log: [], other: undefined });
  return isResultStale ? withTable(wiped, { outcome: null, page: "table" }) : wiped;
}

/** The tap that started the game may have a twin, which must not roll. */
function startGame(model: Model): Model {
  const goal = model.goal?.kind === "bots" ? null : model.goal;
  const dialogs = model.dialogs.filter(({ kind }) => kind === "log" || kind === "help");
  // Nobody is kept waiting by a player who is reading the record.
  const past = isSeated(model) ? null : model.past;
  const started = withTable({ ...model, goal, dialogs, past }, { lastMove: null, sent: null });
  // A player keeps the last result until they are done with it, unless the rematch is their own.
  const keepsResult = isSeated(model) && model.table?.sent !== "start";
  return rest(keepsResult ? started : showPage(started, "table"));
}

function noteSeat(model: Model): Model {
  const state = model.table?.state;
  const hasSeat = !model.table?.isLeaving && state?.seats.some((seat) => seat.id === model.id);
  return { ...model, seatAt: state && hasSeat ? state.code : null };
}

function deadline(model: Model, state: TableState): number | null {
  return state.timer === null ? null : model.now + 1000 * state.timer;
}

function faceAfter(face: number, event: TableEvent): number {
  return event.kind === "start" ? 0 : (event.die ?? face);
}
