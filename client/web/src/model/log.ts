// What has happened at a table, kept as facts so that it can be told again in another language.

import type { Result, TableEvent, TableState } from "../generated/protocol";
import { hex } from "../rules/dice";
import { isMove, isPlaying, namesInGame } from "../rules/game";

const MOST_ENTRIES = 300;
export const OPTIONS = ["rules", "hints", "private", "recorded", "clock", "grace"] as const;
export type Option = (typeof OPTIONS)[number];

export type Fact =
  /** `state` is the first that was seen after the event, and `isLatest` if no move came between. */
  | { kind: "event"; event: TableEvent; names: readonly string[]; state: TableState; isLatest: boolean }
  | { kind: "person"; change: PersonChange; name: string }
  | { kind: "option"; option: Option; state: TableState }
  | { kind: "renamed"; old: string; name: string }
  /** Null when the pause ends. */
  | { kind: "pause"; by: string | null }
  | { kind: "missed"; moves: number }
  | { kind: "end"; result: Result };

export type PersonChange =
  | "sat_down"
  | "left"
  | "removed"
  | "left_to_bot"
  | "seat_taken_over"
  | "away"
  | "back"
  | "watching"
  | "stopped_watching";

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
  return append(old.log, [...told(state, [event]), ...differences(old.state, state, event)]);
}

/** Tells only what was not seen before the link dropped. */
export function logSnapshot(old: Logged | null, state: TableState, events: readonly TableEvent[]) {
  // A game that was over before the player came is not retold.
  if (!old) return append([], told(state, isPlaying(state) ? events : events.filter(isChat)));
  const moves = state.step - old.state.step;
  const missed = hex(old.state.commit) === hex(state.commit) ? unseen(old.log, events, moves) : events;
  const heading: Fact[] = moves > 0 ? [{ kind: "missed", moves }] : [];
  return append(old.log, [...heading, ...told(state, missed), ...differences(old.state, state, null)]);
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

function differences(old: TableState, state: TableState, event: TableEvent | null): Fact[] {
  const options = OPTIONS.filter((option) => old[option] !== state[option]);
  const hasPauseChanged = old.paused_by !== state.paused_by && isPlaying(state);
  return [
    ...comingsAndGoings(old, state, event?.removed).map(
      ([change, name]): Fact => ({ kind: "person", change, name }),
    ),
    ...renamings(old, state),
    ...options.map((option): Fact => ({ kind: "option", option, state })),
    ...(hasPauseChanged ? [{ kind: "pause", by: state.paused_by } as const] : []),
  ];
}

function renamings(old: TableState, state: TableState): Fact[] {
  return state.seats.flatMap(({ id, name }) => {
    const before = old.seats.find((seat) => seat.id === id);
    return before && before.name !== name ? [{ kind: "renamed", old: before.name, name }] : [];
  });
}

function comingsAndGoings(old: TableState, state: TableState, removed?: string | null) {
  const inPlay = isPlaying(old) && isPlaying(state);
  const among = (people: readonly { id: string }[], id: string) => people.some((person) => person.id === id);
  const changes: [PersonChange, string][] = [];
  for (const { id, name, bot, away } of state.seats) {
    const before = old.seats.find((seat) => seat.id === id);
    if (!before) changes.push([inPlay ? (bot ? "left_to_bot" : "seat_taken_over") : "sat_down", name]);
    else if (before.away !== away) changes.push([away ? "away" : "back", name]);
  }
  for (const { id, name } of inPlay ? [] : old.seats) {
    if (!among(state.seats, id)) changes.push([id === removed ? "removed" : "left", name]);
  }
  for (const { id, name } of state.watchers) if (!among(old.watchers, id)) changes.push(["watching", name]);
  for (const { id, name } of old.watchers) {
    if (among(state.watchers, id) || among(state.seats, id)) continue;
    changes.push([id === removed ? "removed" : "stopped_watching", name]);
  }
  return changes;
}
