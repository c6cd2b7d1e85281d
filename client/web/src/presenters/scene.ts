// A position as the picture shows it, and what flies across it after a move.

import type { Mood } from "../art/pirate";
import type { Game } from "../generated/protocol";
import { SHIPS } from "../generated/protocol";
import * as words from "../generated/words";
import { goldOf, lookAt, type Move, range, shipOf } from "../rules/game";
import { compact } from "./actions";
import { nameAt } from "./terms";

export type Place = { ship: number } | { pirate: number } | "chest";

export interface SceneView {
  /** The whole position in words, for those who cannot see it. */
  description: string;
  chest: number;
  ships: { number: number; hasCoin: boolean; look: number | null; wasRolled: boolean }[];
  pirates: { seat: number; look: number; ship: number; gold: number; mood: Mood; isOnTurn: boolean }[];
  /** Another key plays the flights and the shout anew. */
  moveKey: number;
  flights: { from: Place; to: Place }[];
  shout: string | null;
}

export function presentScene(
  game: Game,
  names: readonly string[],
  move: Move | null,
  moveKey: number,
  looks?: readonly number[],
): SceneView {
  return {
    description: describe(game, names),
    chest: game.chest,
    ships: SHIPS.map((number) => ({
      number,
      hasCoin: game.loot.includes(number),
      look: game.pirates.includes(number) ? lookAt(looks, game.pirates.indexOf(number)) : null,
      wasRolled: move?.event.die === number,
    })),
    pirates: game.pirates.map((ship, seat) => ({
      seat,
      look: lookAt(looks, seat),
      ship,
      gold: goldOf(game, seat),
      mood: move ? mood(move, seat) : "calm",
      isOnTurn: seat === game.turn && game.chest > 0,
    })),
    moveKey,
    flights: move ? flights(move) : [],
    shout: move?.event.kind === "raid" ? words.RAID_SHOUT() : null,
  };
}

function mood({ before, after }: Move, seat: number): Mood {
  const gain = goldOf(after, seat) - goldOf(before, seat);
  return gain > 0 ? "glad" : gain < 0 ? "sad" : "calm";
}

function describe(game: Game, names: readonly string[]): string {
  const pirates = game.pirates.map((_, seat) => {
    const [name, ship] = [nameAt(names, seat), shipOf(game, seat)];
    return ship ? words.IS_ON_SHIP({ name, ship }) : words.IS_ASHORE({ name });
  });
  const chest = `${words.CHEST()}: ${words.COINS({ count: game.chest })}.`;
  const loot = game.loot.length > 0 && words.SHIPS_WITH_GOLD({ ships: game.loot.join(", ") });
  return compact([chest, loot, ...pirates]).join(" ");
}

/** One for each coin that changed hands. */
function flights({ before, event, after }: Move): SceneView["flights"] {
  const ship = { ship: event.die ?? 0 };
  const roller = { pirate: event.seat ?? 0 };
  switch (event.kind) {
    case "share":
      return range(after.gold.length)
        .filter((seat) => goldOf(after, seat) > goldOf(before, seat))
        .map((pirate) => ({ from: "chest", to: { pirate } }));
    case "raid":
      return range(event.coins ?? 0).map(() => ({ from: { pirate: event.victim ?? 0 }, to: roller }));
    case "plunder":
      return [{ from: ship, to: roller }];
    case "stock":
      return [{ from: "chest", to: ship }];
    case "pay":
      return [{ from: roller, to: ship }];
    default:
      return [];
  }
}
