// What an entrant, the desk and the big screen all say of a tournament.

import { type Entrant, MAX_PLAYERS, type Tournament } from "../generated/protocol";
import * as words from "../generated/words";
import { byCode, formatted } from "../language";
import { range, sum } from "../rules/game";
import { listed } from "./terms";

export const PODIUM_PLACES = 3;

export interface RoundsView {
  stops: ("done" | "now" | "ahead")[];
  description: string;
}

export interface LeaderView {
  id: string;
  name: string;
  note: string;
  pirate: number;
  /** Null before their first game, and once they are removed. */
  place: number | null;
  points: string;
  gold: number;
  /** The points and the gold in words. */
  score: string;
  /** Their points against the best, from 0 to 1. */
  share: number;
  isYou: boolean;
}

/** Someone who has chosen no pirate is still drawn as the same one on every screen. */
export const pirateOf = ({ id, look }: { id: string; look?: number | null }) =>
  look ?? sum([...id].map((letter) => letter.charCodeAt(0))) % MAX_PLAYERS;

/** Winners share their points, so there are halves and thirds. */
export const shownPoints = (points: number) => formatted("number", points);

export const phaseText = (tournament: Tournament) =>
  (byCode(words.TOURNAMENT_PHASES, tournament.phase) ?? words.TOURNAMENT)(tournament);

export function presentRounds({ phase, round, rounds }: Tournament): RoundsView {
  const done = phase === "playing" ? round - 1 : round;
  return {
    stops: range(rounds).map((index) => (index < done ? "done" : index < round ? "now" : "ahead")),
    description: round ? words.ROUND_OF({ round, rounds }) : words.ROUNDS({ count: rounds }),
  };
}

/** The best few who have played: three, or more up to half the entrants, so that nobody is shown to be last. */
export function bestFew({ standings, entrants, phase }: Tournament): Entrant[] {
  const most = Math.max(PODIUM_PLACES, entrants / 2);
  return standings.filter(
    ({ games, place, points, removed }) =>
      !removed && (phase === "playing" ? points : games) > 0 && place <= most,
  );
}

export function presentLeaders(standings: readonly Entrant[], you?: string): LeaderView[] {
  const best = standings[0]?.points || 1;
  return standings.map(({ id, name, games, place, points, gold, program, look, removed }) => ({
    id,
    name: program ? words.NAMED_PROGRAM({ name }) : name,
    note: removed ? words.ROLE_REMOVED() : "",
    pirate: pirateOf({ id, look }),
    place: games && !removed ? place : null,
    points: shownPoints(points),
    gold,
    score: words.SCORE({ points: shownPoints(points), gold }),
    share: points / best,
    isYou: id === you,
  }));
}

export function bestChoices({ best_choices: best = [], pending }: Tournament): string {
  if (pending) return words.BEST_CHOICES_PENDING();
  if (!best[0]) return "";
  const skill = formatted("wholePercent", best[0].skill);
  return words.BEST_CHOICES({ names: listed(best.map(({ name }) => name)), skill });
}
