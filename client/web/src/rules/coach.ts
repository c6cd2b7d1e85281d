// Advice at a choice, with a reason that a player can check on the board, as in tesoro_protocol/coach.py.

import type { Game } from "../generated/protocol";
import { ASHORE, CLEAR_MARGIN, FACES } from "../generated/protocol";
import { goldOf, isOver, range, roll, shipOf } from "./game";
import type { Remark } from "./remarks";

/** The advice, then its reason, given the chances of the player who has the choice. */
export function advise(game: Game, byRolling: number, byStopping: number): Remark[] {
  if (Math.abs(byRolling - byStopping) < CLEAR_MARGIN) return [{ code: "either" }, countFaces(game)];
  return byRolling > byStopping
    ? [{ code: "roll" }, reasonToRoll(game)]
    : [{ code: "stop" }, reasonToStop(game)];
}

function reasonToRoll(game: Game): Remark {
  const gold = goldOf(game, game.turn);
  const [victim] = range(game.gold.length)
    .filter((rival) => rival !== game.turn && shipOf(game, rival) !== ASHORE)
    .sort((one, other) => goldOf(game, other) - goldOf(game, one));
  if (victim !== undefined && goldOf(game, victim) >= Math.max(2, gold / 2)) {
    return { code: "raid", victim, coins: goldOf(game, victim), faces: [shipOf(game, victim)] };
  }
  const count = countFaces(game);
  if (count.wins > count.costs) return count;
  if (gold < Math.max(...game.gold)) return { code: "behind" };
  return game.rules === "harbour"
    ? { code: "long_run" }
    : { code: "way_ashore", faces: [shipOf(game, game.turn)] };
}

function reasonToStop(game: Game): Remark {
  const seat = game.turn;
  const [ship, gold] = [shipOf(game, seat), goldOf(game, seat)];
  if (game.rules === "harbour" && ship !== ASHORE) {
    const paying = facesWhere(game, (after) => goldOf(after, seat) < gold);
    return paying.length ? { code: "stranded", faces: paying } : { code: "bank", coins: gold };
  }
  const losing = facesWhere(game, (after) => isOver(after) && goldOf(after, seat) < Math.max(...after.gold));
  if (losing.length) return { code: "ends_behind", faces: losing };
  if (game.rules === "harbour") {
    const stocking = facesWhere(game, (after) => after.loot.length > game.loot.length);
    return stocking.length ? { code: "gift", faces: stocking } : { code: "long_run" };
  }
  const leader = game.gold.indexOf(Math.max(...game.gold));
  if (gold < goldOf(game, leader) && shipOf(game, leader) === ASHORE && game.loot.length) {
    return { code: "bait", victim: leader };
  }
  const toSea = facesWhere(game, (after) => shipOf(after, seat) !== ASHORE);
  return ship === ASHORE && toSea.length
    ? { code: "to_sea", coins: gold, faces: toSea }
    : { code: "long_run" };
}

function facesWhere(game: Game, holds: (after: Game) => boolean): number[] {
  return FACES.filter((face) => holds(roll(game, face).after));
}

function countFaces(game: Game) {
  const gain = (after: Game) => goldOf(after, game.turn) - goldOf(game, game.turn);
  const wins = facesWhere(game, (after) => gain(after) > 0).length;
  const costs = facesWhere(game, (after) => gain(after) < 0).length;
  return { code: "count", wins, costs };
}
