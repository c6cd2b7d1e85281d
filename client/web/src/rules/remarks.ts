// What is said about a game, as codes, as in tesoro_protocol/remarks.py.

import type { Game } from "../generated/protocol";
import { ASHORE, type TableEvent } from "../generated/protocol";
import { isOver, roll, shipOf } from "./game";

/** One sentence. Only the fields that the sentence uses are set. */
export interface Remark {
  code: string;
  seat?: number | null;
  victim?: number | null;
  coins?: number | null;
  ship?: number;
  faces?: readonly number[];
  /** How many faces win gold, and how many cost a coin. */
  wins?: number;
  costs?: number;
  /** An index into a record's moves. */
  move?: number;
  /** A stand-in moved for `seat`. */
  auto?: boolean;
}

/** What a move did, then why the turn ended if the player did not choose to end it. */
export function aboutMove(event: TableEvent, rules: string, endedGame: boolean): Remark[] {
  const { kind, seat, victim, coins, die, auto } = event;
  if (kind === "stop") return [{ code: rules === "harbour" ? "harbour_stop" : "stop", seat, auto }];
  const code = kind === "raid" && !coins ? "empty_raid" : kind === "share" && endedGame ? "last_share" : kind;
  const move = { code, seat, victim, coins: coins || null, faces: die ? [die] : [], auto };
  return endedGame || ["share", "plunder", "raid"].includes(code) ? [move] : [move, { code: "turn_ends" }];
}

/** What follows if the player on turn rolls this face. */
export function afterFace(game: Game, face: number): "choice" | "turn_ends" | "game_ends" {
  const { after } = roll(game, face);
  return isOver(after) ? "game_ends" : after.may_stop ? "choice" : "turn_ends";
}

/** What stopping would do for the player on turn, under this game's rules. */
export function aboutStopping(game: Game): Remark {
  const ship = shipOf(game, game.turn);
  if (ship === ASHORE) return { code: "stay_ashore" };
  return game.rules === "harbour" ? { code: "sail_ashore" } : { code: "stay_at_sea", ship };
}
