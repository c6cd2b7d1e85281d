// The record's standings, as a table.

import type { Standing } from "../generated/protocol";
import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import { openingPast } from "./actions";
import { percent } from "./terms";

export interface ScoreTable {
  caption?: string;
  columns: string[];
  rows: {
    name: string;
    look?: number | null;
    note?: string;
    place: number | null;
    figures: string[];
    intent: Intent | null;
  }[];
}

export function standingsTable(rows: readonly Standing[], canOpen: boolean): ScoreTable {
  const { games, wins, skill, choices } = words.RECORD_COLUMNS;
  return {
    columns: [words.NAME(), wins(), games(), skill(), ...(canOpen ? [choices()] : [])],
    rows: rows.map((row) => ({
      name: row.name,
      note: row.program ? words.ROLE_PROGRAM() : "",
      place: 1 + rows.findIndex((other) => other.wins === row.wins),
      figures: [row.wins, row.games, row.skill == null ? "–" : percent(row.skill), row.choices]
        .slice(0, canOpen ? 4 : 3)
        .map(String),
      intent: canOpen ? openingPast({ kind: "player", name: row.name }) : null,
    })),
  };
}
