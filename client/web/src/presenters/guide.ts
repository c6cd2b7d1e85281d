// What each face of the die would do for the player on turn.

import type { PictureName } from "../art/pictures";
import type { Game } from "../generated/protocol";
import { FACES } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode } from "../language";
import { goldOf, isOver, roll } from "../rules/game";
import { nameAt } from "./terms";

export interface FaceView {
  face: number;
  picture: PictureName;
  text: string;
  /** Such as "+3", or empty if the roller's gold stays as it is. */
  gain: string;
  next: "choice" | "turn_ends" | "game_ends";
  nextText: string;
}

const PICTURES: Record<string, PictureName> = {
  share: "coins",
  raid: "swords",
  ashore: "shore",
  plunder: "coin",
};

export function presentGuide(game: Game, names: readonly string[]): FaceView[] {
  if (isOver(game)) return [];
  return FACES.map((face) => {
    const { event, after } = roll(game, face);
    const code = event.kind === "share" && game.chest < names.length ? "last_share" : event.kind;
    const gain = goldOf(after, game.turn) - goldOf(game, game.turn);
    const next = isOver(after) ? "game_ends" : after.may_stop ? "choice" : "turn_ends";
    const fields = { victim: nameAt(names, event.victim), coins: words.COINS({ count: event.coins ?? 0 }) };
    return {
      face,
      picture: PICTURES[event.kind] ?? "boat",
      text: byCode(words.FACES, code)?.(fields) ?? "",
      gain: gain > 0 ? `+${gain}` : gain < 0 ? `−${-gain}` : "",
      next,
      nextText: words.AFTER_FACE[next](),
    };
  });
}
