// What is heard when the model changes: sounds, and moves read aloud.

import * as words from "../generated/words";
import type { Model } from "../model/model";
import { isMyTurn } from "../model/people";
import { hex } from "../rules/dice";
import type { Move } from "../rules/game";
import { compact } from "./actions";
import { whoseTurn } from "./game";
import { line } from "./log";

export type Sound = "roll" | "coin" | "coins" | "raid" | "loss" | "plop" | "turn" | "flip" | "fake" | "win";

const MOVE_SOUNDS: Record<string, Sound> = { share: "coins", plunder: "coin", raid: "raid", pay: "loss" };

const isRolling = ({ table, tutorial }: Model) =>
  !!(table?.rolling || table?.sent === "roll" || tutorial?.next);
const lastMove = ({ table, tutorial }: Model): Move | null => (table ?? tutorial)?.lastMove ?? null;

function hasTurnCome(before: Model, after: Model): boolean {
  return isMyTurn(after) && (!isMyTurn(before) || before.table?.state.turn !== after.table?.state.turn);
}

export function soundsBetween(before: Model, after: Model): Sound[] {
  const move = lastMove(after);
  return compact<Sound>([
    isRolling(after) && !isRolling(before) && "roll",
    move && move !== lastMove(before) && (MOVE_SOUNDS[move.event.kind] ?? "plop"),
    hasTurnCome(before, after) && "turn",
    turningSound(before, after),
    tournamentSound(before, after),
  ]);
}

function tournamentSound(before: Model, after: Model): Sound | null {
  const [was, is] = [before.tournament?.state, after.tournament?.state];
  if (!was || !is || !after.role.screen) return null;
  if (is.phase !== was.phase) return is.phase === "over" ? "win" : "turn";
  return is.entrants > was.entrants ? "coin" : null;
}

function turningSound(before: Model, after: Model): Sound | null {
  const [was, is] = [before.table?.outcome, after.table?.outcome];
  if (!is || !before.table) return null;
  if (is.stage === "told") return was?.stage !== "told" || hex(was.commit) !== hex(is.commit) ? "win" : null;
  const turned = is.turned === was?.turned ? [] : is.backs.map((pile) => pile[is.turned - 1]);
  return turned.includes(true) ? "fake" : turned.includes(false) ? "flip" : null;
}

export function speechBetween(before: Model, after: Model): string {
  // iOS lets a page speak only if it first does so in answer to a tap.
  if (!before.settings.speech) return words.READ_ALOUD();
  const { table } = after;
  const latest = table?.log.at(-1);
  if (!table || !latest || latest.id === before.table?.log.at(-1)?.id) return "";
  const isNews = latest.kind !== "event" || latest.event.kind !== "say";
  return isNews
    ? compact([line(latest).text, isMyTurn(after) && whoseTurn(after, table.state)]).join(" ")
    : "";
}
