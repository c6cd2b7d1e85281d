// A tournament on the big screen. It names only the best few, so that nobody is shown to be last.

import { OPENING_CHEST, type Tournament } from "../../generated/protocol";
import * as words from "../../generated/words";
import type { FollowedTournament, Model } from "../../model/model";
import { type InviteView, presentInvite } from "../../presenters/invite";
import {
  bestFew,
  type LeaderView,
  PODIUM_PLACES,
  presentLeaders,
  presentRounds,
  type RoundsView,
} from "../../presenters/tournament";
import { sum } from "../../rules/game";
import { type BoatView, roundBoat } from "./boats";
import { progress, tournamentHeading } from "./tournament";

export interface BigScreenView {
  heading: string;
  text: string;
  rounds: RoundsView;
  nextAt: number | null;
  /** Null once nobody can enter. */
  invite: InviteView | null;
  isLocked: boolean;
  stage:
    | { kind: "gathering"; entrants: LeaderView[] }
    | { kind: "round"; boats: BoatView[]; done: number; leaders: LeaderView[] }
    | { kind: "scores"; leaders: LeaderView[] }
    | { kind: "podium"; steps: LeaderView[][]; others: LeaderView[]; prize: PrizeView | null };
}

export interface PrizeView {
  names: string[];
  text: string;
}

export function presentBigScreen(
  model: Model,
  { state, nextAt }: FollowedTournament,
  address: URL,
): BigScreenView {
  const isOver = state.phase === "over";
  return {
    heading: tournamentHeading(state),
    text: isOver ? "" : progress(state),
    rounds: presentRounds(state),
    nextAt,
    invite: isOver ? null : presentInvite(model, address, state.code),
    isLocked: !isOver && model.deskSettings.locked,
    stage: stage(state),
  };
}

function stage(tournament: Tournament): BigScreenView["stage"] {
  const { phase, standings, tables = [] } = tournament;
  if (phase === "open") return { kind: "gathering", entrants: presentLeaders(standings) };
  const leaders = presentLeaders(bestFew(tournament));
  if (phase === "between") return { kind: "scores", leaders };
  if (phase === "playing") {
    const left = sum(tables.map(({ chest }) => chest)) / (OPENING_CHEST * tables.length || 1);
    return { kind: "round", boats: tables.map(roundBoat), done: Math.max(1 - left, 0), leaders };
  }
  const places = [...new Set(leaders.map(({ place }) => place ?? 0))].filter(
    (place) => place <= PODIUM_PLACES,
  );
  return {
    kind: "podium",
    steps: places.map((place) => leaders.filter((leader) => leader.place === place)),
    others: leaders.filter(({ place }) => !places.includes(place ?? 0)),
    prize: prize(tournament),
  };
}

function prize({ best_choices = [], pending }: Tournament): PrizeView | null {
  if (pending) return { names: [], text: words.BEST_CHOICES_PENDING() };
  return best_choices.length
    ? { names: best_choices.map(({ name }) => name), text: words.ABOUT_BEST_CHOICES() }
    : null;
}
