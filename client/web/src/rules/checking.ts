// Checks a finished game against its commitment, the rules, and everything this page saw of it,
// as in tesoro_protocol/checking.py.

import type { Game, GameRecord, PastGame, Result, TableEvent, TableState } from "../generated/protocol";
import { commitment, fakes, hex, replay } from "./dice";
import { isMove, isOver, knownRules, newGame, range, score } from "./game";

const VERDICTS = [
  "verified",
  "unchecked",
  "wrong_seed",
  "wrong_dice",
  "wrong_moves",
  "wrong_result",
] as const;
export type Verdict = (typeof VERDICTS)[number];
export const isVerdict = (value: unknown): value is Verdict => VERDICTS.some((verdict) => verdict === value);

/** What was seen of one game. Events and positions are keyed by the table's step after the move. */
export interface Evidence {
  commit: string;
  rules: string;
  startStep: number | null;
  events: ReadonlyMap<number, TableEvent>;
  positions: ReadonlyMap<number, Game>;
}

export function noEvidence(state: TableState): Evidence {
  const { commit, rules } = state;
  return { commit: hex(commit), rules, startStep: null, events: new Map(), positions: new Map() };
}

/** Takes note of a state, and of the latest events that led to it. What was seen first stands. */
export function see(evidence: Evidence, state: TableState, latest: readonly TableEvent[]): Evidence {
  const start = latest.map((event) => event.kind).lastIndexOf("start");
  const moves = latest.slice(start + 1).filter(isMove);
  const stepBefore = state.step - moves.length;
  return {
    ...evidence,
    startStep: evidence.startStep ?? (start < 0 ? null : stepBefore),
    events: new Map([...moves.map((move, n) => [stepBefore + n + 1, move] as const), ...evidence.events]),
    positions: new Map([[state.step, state], ...evidence.positions]),
  };
}

/** The game as this page saw it, if it saw every move. */
export function ownRecord(
  { rules, startStep, events, positions }: Evidence,
  result: Result,
): GameRecord | null {
  if (startStep === null) return null;
  const count = Math.max(...positions.keys()) - startStep;
  if (count <= 0 || count > events.size) return null;
  const seen = range(count).map((n) => events.get(startStep + n + 1));
  if (seen.includes(undefined)) return null;
  const moves = seen.map((event) => (event?.kind === "stop" ? "s" : "r")).join("");
  const { names, looks, left, seed } = result;
  return { t: "record", rules, names, looks, left, first: seen[0]?.seat ?? 0, seed, moves };
}

/** The verdict once the final state has been seen. The server's record fills in what was missed. */
export function judge(evidence: Evidence, result: Result, fromServer: GameRecord | null): Verdict {
  if (hex(commitment(result.seed)) !== evidence.commit) return "wrong_seed";
  const final = evidence.positions.get(Math.max(...evidence.positions.keys()));
  const { skulls, winners } = score(result.gold, fakes(result.seed));
  if (!same([result.gold, result.skulls, result.winners], [final?.gold, skulls, winners]))
    return "wrong_result";
  const record = ownRecord(evidence, result) ?? fromServer;
  if (!record || knownRules(evidence.rules) !== evidence.rules) return "unchecked";
  return judgeMoves(evidence, result, record);
}

/** For a game from the record, whose seed has matched its commitment. `final` is where its moves led. */
export function judgeRecorded(record: GameRecord, final: Game | undefined, listed?: PastGame): Verdict {
  if (!final) return "wrong_moves";
  const { skulls, winners } = score(final.gold, fakes(record.seed));
  const agrees = !listed || same([listed.gold, listed.skulls, listed.winners], [final.gold, skulls, winners]);
  return agrees ? "verified" : "wrong_result";
}

function judgeMoves(evidence: Evidence, result: Result, record: GameRecord): Verdict {
  const steps = [...evidence.positions.keys()];
  const startStep = Math.max(...steps) - record.moves.length;
  if (startStep > Math.min(...steps) || startStep !== (evidence.startStep ?? startStep)) return "wrong_moves";
  const opening = newGame(result.names.length, record.first, evidence.rules);
  if (record.first >= result.names.length || !matchesSeen(evidence, startStep, opening)) return "wrong_moves";
  const moves = replay(opening, result.seed, record.moves);
  for (const [index, { event, after }] of moves.entries()) {
    const step = startStep + index + 1;
    const seen = evidence.events.get(step) ?? event;
    if (!same([seen.die], [event.die])) return "wrong_dice";
    if (!same(checkedFields(seen), checkedFields(event))) return "wrong_moves";
    if (!matchesSeen(evidence, step, after)) return "wrong_moves";
  }
  const isWhole = moves.length === record.moves.length && isOver(moves.at(-1)?.after ?? opening);
  return isWhole ? "verified" : "wrong_moves";
}

function matchesSeen(evidence: Evidence, step: number, game: Game): boolean {
  const seen = evidence.positions.get(step) ?? game;
  // Nobody is on turn in a finished game, so a server may leave any value there.
  const sameTurn = isOver(game) || (seen.turn === game.turn && seen.may_stop === game.may_stop);
  return sameTurn && same(pieces(seen), pieces(game));
}

const same = (one: unknown[], other: unknown[]) => JSON.stringify(one) === JSON.stringify(other);
const pieces = (game: Game) => [game.chest, game.loot, game.pirates, game.gold];
const checkedFields = (event: TableEvent) => [event.kind, event.seat, event.victim, event.coins ?? 0];
