// A finished game, move by move: what each choice cost, and how much was luck,
// as in tesoro_protocol/review.py.

import type { Game } from "../generated/protocol";
import { type Choice, CLEAR_MARGIN, type GameRecord } from "../generated/protocol";
import { fakes, replay } from "./dice";
import { isOver, type Move, newGame, score, sum } from "./game";

export interface Review {
  names: readonly string[];
  opening: Game;
  moves: readonly Move[];
  /** Each seat's part of the win, once the coins were turned. */
  shares: readonly number[];
  /** By position, then by seat. Empty until the server has solved the game. */
  chances: readonly (readonly number[])[];
  choices: readonly Choice[];
}

export interface Mistake {
  move: number;
  stopped: boolean;
  cost: number;
}

/** How one player's chance got from `start` to `end`. The three parts add up to the difference. */
export interface Account {
  start: number;
  ownChoices: number;
  othersChoices: number;
  luck: number;
  end: number;
  costliest: Mistake | null;
}

/** Null for a record that is not a whole game. Chances that do not fit its moves are left out. */
export function review(record: GameRecord): Review | null {
  const { names } = record;
  const opening = newGame(names.length, record.first, record.rules);
  const moves = replay(opening, record.seed, record.moves).map((move, index) => ({
    ...move,
    event: { ...move.event, auto: record.auto?.includes(index) },
  }));
  const final = moves.at(-1)?.after;
  if (!final || !isOver(final) || moves.length !== record.moves.length) return null;
  const { winners } = score(final.gold, fakes(record.seed));
  const shares = names.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));

  const [chances, choices] = [record.chances ?? [], record.choices ?? []];
  const rows = [...chances, ...choices.map((choice) => choice.after ?? [])];
  const fit = chances.length === moves.length + 1 && rows.every((row) => row.length === names.length);
  return { names, opening, moves, shares, chances: fit ? chances : [], choices: fit ? choices : [] };
}

export const chanceAt = (game: Review, position: number, seat: number) =>
  game.chances.at(position)?.[seat] ?? 0;
export const byStandIn = (game: Review, choice: Choice) => !!game.moves[choice.move]?.event.auto;

/** Those that this player made, and no stand-in did. */
export function ownChoices(game: Review, seat: number): Choice[] {
  return game.choices.filter((choice) => choice.seat === seat && !byStandIn(game, choice));
}

/** A close call is no mistake, and nor is a stand-in's move. */
export function mistakes(game: Review, choices: readonly Choice[]): Mistake[] {
  return choices.flatMap((choice) => {
    const stopped = game.moves[choice.move]?.event.kind === "stop";
    const cost = stopped ? choice.roll - choice.stop : choice.stop - choice.roll;
    return cost >= CLEAR_MARGIN && !byStandIn(game, choice) ? [{ move: choice.move, stopped, cost }] : [];
  });
}

/** What moved this seat's chance. Call it only when there are `chances`. */
export function account(game: Review, seat: number): Account {
  const effect = (choices: readonly Choice[]) =>
    sum(choices.map((choice) => (choice.after?.[seat] ?? 0) - chanceAt(game, choice.move, seat)));
  const mine = ownChoices(game, seat);
  const [own, others] = [effect(mine), effect(game.choices.filter((choice) => !mine.includes(choice)))];
  const [start, end] = [chanceAt(game, 0, seat), game.shares[seat] ?? 0];
  const [costliest = null] = mistakes(game, mine).sort((one, other) => other.cost - one.cost);
  return { start, ownChoices: own, othersChoices: others, luck: end - start - own - others, end, costliest };
}
