// Scores over many games: the record's standings, and the series that these seats have played together.

import type { Standing, TableState } from "../generated/protocol";
import * as words from "../generated/words";
import type { Intent } from "../model/inputs";
import type { Model } from "../model/model";
import { looksOf } from "../rules/game";
import { openingPast } from "./actions";
import { percent } from "./terms";

const MOST_LEADERS = 5;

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

export function presentLeaders({ leaders }: Model): ScoreTable | null {
  return leaders.length ? standingsTable(leaders.slice(0, MOST_LEADERS), false) : null;
}

export interface SeriesView {
  game: string;
  wins: readonly number[];
  looks: readonly number[];
  text: string;
}

/** `next` is for the game about to be played, and otherwise it is for the one just finished. */
export function presentSeries({ series, seats, tournament }: TableState, next: boolean): SeriesView | null {
  if (!series?.games || tournament) return null;
  const wins = seats.map(({ name }, seat) => `${name} ${series.wins[seat] ?? 0}`).join(", ");
  return {
    game: words.GAME_NUMBER({ number: series.games + Number(next) }),
    wins: series.wins,
    looks: looksOf(seats),
    text: words.WINS_SO_FAR({ wins }),
  };
}
