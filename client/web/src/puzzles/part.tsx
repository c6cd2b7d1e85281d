import type { Part } from "../parts";

export const PUZZLES: Part = { show: () => null, speech: () => "" };
