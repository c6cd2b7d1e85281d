// What has happened at a table, kept as facts so that it can be told again in another language.

import {
  FORGOTTEN,
  type Result,
  type TableEvent,
  type TableState,
  type Watcher,
} from "../generated/protocol";
import { type Place, seatCodes } from "../generated/remarks";
import { OPTION_NAMES, type OptionName } from "../generated/rows";
import { hex } from "../rules/dice";
import { isMove, isPlaying, namesInGame } from "../rules/game";

const MOST_ENTRIES = 300;

export type Fact =
  /** `state` is the first that was seen after the event, and `isLatest` if no move came between. */
  | { kind: "event"; event: TableEvent; names: readonly string[]; state: TableState; isLatest: boolean }
  | { kind: "person"; code: string; name: string }
  | { kind: "option"; option: OptionName; state: TableState }
  | { kind: "renamed"; old: string; name: string }
  | { kind: "pause"; state: TableState }
  | { kind: "backInSeat" | "screen" }
  | { kind: "missed"; moves: number }
  | { kind: "end"; result: Result };

export type LogEntry = Fact & { id: number };

interface Logged {
  state: TableState;
  log: readonly LogEntry[];
}

export function append(log: readonly LogEntry[], facts: readonly Fact[]): readonly LogEntry[] {
  const nextId = (log.at(-1)?.id ?? 0) + 1;
  return [...log, ...facts.map((fact, index) => ({ ...fact, id: nextId + index }))].slice(-MOST_ENTRIES);
}

export function logDelta(old: Logged, state: TableState, event: TableEvent): readonly LogEntry[] {
  return append(old.log, [...told(state, [event]), ...differences(old.state, state, event.removed)]);
}

/** Tells only what was not seen before the link dropped. */
export function logSnapshot(old: Logged | null, state: TableState, events: readonly TableEvent[]) {
  // A game that was over before the player came is not retold.
  if (!old) return append([], told(state, isPlaying(state) ? events : events.filter(isChat)));
  const moves = state.step - old.state.step;
  const missed = hex(old.state.commit) === hex(state.commit) ? unseen(old.log, events, moves) : events;
  const heading: Fact[] = moves > 0 ? [{ kind: "missed", moves }] : [];
  return append(old.log, [...heading, ...told(state, missed), ...differences(old.state, state)]);
}

/** Whether the desk has forgotten someone between these two states. */
export function hasLostName(old: TableState, state: TableState): boolean {
  const renamed = renamings([...old.seats, ...old.watchers], [...state.seats, ...state.watchers]);
  const count = ({ result }: TableState) => result?.names.filter((name) => name === FORGOTTEN).length ?? 0;
  const isSameResult = hex(old.result?.seed ?? null) === hex(state.result?.seed ?? null);
  return renamed.some(({ name }) => name === FORGOTTEN) || (isSameResult && count(state) > count(old));
}

const isChat = (event: TableEvent) => event.kind === "say";

function told(state: TableState, events: readonly TableEvent[]): Fact[] {
  const latest = events.filter(isMove).at(-1);
  return events
    .filter((event) => isMove(event) || isChat(event) || event.kind === "start")
    .map((event) => ({ kind: "event", event, names: namesInGame(state), state, isLatest: event === latest }));
}

/** The events since the last move seen, given that `moves` have been made since, less the chat heard. */
function unseen(log: readonly LogEntry[], events: readonly TableEvent[], moves: number): TableEvent[] {
  const sinceMove = (all: readonly TableEvent[], back: number) =>
    all.slice(all.flatMap((event, index) => (isMove(event) ? [index + 1] : [])).at(-back - 1) ?? 0);
  const heard = sinceMove(
    log.flatMap((entry) => (entry.kind === "event" ? [entry.event] : [])),
    0,
  );
  const wasHeard = (event: TableEvent) =>
    isChat(event) && heard.some(({ name, text }) => name === event.name && text === event.text);
  return sinceMove(events, moves).filter((event) => event.kind !== "start" && !wasHeard(event));
}

/** `removed` is the id of someone who did not go by choice. */
function differences(old: TableState, state: TableState, removed?: string | null): Fact[] {
  const options = OPTION_NAMES.filter((option) => old[option] !== state[option]);
  const hasPauseChanged =
    isPlaying(state) && (old.paused !== state.paused || old.paused_by !== state.paused_by);
  return [
    ...seatChanges(old, state, removed),
    ...renamings(old.seats, state.seats),
    ...renamings(old.watchers, state.watchers),
    ...options.map((option): Fact => ({ kind: "option", option, state })),
    ...(hasPauseChanged ? [{ kind: "pause", state } as const] : []),
  ];
}

function renamings(old: readonly Watcher[], people: readonly Watcher[]) {
  return people.flatMap(({ id, name }) => {
    const before = old.find((person) => person.id === id);
    return before && before.name !== name ? [{ kind: "renamed", old: before.name, name } as const] : [];
  });
}

/** Gathers the facts about each person, from which the Python's table tells what to say. */
function seatChanges(old: TableState, state: TableState, removed?: string | null): Fact[] {
  const everyone = [...old.seats, ...old.watchers, ...state.seats, ...state.watchers];
  const takenByWatchers = state.seats.filter(({ id }) => placeOf(old, id) === "watching");
  return [...new Map(everyone.map(({ id, name }) => [id, name]))].flatMap(([id, name]): Fact[] => {
    if ([...old.watchers, ...state.watchers].some((watcher) => watcher.id === id && watcher.screen)) {
      return placeOf(old, id) === "none" ? [{ kind: "screen" }] : [];
    }
    const handedOver =
      (isPlaying(old) && isPlaying(state)) || takenByWatchers.some((seat) => seat.name === name);
    const codes = seatCodes(placeOf(old, id), placeOf(state, id), handedOver, id === removed);
    return codes.map((code): Fact => ({ kind: "person", code, name }));
  });
}

function placeOf({ seats, watchers }: TableState, id: string): Place {
  const seat = seats.find((each) => each.id === id);
  if (seat) return seat.bot ? "bot" : seat.away ? "away" : "seated";
  return watchers.some((watcher) => watcher.id === id) ? "watching" : "none";
}
