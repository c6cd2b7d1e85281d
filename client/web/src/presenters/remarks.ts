// Turns remarks into sentences, as in tesoro_client/presenters/remarks.py.

import * as words from "../generated/words";
import { byCode } from "../language";
import type { Remark } from "../rules/remarks";
import { listed, nameAt } from "./terms";

type Field = "name" | "victim" | "coins" | "ship" | "faces" | "wins" | "costs" | "move";
type Sentences = Record<string, (fields: Record<Field, string | number>) => string>;

/** The remarks as one paragraph. `sentences` is the part of the wording that has their codes. */
export function say(sentences: Sentences, remarks: readonly Remark[], names: readonly string[]): string {
  return remarks.map((remark) => sentences[remark.code]?.(fields(remark, names))).join(" ");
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
