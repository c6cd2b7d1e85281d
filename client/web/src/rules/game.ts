// The rules of Tesoro, as in tesoro_protocol/rules.py.

import type { Game } from "../generated/protocol";
import {
  ASHORE,
  MOVE_KINDS,
  OPENING_CHEST,
  OPENING_LOOT,
  type TableEvent,
  type TableState,
} from "../generated/protocol";
import { DEFAULT_RULES, RULE_SETS, RULES } from "../generated/rows";

export interface Move {
  before: Game;
  event: TableEvent;
  after: Game;
}

export const isMove = (event: TableEvent) => MOVE_KINDS.includes(event.kind);
export const isPlaying = (state: TableState) => state.phase === "playing";
export const isOver = (game: Game) => game.chest === 0;
export const goldOf = (game: Game, seat: number) => game.gold[seat] ?? 0;
export const shipOf = (game: Game, seat: number) => game.pirates[seat] ?? ASHORE;
export const range = (length: number) => Array.from({ length }, (_, index) => index);
export const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

/** A rule set that only a newer server knows is read as the default one. */
export const knownRules = (name: string) => RULE_SETS.find((known) => known === name) ?? DEFAULT_RULES;

export function newGame(players: number, first: number, rules: string): Game {
  return {
    rules,
    turn: first,
    may_stop: false,
    chest: OPENING_CHEST,
    loot: OPENING_LOOT,
    pirates: range(players).map(() => ASHORE),
    gold: range(players).map(() => 0),
  };
}

export function roll(before: Game, die: number): Move {
  const seat = before.turn;
  const players = before.gold.length;
  const pirates = [...before.pirates];
  const gold = [...before.gold];
  const event: TableEvent = { kind: "idle", seat, die };
  let { chest, loot } = before;
  const give = (to: number, coins: number) => {
    gold[to] = goldOf(before, to) + coins;
  };

  if (die === 6) {
    event.kind = "share";
    for (const offset of range(Math.min(players, chest))) give((seat + offset) % players, 1);
    chest = Math.max(chest - players, 0);
  } else if (pirates[seat] === die) {
    event.kind = "ashore";
    pirates[seat] = ASHORE;
  } else if (pirates.includes(die)) {
    event.kind = "raid";
    event.victim = pirates.indexOf(die);
    event.coins = goldOf(before, event.victim);
    pirates[seat] = die;
    pirates[event.victim] = ASHORE;
    give(seat, event.coins);
    give(event.victim, -event.coins);
  } else if (loot.includes(die)) {
    event.kind = "plunder";
    pirates[seat] = die;
    give(seat, 1);
    loot = loot.filter((ship) => ship !== die);
  } else if (pirates[seat] === ASHORE) {
    event.kind = "stock";
    chest -= 1;
    loot = [...loot, die].sort();
  } else if (gold[seat]) {
    event.kind = "pay";
    give(seat, -1);
    loot = [...loot, die].sort();
  }

  const won = (gold[seat] ?? 0) > goldOf(before, seat);
  const turn = won ? seat : (seat + 1) % players;
  const after = { rules: before.rules, turn, may_stop: won && chest > 0, chest, loot, pirates, gold };
  return { before, event, after };
}

export function stop(before: Game): Move {
  const { rules, turn: seat, chest, loot, gold } = before;
  const pirates = before.pirates.map((ship, owner) =>
    RULES[knownRules(rules)].stopping_sails_ashore && owner === seat ? ASHORE : ship,
  );
  const after = { rules, turn: (seat + 1) % gold.length, may_stop: false, chest, loot, pirates, gold };
  return { before, event: { kind: "stop", seat }, after };
}

/** For each seat's pile, whether each coin is a fake, given the numbers of the fake coins. */
export function backs(gold: readonly number[], fakes: readonly number[]): boolean[][] {
  return gold.map((coins, seat) => range(coins).map((n) => fakes.includes(sum(gold.slice(0, seat)) + n)));
}

export function score(gold: readonly number[], fakes: readonly number[]) {
  const skulls = backs(gold, fakes).map((pile) => pile.filter(Boolean).length);
  const real = gold.map((coins, seat) => coins - (skulls[seat] ?? 0));
  return { skulls, winners: range(gold.length).filter((seat) => real[seat] === Math.max(...real)) };
}

/** By seat, in the game being played or else in the last one. */
export function namesInGame(state: TableState): readonly string[] {
  return state.result && !isPlaying(state) ? state.result.names : state.seats.map((seat) => seat.name);
}

/** The pirate of each seat, like `namesInGame`. */
export function looksInGame(state: TableState): readonly number[] {
  return state.result && !isPlaying(state) ? (state.result.looks ?? []) : looksOf(state.seats);
}

export const looksOf = (seats: TableState["seats"]) => seats.map(({ look }, seat) => look ?? seat);

/** Where no pirates were chosen, each seat has its own. */
export const lookAt = (looks: readonly number[] | undefined, seat: number) => looks?.[seat] ?? seat;
