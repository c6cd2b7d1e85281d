// The series that these seats have played together.

import type { TableState } from "../generated/protocol";
import * as words from "../generated/words";
import { looksOf } from "../rules/game";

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
