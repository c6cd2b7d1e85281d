// Turns remarks into sentences. The Python chooses them: they come from the server, or from the build's tables.

import type { Remark } from "../generated/protocol";
import { ASHORE, type Game, type TableEvent } from "../generated/protocol";
import { moveCodes, stoppingCodes } from "../generated/remarks";
import * as words from "../generated/words";
import { byCode } from "../language";
import { knownRules, shipOf } from "../rules/game";
import { listed, nameAt } from "./terms";

type Field = "name" | "victim" | "coins" | "ship" | "faces" | "wins" | "costs" | "move";
type Sentences = Record<string, (fields: Record<Field, string | number>) => string>;

/** The remarks as one paragraph. `sentences` is the part of the wording that has their codes. */
export function say(sentences: Sentences, remarks: readonly Remark[], names: readonly string[]): string {
  return remarks.map((remark) => sentences[remark.code]?.(fields(remark, names))).join(" ");
}

export function aboutMove(event: TableEvent, rules: string, endedGame: boolean): Remark[] {
  const codes = moveCodes(event.kind, !!event.coins, endedGame, knownRules(rules));
  return codes.map((code) => ({ ...event, code, faces: event.die ? [event.die] : [] }));
}

export function aboutStopping(game: Game): Remark[] {
  const ship = shipOf(game, game.turn);
  return stoppingCodes(ship !== ASHORE, knownRules(game.rules)).map((code) => ({ code, ship }));
}

function fields(remark: Remark, names: readonly string[]): Record<Field, string | number> {
  const name = nameAt(names, remark.seat);
  return {
    name: remark.auto ? words.STAND_IN({ name }) : name,
    victim: nameAt(names, remark.victim),
    coins: words.COINS({ count: remark.coins ?? 0 }),
    ship: remark.ship ?? "",
    faces: listed(remark.faces ?? [], words.OR),
    wins: byCode(words.FACES_THAT_WIN, String(remark.wins))?.() ?? "",
    costs: byCode(words.FACES_THAT_COST, String(remark.costs ?? 0))?.() ?? "",
    move: (remark.move ?? 0) + 1,
  };
}
