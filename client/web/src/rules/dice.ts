// Dice that can be checked, as in tesoro_protocol/dice.py. A page on a LAN has no `crypto.subtle`.

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Game, GameRecord } from "../generated/protocol";
import { COINS, FAKES } from "../generated/protocol";
import { isOver, type Move, newGame, range, roll, score, stop } from "./game";

const keyed = (seed: Uint8Array, text: string) => hmac(sha256, seed, utf8ToBytes(text));

export const hex = (bytes: Uint8Array | null) => (bytes ? bytesToHex(bytes) : "");
export const commitment = (seed: Uint8Array) => sha256(seed);

export function die(seed: Uint8Array, index: number): number {
  return 1 + keyed(seed, `die:${index}`).reduce((remainder, byte) => (remainder * 256 + byte) % 6, 0);
}

/** The numbers of the six fake coins. */
export function fakes(seed: Uint8Array): number[] {
  return range(COINS)
    .map((coin) => ({ coin, rank: hex(keyed(seed, `coin:${coin}`)) }))
    .sort((one, other) => (one.rank < other.rank ? -1 : 1))
    .slice(0, FAKES)
    .map(({ coin }) => coin);
}

/** Plays a string of `r` and `s`, as far as the rules allow. */
export function replay(opening: Game, seed: Uint8Array, letters: string): Move[] {
  const moves: Move[] = [];
  let rolls = 0;
  for (const letter of letters) {
    const game = moves.at(-1)?.after ?? opening;
    if (letter === "r" && !isOver(game)) moves.push(roll(game, die(seed, rolls++)));
    else if (letter === "s" && game.may_stop) moves.push(stop(game));
    else break;
  }
  return moves;
}

/** A finished game, move by move. Once the server has solved it, its record also says what to make of it. */
export interface Review {
  record: GameRecord;
  opening: Game;
  moves: readonly Move[];
  winners: readonly number[];
}

/** Null for a record that is not a whole game. */
export function review(record: GameRecord): Review | null {
  const opening = newGame(record.names.length, record.first, record.rules);
  const moves = replay(opening, record.seed, record.moves).map((move, index) => ({
    ...move,
    event: { ...move.event, auto: record.auto?.includes(index) },
  }));
  const final = moves.at(-1)?.after;
  if (!final || !isOver(final) || moves.length !== record.moves.length) return null;
  return { record, opening, moves, winners: score(final.gold, fakes(record.seed)).winners };
}
