// What the voyage and the lesson know beyond what any page does, and what can be asked for there.

import type { Position, Progress, Solved } from "../generated/protocol";
import type { Model } from "../model/model";

// These add to the page's own types, so that model/ need not know of them.
declare module "../model/model" {
  interface Model {
    puzzles?: Puzzles;
    /** At the desk: how many have voted on the question. */
    voted?: number;
  }
}
declare module "../model/inputs" {
  interface Intents {
    puzzles: PuzzleIntent;
  }
}

export type Answer = Solved["best"];

export interface Puzzles {
  islands: readonly Progress[] | null;
  puzzle: OpenPuzzle | null;
  /** What has been asked for on this connection, since it last went out of date. */
  hasAskedIslands: boolean;
  hasAskedPuzzle: boolean;
  /** What the latest answer has earned. */
  earned: { opensIsland: boolean } | null;
  /** Whether the player chose well in the last game against a captain. */
  choseWell: boolean | null;
  /** The island that was tapped and has not opened: it is closed, or the desk's question is on its way. */
  tapped: number | null;
}

export interface OpenPuzzle {
  id: string;
  position: Position;
  choice: Answer | null;
  solved: Solved | null;
}

export type PuzzleIntent =
  | { type: "solve" | "vote"; choice: Answer }
  | { type: "nextPuzzle" | "showQuestion" }
  | { type: "closedIsland"; island: number };

const NOTHING_YET: Puzzles = {
  islands: null,
  puzzle: null,
  hasAskedIslands: false,
  hasAskedPuzzle: false,
  earned: null,
  choseWell: null,
  tapped: null,
};

export const puzzlesOf = (model: Model) => model.puzzles ?? NOTHING_YET;

export function withPuzzles(model: Model, changes: Partial<Puzzles>): Model {
  return { ...model, puzzles: { ...puzzlesOf(model), ...changes } };
}

export const isDesk = ({ isBigScreen, role }: Model) => isBigScreen && !role.screen;
